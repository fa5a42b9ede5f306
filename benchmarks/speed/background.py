"""What a worker and a server do in the background: upkeep, webhooks' deliveries and channels' turns."""

import time

import jwt
from caller import Caller, converse
from grown import BOT, BY, Grown
from outside import Outside
from watch import REPEATS, Failed

from parlance.services.installation import Installation
from parlance.services.webhooks.events import announce
from parlance.store import bots
from stand_in import PUBLIC_URL

BACKLOG = 2000  # Events for each unit of size, which a receiver that is down has left waiting.
SENT = 200


def time_background(caller: Caller, bot: Grown, installation: Installation, outside: Outside) -> None:
    for job in (_upkeep, _webhooks, _channel):
        with caller.watch.going_on(f"Background{job.__name__}"):
            job(caller, bot, installation, outside)


def _upkeep(caller: Caller, bot: Grown, installation: Installation, outside: Outside) -> None:
    tasks = {
        "a roll-up": installation.analytics.roll_up,
        "retention": installation.privacy.apply_retention,
        "ending abandoned waits": installation.hand_offs.release_abandoned_waits,
    }
    for name, task in tasks.items():
        caller.watch.time(f"Upkeep: {name}", lambda n, task=task: task(), 3)


def _webhooks(caller: Caller, bot: Grown, installation: Installation, outside: Outside) -> None:
    watch, outbox, before = caller.watch, installation.outbox, outside.events
    installation.webhooks.add(BOT, f"{outside.url}/events", by=BY)

    def queue(count: int) -> None:
        with installation.database.write() as c:
            event = ("turn.completed", {"text": bot.longest(0)[:500]})
            announce(c, installation.cipher, bots.bot_id(c, BOT), *[event] * count)

    queue(SENT)
    watch.time(f"Webhooks: sending {SENT} events", lambda n: list(map(outbox.flush, outbox.due_lanes())))
    if outside.events - before != SENT:
        raise Failed("Some events did not arrive.")
    queue(bot.size * BACKLOG)
    watch.time("Webhooks: a transfer of five turns", lambda n: converse(installation, *bot.transfer), REPEATS)
    watch.time("Webhooks: a look for due lanes, with a backlog", lambda n: outbox.due_lanes(), REPEATS)
    [webhook] = watch.time(
        "Webhooks: listing them, with a backlog", lambda n: installation.webhooks.listing(BOT), 3
    )
    watch.time("Webhooks: dropping a backlog", lambda n: installation.webhooks.remove(BOT, webhook.id, by=BY))


def _channel(caller: Caller, bot: Grown, installation: Installation, outside: Outside) -> None:
    watch, chats, path = caller.watch, installation.channel_chats, f"/channels/{BOT}/telegram"
    outside.webhook_url = PUBLIC_URL + path
    settings = {**outside.settings(), "public_url": PUBLIC_URL, "sign_in_url": f"{PUBLIC_URL}/sign-in"}
    installation.channels.add(BOT, "telegram", settings, by=BY)

    def answer_to(user: int, text: str) -> str:
        call = outside.text(user, text)
        caller.send("POST", path, data=call.body, headers=call.headers)
        for chat in chats.with_work():
            chats.serve(chat)
        return outside.shown.pop(user)[-1].text

    watch.time(
        "Telegram: a first message, until it is answered", lambda n: answer_to(n + 1, bot.small_talk), REPEATS
    )
    watch.time("Telegram: a later one", lambda n: answer_to(n + 1, bot.small_talk), REPEATS)
    watch.time("Telegram: a look for work", lambda n: chats.with_work(), REPEATS)
    link = answer_to(1, bot.transfer[0]).rpartition("link=")[2][:32]
    secret = installation.connections.create_identity_secret(BOT, BY)
    body = {
        "link": link,
        "identity": jwt.encode({"sub": "ada", "aud": BOT, "exp": time.time() + 600}, secret),
    }
    watch.time(
        "`POST /channels/<bot>/sign-in`", lambda n: caller.send("POST", f"/channels/{BOT}/sign-in", json=body)
    )
    installation.channels.remove(BOT, "telegram", by=BY)
