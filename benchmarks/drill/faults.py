"""A database restart, a full disk and a corrupt model part, each while customers talk."""

import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from books import check_books
from bots import BOT, EDITIONS
from customers import Crowd, crowd
from processes import children, wait_for
from sqlalchemy import select
from stage import Stage

from parlance.store.release.parts import parts
from parlance.store.release.versions import version_parts

CUSTOMERS, PAUSE = 20, 0.4
DISK_BYTES = 2**20  # No file may be written past this, which fails a write as a full disk does.


def faults(stage: Stage) -> None:
    with crowd(stage, "faults", CUSTOMERS, PAUSE) as customers:
        customers.wait_for_everyone()
        for fault in (_restart_postgresql if stage.postgres else _restart_sqlite, _fill_disk, _corrupt_part):
            fault(stage, customers)
            stage.wait_until_ready()
            customers.wait_for_everyone()
    check_books(stage, customers, allowed=(0, -1, 503))


@contextmanager
def _refusals(stage: Stage, customers: Crowd, fault: str, told: str, logged: str) -> Iterator[None]:
    """The block causes a fault. Wait until customers have met it, and report what they and the log heard."""
    before, mentions = customers.setbacks(), stage.logs().count(logged)

    def heard() -> list[str]:
        return [message for status, message in (customers.setbacks() - before).elements() if status == 503]

    yield
    wait_for(f"customers to meet {fault}", lambda: len(heard()) >= CUSTOMERS)
    commonest = max(heard(), key=heard().count)
    is_logged = stage.logs().count(logged) > mentions
    stage.report(told in commonest and is_logged, f"Told of {fault}: 503, {commonest!r}")


def _restart_postgresql(stage: Stage, customers: Crowd) -> None:
    with _refusals(stage, customers, "a lost database", "database is unavailable", "Cannot use the database"):
        stage.postgres.stop()
    stage.servers[0].kill_children()  # Its new worker has to start without a database.
    wait_for("a worker to wait for the database", lambda: "waiting to start" in stage.logs())
    probes = [stage.servers[1].call(path)[0] for path in ("/healthz", "/readyz")]
    stage.report(probes == [200, 503], f"Meanwhile /healthz and /readyz answered {probes}")
    stage.postgres.start()


def _restart_sqlite(stage: Stage, customers: Crowd) -> None:
    """SQLite runs inside its users, so its restart is theirs: all at once, leaving a log to recover."""
    stage.installation.close()
    for process in stage.processes:
        process.kill()
    left = (stage.installation.home / "parlance.db-wal").stat().st_size
    stage.report(left > 0, f"Killed every process that had the database open, with {left:,} bytes in its log")
    for process in stage.processes:
        process.start()


def _fill_disk(stage: Stage, customers: Crowd) -> None:
    def limit(size: object) -> None:
        if postgres := stage.postgres:
            for pid in (postgres.process.pid, *children(postgres.process.pid)):
                with suppress(RuntimeError):  # It has ended since.
                    postgres.run("prlimit", f"--pid={pid}", f"--fsize={size}:")
        else:
            for pid in (pid for process in stage.processes for pid in process.pids):
                subprocess.run(["prlimit", f"--pid={pid}", f"--fsize={size}:"], check=True)

    # PostgreSQL stops when it cannot write its log, and then its clients cannot tell why.
    told, logged = (
        ("database is unavailable", "Cannot use") if stage.postgres else ("disk is full", "is full")
    )
    with _refusals(stage, customers, "a full disk", told, logged):
        limit(DISK_BYTES)
    if stage.postgres:
        stage.postgres.stop()
        stage.postgres.start()
    else:
        limit("unlimited")


def _corrupt_part(stage: Stage, customers: Crowd) -> None:
    installation, file = stage.installation, stage.folder / "version.zip"
    live = installation.releases.current(BOT).version
    stage.command("pack", BOT, live, file)
    with installation.database.write() as c:
        tagger = select(version_parts).where(version_parts.c.name.contains("crf")).order_by("version_id")
        part = c.execute(tagger).first()
        own = parts.c.sha256 == part.sha256
        c.execute(
            parts.update().where(own).values(content=c.scalar(select(parts.c.content).where(own))[:100])
        )

    before = customers.setbacks().total()
    refusal = stage.command("publish", BOT, next(n for n in EDITIONS if n != live), fails=True).strip()
    time.sleep(0.5)
    unharmed = customers.setbacks().total() == before and installation.releases.current(BOT).version == live
    stage.report(
        part.name in refusal and unharmed, f"Version {live} served on, and a publish was told: {refusal}"
    )

    with _refusals(
        stage, customers, "a corrupt live version, by a new server", "cannot be loaded", part.name
    ):
        stage.servers[0].kill_children()
    stage.command("unpack", file)
