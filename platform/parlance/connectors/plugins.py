"""Actions written in Python, found through the `parlance.actions` entry points."""

from functools import cache
from importlib.metadata import entry_points

from parlance.connectors.action import Action
from parlance.errors import NotFoundError, ParlanceError

SAMPLE = "sample_bank"


def find_plugin(action: str, *, sample_bank: bool) -> Action:
    """`sample_bank` says whether the bot has chosen to use it."""
    offering = {name: actions[action] for name, actions in _plugins().items() if action in actions}
    # The sample bank gives way, so that an operator can keep a starter's action names.
    if len(offering) > 1 or not sample_bank:
        offering.pop(SAMPLE, None)
    if len(offering) > 1:
        raise ParlanceError(
            f"The plug-ins {' and '.join(sorted(offering))} both offer the action {action!r}."
        )
    if not offering:
        raise NotFoundError(f"No plug-in offers the action {action!r}, and bot.yml gives it no URL.")
    return offering.popitem()[1]


@cache
def _plugins() -> dict[str, dict[str, Action]]:
    plugins = {}
    for entry in entry_points(group="parlance.actions"):
        try:
            plugins[entry.name] = dict(entry.load())
        except Exception as error:
            raise ParlanceError(f"The plug-in {entry.name} cannot be loaded: {error!r}.") from error
    return plugins
