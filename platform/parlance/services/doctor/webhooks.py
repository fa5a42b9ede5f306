"""Checks of each bot's webhooks. No event is sent, and no webhook's own address is called."""

from __future__ import annotations

import asyncio
from collections.abc import Iterator
from typing import TYPE_CHECKING

from parlance.services.doctor.database import has_key
from parlance.services.doctor.finding import NO_KEY, Finding
from parlance.services.installation import Installation
from parlance.store import bots, webhooks

if TYPE_CHECKING:
    from parlance.services.webhooks.subscriptions import WebhookStatus

TIMEOUT = 10


def check_webhooks(installation: Installation) -> Iterator[Finding]:
    names = [bot.name for bot in installation.editing.bots()]
    with installation.database.read() as c:
        having = [bot for bot in names if webhooks.listing(c, bots.bot_id(c, bot))]
    if not having:
        yield Finding("ok", "No bot has a webhook.")
    for bot in having:
        if has_key(installation):
            yield from (_webhook(bot, each) for each in installation.webhooks.listing(bot))
        else:
            yield Finding("skipped", f"{bot}: its webhooks {NO_KEY}")


def _webhook(bot: str, webhook: WebhookStatus) -> Finding:
    from parlance.services.webhooks.subscriptions import UNREADABLE

    name, counts = f"{bot}: {webhook.id}, at {webhook.origin}", f"Queued: {webhook.queued:,}."
    counts += f" Given up: {webhook.given_up:,}." * bool(webhook.given_up)
    remove = f"or run: parlance webhook remove {bot} {webhook.id}"
    if webhook.last_error == UNREADABLE and webhook.state == "failing":
        return Finding("fault", f"{name}. {UNREADABLE}")
    if problem := _unreachable(webhook.origin):
        return Finding("fault", f"{name}. {problem} {counts}", f"Check the receiver and the route, {remove}")
    if webhook.state == "failing":
        text = f"{name}, failed its last delivery. {webhook.last_error} {counts}"
        return Finding("fault", text, f"Check the receiver's log, address and secret, {remove}")
    history = "and took its last event" if webhook.delivered_at else "but has had no event yet"
    return Finding("ok", f"{name}, can be reached, {history}. {counts}")


def _unreachable(origin: str) -> str | None:
    """Any answer from the host will do. A receiver may act on any request to the webhook's own path."""
    from parlance.connectors.connection import ConnectionSettings
    from parlance.connectors.http import HttpRequest, NoAnswerError, UnreachableError
    from parlance.connectors.transport import Transport

    sending = Transport(ConnectionSettings(origin)).send(HttpRequest("HEAD"), TIMEOUT, may_repeat=False)
    try:
        asyncio.run(asyncio.wait_for(sending, TIMEOUT))
    except UnreachableError as error:
        return str(error)
    except (NoAnswerError, TimeoutError):
        pass  # The connection was made, and a gateway may drop a request for a path that it lacks.
    return None
