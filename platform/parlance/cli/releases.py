"""Commands that make versions and choose the live one."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import click

from parlance.cli.context import installation, management, note, print_table, progress_bars
from parlance.cli.safeguards import as_option
from parlance.services.versions.reasons import require_reason

if TYPE_CHECKING:
    from parlance.services.management.interface import Management
    from parlance.services.management.models import ReleaseOptions, VersionEntry

_force = click.option(
    "--force", metavar="REASON", help="Go ahead despite a regression, and record this reason."
)
_strict = click.option(
    "--strict", is_flag=True, help="Fail if any conversation test fails, or any action is not connected."
)


@click.command()
@click.argument("bot")
@click.option("--recipe", default="default", show_default=True, help="A recipe's name, or its file.")
@click.option("--publish", is_flag=True, help="Make the new version live.")
@click.option("--fresh", is_flag=True, help="Neither resume nor reuse a generator.")
@click.option("--quiet", "-q", is_flag=True, help="Of the results, print only the version's number.")
@_force
@_strict
@as_option
def train(
    bot: str, publish: bool, quiet: bool, force: str | None, strict: bool, account: str | None, **options: Any
) -> None:
    """Make the next version from the draft.

    An interrupted generator is resumed. For several GPUs or machines, start this with torchrun.
    """
    from parlance.services.management.models import ReleaseOptions, TrainOptions

    if force is not None:
        if not publish:
            raise click.UsageError("--force goes with --publish.")
        require_reason(force)  # Before the training, which may take long.
    manager = management(account)
    with progress_bars() as progress:
        if (version := manager.train(bot, TrainOptions(**options), progress)) is None:
            return
    click.echo(version if quiet else f"Trained version {version} of {bot}.")
    details = manager.version(bot, version)
    note(f"Device: {details.trained_on}")
    if details.scores:
        note(f"Scores: {_scores(details.scores)}")
    if details.coverage:
        note(details.coverage)
    if publish:
        _release(manager, bot, version, ReleaseOptions(force=force, strict=strict))
        click.echo(f"Version {version} of {bot} is live.", err=quiet)
        return
    if strict:
        manager.verify(bot, version)
    for warning in details.warnings:  # A release lists them among its checks.
        note(warning)
    note(f"To make it live: parlance publish {bot} {version}")


@click.command()
@click.argument("bot")
@click.option("--history", is_flag=True, help="List the publishes and rollbacks instead.")
def versions(bot: str, history: bool) -> None:
    """List a bot's versions."""
    if history:
        headings = ["When (UTC)", "What", "Version", "By", "Reason"]
        rows = [
            [
                f"{r.created_at:%Y-%m-%d %H:%M}",
                r.kind,
                str(r.version),
                " and ".join(filter(None, (r.asked_by, r.created_by))),
                r.reason or "",
            ]
            for r in management().history(bot).releases
        ]
    else:
        headings = ["Version", "Status", "Trained (UTC)", "By", "Recipe", "Device", "Scores"]
        rows = [
            [
                str(v.number),
                _status(v),
                f"{v.created_at:%Y-%m-%d %H:%M}",
                v.created_by + (f", from {v.origin}" if v.origin else ""),
                v.recipe,
                v.trained_on,
                _scores(v.scores),
            ]
            for v in management().versions(bot).versions
        ]
    if rows:
        print_table(headings, rows)
    else:
        note(f"There are none yet. Run: parlance train {bot} --publish")


@click.command()
@click.argument("bot")
@click.argument("version", metavar="[N]", type=int, required=False)
@click.option("--json", "as_json", is_flag=True, help="Print them as JSON.")
def curves(bot: str, version: int | None, as_json: bool) -> None:
    """Show the loss curves of a version's generator; by default, the newest."""
    from parlance.generation.curves import CURVES

    found = installation().evaluations.curves(bot, version)
    if as_json:
        click.echo(CURVES.dump_json(found).decode())
        return
    rows = [
        [
            curve.name,
            str(point.step),
            *(
                "" if n is None else f"{n:.3f}"
                for n in (point.loss, point.held_out_loss, point.held_out_accuracy)
            ),
            "kept" if point.step == curve.kept else "",
        ]
        for curve in found
        for point in curve.points
    ]
    print_table(["Run", "Step", "Loss", "Held-out loss", "Held-out accuracy", "Weights"], rows)


@click.command()
@click.argument("bot")
@click.argument("version", metavar="N", type=int)
@_force
@_strict
@as_option
def publish(bot: str, version: int, account: str | None, **options: Any) -> None:
    """Check a version and make it live. Running servers follow within a second."""
    from parlance.services.management.models import ReleaseOptions

    _release(management(account), bot, version, ReleaseOptions(**options))
    click.echo(f"Version {version} of {bot} is live.")


@click.group()
def canary() -> None:
    """Try a version on a share of new conversations. Analytics compares it with the live one."""


@canary.command()
@click.argument("bot")
@click.argument("version", metavar="N", type=int)
@click.option("--share", metavar="PERCENT", type=int, default=10, show_default=True, help="From 1 to 50.")
@_force
@_strict
@as_option
def start(bot: str, version: int, account: str | None, **options: Any) -> None:
    """Check a version and make it the canary, or change its share. Publishing it ends the canary."""
    from parlance.services.management.models import CanaryOptions

    _release(management(account), bot, version, chosen := CanaryOptions(**options))
    click.echo(f"Version {version} of {bot} gets {chosen.share}% of new conversations.")


@canary.command()
@click.argument("bot")
def stop(bot: str) -> None:
    """Give every conversation the live version again."""
    version = management().stop_canary(bot)
    click.echo(f"Version {version} of {bot} is no longer a canary.")


@click.command()
@click.argument("bot")
@click.option(
    "--from",
    "expected_live",
    metavar="N",
    type=int,
    help="Only if this version is live, so that a retry cannot undo a second publish.",
)
def rollback(bot: str, expected_live: int | None) -> None:
    """Return to the version that was live before."""
    version = management().rollback(bot, expected_live)
    click.echo(f"Version {version} of {bot} is live again.")


def _release(manager: Management, bot: str, version: int, options: ReleaseOptions) -> None:
    from parlance.services.management.interface import NotReleasedError

    try:
        checks = manager.release(bot, version, options).lines
    except NotReleasedError as error:
        note("\n".join(error.checks))
        raise
    for line in checks:
        note(line)


def _status(version: VersionEntry) -> str:
    if version.live:
        return "live"
    if version.canary_share:
        return f"canary {version.canary_share}%"
    return f"asked for by {version.asked_by}" if version.asked_by else ""


def _scores(scores: Mapping[str, float]) -> str:
    return ", ".join(f"{name.replace('_', ' ')} {round(value, 3):g}" for name, value in scores.items())
