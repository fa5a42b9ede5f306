"""Searches every stored byte and every log for what was typed, and for credentials."""

import re
import threading
from pathlib import Path
from zipfile import ZipFile

from customers import IBAN, MARKER, SECRETS, Customer
from stage import Stage


def search(stage: Stage) -> None:
    """Ends the stage: its servers are stopped, so that their files hold still."""
    customer = Customer(stage, "careless", 0, threading.Event())
    for text in SECRETS:
        for typed in (f"{MARKER}: {text}", text):
            customer.say(typed)
            customer.say("cancel")
    customer.say("I want to pay an IBAN")
    is_open = customer.say(IBAN)["task"]["awaiting"] == "confirmation"
    # PostgreSQL compresses long values, so the same rows are searched in a backup too.
    stage.command("backup", backup := stage.folder / "backup.zip")
    with ZipFile(backup) as archive:
        archive.extractall(stage.folder / "backup")
    ends = [process.stop() for process in stage.processes]
    stage.report(not any(ends), f"SIGTERM ended the servers and the worker with {ends}")

    logs = [process.log for process in stage.processes]
    files = [path for path in stage.folder.rglob("*") if path.is_file() and path.suffix != ".zip"]
    credentials = [stage.key, stage.state_key, stage.identity_secret, *stage.tokens[:2], *stage.tokens[-2:]]
    if postgres := stage.postgres:
        postgres.execute("CHECKPOINT")
        postgres.stop()
        logs.append(postgres.log)
        files += [postgres.log, *(path for path in postgres.data.rglob("*") if path.is_file())]
        credentials.append(postgres.password)
    typed = {*SECRETS.values()} | {re.sub("[ -]", "", s) for s in SECRETS.values() if not s.startswith("is ")}
    found = _found(files, [*typed, *credentials]) + _found(logs, [MARKER])
    size = sum(path.stat().st_size for path in files)
    stage.report(
        not found and is_open and bool(_found(files, [MARKER])),
        f"{len(SECRETS)} secrets and {len(credentials)} credentials sought in {size / 1e6:,.0f} MB of "
        f"{len(files):,} files and logs: {len(found)} found {' '.join(found[:5])}",
    )


def _found(files: list[Path], texts: list[str]) -> list[str]:
    contents = ((path, path.read_bytes()) for path in files)
    return [f"{text!r} in {path}" for path, held in contents for text in texts if text.encode() in held]
