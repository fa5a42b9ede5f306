"""What each role may do with a bot."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

Right = Literal[
    "view",  # The draft, the versions and the totals: nothing that a customer wrote.
    "edit",  # Change the draft, try and train.
    "read_messages",  # Review and Conversations.
    "answer",  # The agent desk.
    "manage",  # Publish, roll back, erase, and change the bot's settings and roles.
    "manage_installation",  # Create bots and people. No role gives it.
]

ROLES: dict[str, frozenset[Right]] = {
    "admin": frozenset({"view", "edit", "read_messages", "answer", "manage"}),
    "editor": frozenset({"view", "edit", "read_messages"}),
    "agent": frozenset({"answer"}),
    "viewer": frozenset({"view"}),
}


@dataclass(frozen=True, slots=True)
class Rights:
    is_admin: bool  # Of the installation, and so of every bot.
    roles: Mapping[str, str]  # By the bot's name.

    def role(self, bot: str | None) -> str | None:
        return "admin" if self.is_admin else self.roles.get(bot or "")

    def allow(self, right: Right, bot: str | None) -> bool:
        return self.is_admin or right in ROLES.get(self.role(bot) or "", ())
