"""Parlance: a self-hosted assistant platform."""

from __future__ import annotations

from typing import TYPE_CHECKING

from parlance.errors import ParlanceError

if TYPE_CHECKING:
    from parlance.services.loaded_version import LoadedVersion

__all__ = ["ParlanceError", "load"]


def load(bot: str, version: int | None = None) -> LoadedVersion:
    """Load a bot's live version, or the one named, from the installation that the environment names.

    The result needs no database and stays on its version: `load("bank-en").parse("send $40 to Sam")`.
    """
    from contextlib import closing

    from parlance.services.installation import Installation
    from parlance.settings import Settings

    with closing(Installation(Settings())) as installation:
        return installation.models.get(bot, version).detached()
