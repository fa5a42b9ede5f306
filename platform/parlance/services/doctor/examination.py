"""Runs the checks in order, and leaves out those that would create or upgrade something."""

from collections.abc import Callable, Collection, Iterator
from functools import partial

from parlance.errors import ParlanceError
from parlance.services.doctor import PARTS, database, links, llm, machine, models, sign_in, webhooks
from parlance.services.doctor.finding import Finding
from parlance.services.installation import Installation

Check = Callable[[Installation], Iterator[Finding]]

_WITHOUT_DATABASE = {"folders", "device", "sso", "llm"}


def examine(installation: Installation, parts: Collection[str], *, by: str) -> Iterator[tuple[str, Finding]]:
    """Yield each finding with its part. Why the database is not ready is told to any part that needs it."""
    checks: dict[str, Check] = {
        "folders": machine.check_folders,
        "key": database.check_key,
        "workers": database.check_workers,
        "device": machine.check_device,
        "models": models.check_models,
        "connections": partial(links.check_connections, by=by),
        "channels": links.check_channels,
        "webhooks": webhooks.check_webhooks,
        "identity": sign_in.check_identity_providers,
        "sso": sign_in.check_single_sign_on,
        "llm": llm.check_llm,
    }
    state = database.DatabaseState(False, [])
    if set(parts) - _WITHOUT_DATABASE:
        state = database.inspect_database(installation)
    for part in PARTS:
        if part == "database":
            is_wanted = part in parts
            yield from (
                (part, f) for f in state.findings if is_wanted or not (state.is_ready or f.level == "ok")
            )
        elif part not in parts:
            continue
        elif part == "models" and not state.is_ready:
            yield from ((part, each) for each in _guarded(models.check_default_recipe, installation))
        elif part not in _WITHOUT_DATABASE and not state.is_ready:
            yield part, Finding("skipped", "The database is not ready for this check.")
        else:
            yield from ((part, each) for each in _guarded(checks[part], installation))


def _guarded(check: Check, installation: Installation) -> Iterator[Finding]:
    try:
        yield from check(installation)
    except ParlanceError as error:
        yield Finding("fault", str(error))
    except OSError as error:
        yield Finding("fault", f"Cannot use {error.filename}: {error.strerror}.", "Check its owner and mode.")
