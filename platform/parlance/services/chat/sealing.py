"""A conversation's state as stored. One that holds a card number or the like is encrypted."""

import base64
import hashlib
import logging
import os
import secrets
import tempfile
from contextlib import suppress
from functools import cached_property

from cryptography.fernet import Fernet, InvalidToken
from pydantic import TypeAdapter

from parlance.dialogue.state import OpenTask, State
from parlance.settings import Settings
from parlance.store.database import StoreError

EMPTY = "{}"

_STATE = TypeAdapter(State)
log = logging.getLogger(__name__)


def in_clear(state: State) -> str:
    return _STATE.dump_json(state, exclude_defaults=True).decode()


def without_sealed(stored: str) -> str:
    """Drop the encrypted part, which needs no key. The rest is enough to say which task expired."""
    return stored if stored.startswith("{") else stored.partition(" ")[2] or EMPTY


class Sealer:
    def __init__(self, settings: Settings) -> None:
        # Outside the database, so that a copy of that opens nothing.
        self._given, self._file = settings.state_key, settings.home / "state.key"

    def seal(self, state: State) -> str:
        outline = State(
            [OpenTask(task.name, task.fingerprint) for task in state.tasks], heard_at=state.heard_at
        )
        return f"{self._key.encrypt(in_clear(state).encode()).decode()} {in_clear(outline)}"

    def open(self, stored: str) -> State | None:
        """Return None for a state sealed under another key."""
        try:
            clear = stored if stored.startswith("{") else self._key.decrypt(stored.partition(" ")[0])
        except InvalidToken:
            log.error(
                "A conversation was sealed under another key. Servers must share PARLANCE_STATE_KEY, or %s.",
                self._file,
            )
            return None
        return _STATE.validate_json(clear)

    @cached_property
    def _key(self) -> Fernet:
        try:
            text = self._given.get_secret_value() if self._given else self._key_in_file()
        except OSError as error:
            raise StoreError(f"Cannot use {self._file}: {error.strerror}.") from error
        return Fernet(base64.urlsafe_b64encode(hashlib.sha256(text.strip().encode()).digest()))

    def _key_in_file(self) -> str:
        if not self._file.exists():
            self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile(dir=self._file.parent) as draft:
                draft.write(secrets.token_urlsafe(32).encode())
                draft.flush()
                os.fsync(draft.fileno())
                with suppress(FileExistsError):  # Another worker was first, and its key stands.
                    os.link(draft.name, self._file)
        return self._file.read_text(encoding="utf-8")
