"""Checks of each bot's connections and channels. No action is called, and no message is sent."""

from collections.abc import Iterator

from parlance.errors import ParlanceError
from parlance.services.doctor.database import has_key
from parlance.services.doctor.finding import NO_KEY, Finding
from parlance.services.installation import Installation
from parlance.store import bots
from parlance.store.chat import channels


def check_connections(installation: Installation, by: str) -> Iterator[Finding]:
    findings = (
        finding
        for bot in installation.editing.bots()
        for finding in (
            *_actions(installation, bot.name, bot.live_version),
            *(_probe(installation, bot.name, name, by) for name in installation.bindings.names(bot.name)),
        )
    )
    yield next(findings, Finding("ok", "No bot has a connection, and no action lacks one."))
    yield from findings


def _actions(installation: Installation, bot: str, live: int | None) -> Iterator[Finding]:
    """An action that cannot run is a fault in the live version, and a warning in the draft."""
    from parlance.bot.definition import BotDefinition
    from parlance.bundle import DEFINITION_PART
    from parlance.services.drafts.task_actions import action_warnings, actions_of
    from parlance.store.release import versions

    faults: list[str] = []
    if live:
        with installation.database.read() as c:
            stored = versions.read(c, bot, live, [DEFINITION_PART])[1][DEFINITION_PART]
            definition = BotDefinition.model_validate_json(stored)
            actions = actions_of(c, bots.bot_id(c, bot), definition.intents, definition.settings)
        faults = action_warnings([action for action in actions if action.problem])
    yield from (Finding("fault", f"{bot}: {fault}") for fault in faults)
    for warning in action_warnings(installation.tasks.actions(bot)):
        if warning not in faults:
            yield Finding("warning", f"{bot}, in its draft: {warning}")


def _probe(installation: Installation, bot: str, name: str, by: str) -> Finding:
    if not has_key(installation):
        return Finding("skipped", f"{bot}: {name} {NO_KEY}")
    try:
        probe = installation.bindings.test(bot, name, by=by)
    except ParlanceError as error:
        return Finding("fault", f"{bot}: {error}")
    if probe.passed:
        return Finding("ok", f"{bot}: {name}. {probe.finding}")
    return Finding(
        "fault",
        f"{bot}: {name}. {probe.finding}",
        f"Check that system and the route to it, or mend the settings with `parlance connection set {bot} "
        f"{name}`. `parlance connection test` can try another path.",
    )


def check_channels(installation: Installation) -> Iterator[Finding]:
    names = [bot.name for bot in installation.editing.bots()]
    with installation.database.read() as c:
        stored = [(bot, channel.name) for bot in names for channel in channels.listing(c, bot)]
    if not stored:
        yield Finding("ok", "No bot has a channel.")
    for bot, name in stored:
        yield _channel(installation, bot, name)


def _channel(installation: Installation, bot: str, name: str) -> Finding:
    if not has_key(installation):
        return Finding("skipped", f"{bot}: {name} {NO_KEY}")
    try:
        status = installation.channels.check(bot, name)
    except ParlanceError as error:
        return Finding("fault", f"{bot}: {error}")
    if status.is_failing:
        remedy = (
            f"Check the route to the provider, or give new credentials with `parlance channel add {bot}`."
        )
        return Finding("fault", f"{bot}: {name} is failing. {status.last_error}", remedy)
    return Finding("ok", f"{bot}: {name} works{f', as {status.account}' if status.account else ''}.")
