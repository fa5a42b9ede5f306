"""Commands that run a server."""

from __future__ import annotations

import gc
import ipaddress
import os
import sys
from contextlib import nullcontext
from socket import socket
from typing import TYPE_CHECKING

import click

from parlance.cli.context import installation, note, operator, progress_bars
from parlance.web.addresses import ADMIN_PATH, DEFAULT_HOST, DEFAULT_PORT, base_url, sign_in_url

if TYPE_CHECKING:
    from flask import Flask

DEMO_ADMIN = "demo-admin"

port_option = click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=DEFAULT_PORT,
    show_default=True,
    help="0 picks a free one.",
)


@click.command("serve")
@port_option
@click.option("--host", default=DEFAULT_HOST, show_default=True, help="0.0.0.0 listens on every interface.")
@click.option(
    "--workers",
    type=click.IntRange(1),
    default=1,
    show_default=True,
    help="Processes. Each uses one core and holds its own copy of the models.",
)
@click.option(
    "--proxies",
    type=click.IntRange(0),
    default=0,
    show_default=True,
    help="How many reverse proxies in front set X-Forwarded-For and X-Forwarded-Proto.",
)
@click.option(
    "--no-worker", is_flag=True, help="Leave trainings and maintenance to a `parlance worker` elsewhere."
)
def serve(port: int, host: str, workers: int, proxies: int, no_worker: bool) -> None:
    """Serve the API, the widget and the admin pages."""
    with _listen(host, port) as listener:
        address, port = listener.getsockname()[:2]
        if not installation().models.published():
            note("No bot is live yet. Publish one with 'parlance train BOT --publish'.")
        if not installation().accounts.people():
            note("Nobody can sign in yet. Add an admin with 'parlance user create NAME'.")
        if not proxies and not ipaddress.ip_address(address).is_loopback:
            note("This is plain HTTP. Put a TLS proxy in front, and say so with --proxies 1.")
        url = base_url(host, port)
        click.echo(f"Serving on {url}\nAdmin pages: {url}{ADMIN_PATH}/")
        _run(listener, workers=workers, proxies=proxies, worker=not no_worker)


@click.command("demo")
@port_option
@click.option(
    "--starter",
    type=click.Choice(["bank-en", "bank-tr", "bank", "insurance"]),
    default="bank-en",
    show_default=True,
)
def demo(port: int, starter: str) -> None:
    """Train a starter if needed, and serve it on a sample page."""
    with _listen(DEFAULT_HOST, port) as listener:
        if _publish_if_needed(starter):
            # Workers must not be forked from a process that holds training's threads and memory.
            installation().close()
            os.execv(sys.executable, [sys.executable, *sys.orig_argv[1:]])
        accounts = installation().accounts
        if DEMO_ADMIN not in accounts.people():
            accounts.create(DEMO_ADMIN, password=None, by=operator())
        url = base_url(*listener.getsockname())
        click.echo(
            f"\nSample page with chat:  {url}/\n"
            f"Admin pages:            {url}{ADMIN_PATH}/\n"
            f"One-time admin sign-in: {sign_in_url(url, accounts.link(DEMO_ADMIN, by=operator()))}\n"
        )
        note("Press Ctrl+C to stop.")
        _run(listener, demo_bot=starter)


def _listen(host: str, port: int) -> socket:
    """The masking model comes first, so that no caller waits for its fit, and no worker times out in it."""
    from parlance.text.masking import prepare_masking
    from parlance.web.server import listen

    _ = installation().database  # A wrong home or address is refused before any fit.
    with progress_bars() as progress:
        prepare_masking(installation().settings.encoder_cache, progress)
    return listen(host, port)


def _publish_if_needed(bot: str) -> bool:
    """Make the starter of this name live, and return whether that took any work."""
    editing, releases = installation().editing, installation().releases
    live_versions = {info.name: info.live_version for info in editing.bots()}
    if live_versions.get(bot):
        return False
    if bot not in live_versions:
        editing.create(bot, bot, by=operator())
    note(f"Training {bot}. This happens once.")
    with progress_bars() as progress:
        version = installation().training.train(bot, "default", progress, by=operator())
    releases.publish(bot, version, by=operator())
    return True


def _run(
    listener: socket, *, workers: int = 1, proxies: int = 0, demo_bot: str | None = None, worker: bool = True
) -> None:
    from parlance.cli.worker_supervisor import supervised_worker
    from parlance.services.installation import Installation
    from parlance.web.memory import collect_often_once, trim_heaps
    from parlance.web.server import fit_to_file_limit, run

    settings, max_connections = fit_to_file_limit(installation().settings)

    def make_app() -> Flask:
        from parlance.web.app import create_app

        own = Installation(settings)
        app = create_app(own, demo_bot=demo_bot, proxies=proxies)
        gc.freeze()  # A full collection would walk all these modules, and hold up a request meanwhile.
        own.models.start(after_load=trim_heaps)
        own.watchdog.start()
        own.channel_runner.start()
        collect_often_once(own.models.ready)
        return app

    gc.freeze()  # A collection would copy the pages that the workers share with this process.
    with supervised_worker() if worker else nullcontext():
        run(listener, make_app, workers, max_connections)
