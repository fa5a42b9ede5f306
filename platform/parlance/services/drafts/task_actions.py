"""The actions that a draft's or a version's tasks name, and whether each can run here."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from sqlalchemy import Connection

from parlance.connectors.http import origin_of
from parlance.connectors.plugins import find_plugin
from parlance.connectors.sample_bank.actions import ACTIONS
from parlance.corpus.definition import HttpAction, Intent
from parlance.corpus.rules import unasked_actions
from parlance.errors import NotFoundError, ParlanceError
from parlance.services.drafts.drafting import stamp
from parlance.store.permissions import connections


@dataclass(frozen=True, slots=True)
class Action:
    name: str
    used_by: list[str]
    address: HttpAction | None
    problem: str | None  # Why it could not run.
    stamp: str

    @property
    def is_sample(self) -> bool:
        return not (self.address or self.problem) and find_plugin(self.name) is ACTIONS.get(self.name)


def actions_of(
    c: Connection, bot: int, intents: Mapping[str, Intent], addresses: Mapping[str, HttpAction]
) -> list[Action]:
    hosts = set(connections.host_secrets(c, bot))
    users = defaultdict(list)
    for name, intent in intents.items():
        if task := intent.task:
            for action in {task.action, *(action for _, action in unasked_actions(task))}:
                if action:
                    users[action].append(name)
    return [
        Action(name, users[name], address, _problem(name, address, hosts), stamp(address))
        for name in sorted({*users, *addresses})
        for address in [addresses.get(name)]
    ]


def _problem(name: str, address: HttpAction | None, hosts: set[str]) -> str | None:
    try:
        if address is None:
            find_plugin(name)
        elif (origin := origin_of(address.url)) not in hosts:
            return f"An admin has yet to allow {origin} under Settings."
    except NotFoundError:
        return "It has no address, and no plug-in offers it."
    except ParlanceError as error:
        return str(error)
    return None
