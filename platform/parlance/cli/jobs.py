"""Commands that train in the background, and the worker that does it."""

from __future__ import annotations

import signal
import sys
import threading
import time
from typing import TYPE_CHECKING

import click

from parlance.cli.context import installation, note, operator, print_table, progress_bars
from parlance.errors import ConflictError, ParlanceError

if TYPE_CHECKING:
    from parlance.store.release.jobs import Job

STOP_SECONDS = 15


@click.command()
@click.option(
    "--only", type=click.Choice(["generator"]), help="Train generators alone, as a GPU machine would."
)
def worker(only: str | None) -> None:
    """Run queued trainings and maintenance. `serve` starts one of these itself."""
    stopping = threading.Event()

    def stop(number: int, frame: object) -> None:
        signal.alarm(STOP_SECONDS)  # Force an exit: DBOS would wait forever for a database that is down.
        threading.Thread(target=stopping.set).start()  # The interrupted code may hold the event's lock.

    from parlance.services import logs
    from parlance.services.background.worker import run_worker

    logs.configure(installation().settings)
    signal.signal(signal.SIGTERM, stop)
    signal.signal(signal.SIGINT, stop)
    if sys.stdin and sys.stdin.isatty():
        note("Waiting for jobs. Press Ctrl+C to stop.")
    run_worker(installation(), stopping, only_generator=only == "generator")


@click.group()
def job() -> None:
    """Start, list and cancel trainings that a worker runs."""


@job.command()
@click.argument("bot")
@click.option("--recipe", default="default", show_default=True, help="A recipe's name, or its file.")
@click.option("--fresh", is_flag=True, help="Neither resume nor reuse a generator.")
@click.option("--wait", is_flag=True, help="Show its progress, and fail if it makes no version.")
def start(bot: str, recipe: str, fresh: bool, wait: bool) -> None:
    """Queue a training of the draft."""
    jobs = installation().jobs
    started = jobs.start(bot, recipe, by=operator(), fresh=fresh)
    click.echo(f"Queued job {started}.")
    if jobs.overview(bot).stalled:
        note("No worker is running yet. Start one with 'parlance worker' or 'parlance serve'.")
    if not wait:
        return
    with progress_bars() as progress:
        while (found := jobs.get(bot, started)).unfinished:
            for stage in found.stages:
                progress(stage, (found.percent or 0) if stage == found.stages[-1] else 100, 100)
            time.sleep(0.3)
    if found.status != "done":
        raise ParlanceError(found.error or "The training was cancelled.")
    click.echo(f"Trained version {found.version} of {bot}.")


@job.command("list")
@click.argument("bot")
def list_jobs(bot: str) -> None:
    """List a bot's latest trainings, and the workers."""
    overview = installation().jobs.overview(bot)
    rows = [
        [str(j.id), j.status, f"{j.created_at:%Y-%m-%d %H:%M}", j.created_by, j.recipe["name"], _result(j)]
        for j in reversed(overview.jobs)
    ]
    if rows:
        print_table(["Job", "Status", "Started (UTC)", "By", "Recipe", "Result"], rows)
    else:
        note(f"There are none yet. Run: parlance job start {bot}")
    names = [f"{each.name}{' (generators only)' * each.only_generator}" for each in overview.workers]
    note(f"Workers: {'; '.join(names) or 'none is running'}.")


@job.command()
@click.argument("bot")
def cancel(bot: str) -> None:
    """Cancel the bot's training."""
    jobs = installation().jobs
    if (under_way := jobs.overview(bot).under_way) is None:
        raise ConflictError(f"{bot} is not being trained.")
    jobs.cancel(bot, under_way.id, by=operator())
    click.echo(f"Cancelled job {under_way.id}.")


def _result(found: Job) -> str:
    if found.status == "running" and found.stages:
        return found.stages[-1] + ("" if found.percent is None else f", {found.percent}%")
    return f"version {found.version}" if found.version else " ".join((found.error or "").split())
