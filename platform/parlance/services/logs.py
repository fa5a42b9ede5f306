"""The log of a server or worker: one JSON object a line, with nothing that a customer or caller sent."""

import json
import logging
import sys
import threading
import traceback
from contextvars import ContextVar
from datetime import UTC, datetime
from logging.handlers import MemoryHandler
from numbers import Number

from sqlalchemy.exc import DBAPIError

from parlance.errors import ParlanceError
from parlance.settings import Settings
from parlance.store.database import StoreError
from parlance.store.engines import error_code, outside_cause
from parlance.text.masking import mask, prepare_masking

FIELDS = "fields"  # A record's `extra` may hold a dict of this name, which is logged unmasked.

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)


def configure(settings: Settings) -> None:
    """Send every library's records, and uncaught exceptions, through one formatter to standard error.

    The formatter masks, so this first prepares the masking model, which may have to be fitted.
    """
    on_terminal = sys.stderr.isatty()
    handler = logging.StreamHandler()
    handler.setFormatter(_TerminalFormatter() if on_terminal else JsonLines())
    level = (settings.log_level or ("warning" if on_terminal else "info")).upper()
    # Records are held until the model is there: formatting one would wait for the very fit that logged it.
    held = MemoryHandler(sys.maxsize, flushLevel=sys.maxsize, target=handler)
    # Below warnings, libraries log the addresses that they call.
    logging.basicConfig(handlers=[held], level="WARNING" if level == "INFO" else level, force=True)
    logging.getLogger("parlance").setLevel(level)
    logging.captureWarnings(True)
    logging.raiseExceptions = False  # A record that cannot be written would be dumped with its arguments.
    # No line shows a record's source or thread, and the logging manual gives this way to skip finding them.
    logging._srcfile, logging.logThreads, logging.logMultiprocessing = None, False, False
    prepare_masking(settings.encoder_cache)
    logging.basicConfig(handlers=[handler], force=True)  # It closes `held`, which writes its records.
    log = logging.getLogger("parlance")
    sys.excepthook = lambda kind, error, trace: log.critical("The process failed.", exc_info=error)
    threading.excepthook = lambda failed: log.error("A thread failed.", exc_info=failed.exc_value)


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return json.dumps(_entry(record))


class _TerminalFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = _entry(record)
        fields = " ".join(f"{name}={value}" for name, value in getattr(record, FIELDS, {}).items())
        return f"{record.levelname}: {entry['message']} {fields}\n{entry.get('traceback', '')}".rstrip()


def _entry(record: logging.LogRecord) -> dict[str, object]:
    fields = getattr(record, FIELDS, None)
    entry = {
        "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
        "level": record.levelname.lower(),
        "logger": record.name,
        "pid": record.process,
        "request_id": request_id.get(),
        "message": record.msg if fields else _message(record),
        **(fields or {}),
        "traceback": _trace(record.exc_info[1]) if record.exc_info and record.exc_info[1] else None,
    }
    return {name: value for name, value in entry.items() if value is not None}


def _message(record: logging.LogRecord) -> str:
    if not record.args:
        return str(_without_input(record.msg))
    if isinstance(record.args, tuple):  # The wording and its numbers are the program's own.
        return str(record.msg) % tuple(map(_without_input, record.args))
    return mask(record.getMessage())


def _without_input(value: object) -> object:
    """Another library's exception may quote what it was given, so only its kind is shown."""
    if isinstance(value, Number | StoreError):
        return value
    if isinstance(value, DBAPIError):
        return f"{type(value).__name__}: {outside_cause(value) or error_code(value)}"
    if isinstance(value, OSError) and value.errno:
        return f"{type(value).__name__}: {value.strerror}"
    if isinstance(value, BaseException) and not isinstance(value, ParlanceError):
        return type(value).__name__
    return mask(str(value))


def _trace(last: BaseException) -> str:
    chain: list[BaseException] = []
    error: BaseException | None = last
    while error is not None and error not in chain:
        chain.append(error)
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    # Our own errors may quote a form's field too, which is harmless only for the person who typed it.
    return "Which led to:\n".join(
        "".join(traceback.format_tb(each.__traceback__))
        + f"{type(each).__name__ if isinstance(each, ParlanceError) else _without_input(each)}\n"
        for each in reversed(chain)
    )
