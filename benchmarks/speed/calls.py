"""Python calls, and requests inside the app with no network. Each gets the number of its repeat."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import count

from commands import Failed, Timed
from grown import BOT, Grown

import parlance
from parlance.services.installation import Installation
from parlance.services.permissions.access import SCOPES
from parlance.services.permissions.identity import sample_customer
from parlance.web.app import create_app

API, RASA = f"/api/v1/bots/{BOT}", f"/rasa/{BOT}"


def calls(bot: Grown) -> Iterator[Timed]:
    loaded = cache(lambda: parlance.load(BOT))
    yield "`parlance.load`, again", lambda n: parlance.load(BOT)
    yield "`parse`", lambda n: loaded().parse(bot.message(n))
    yield "`parse`, the longest message", lambda n: loaded().parse(bot.longest(n))
    yield "`parse_many`, 100", lambda n: loaded().parse_many([bot.message(100 * n + i) for i in range(100)])
    yield "`suggest`", lambda n: loaded().suggest(bot.message(n))
    yield "`suggest`, the longest message", lambda n: loaded().suggest(bot.longest(n))


def endpoints(bot: Grown, installation: Installation) -> Iterator[Timed]:
    client, key = create_app(installation).test_client(), installation.access.create_key(BOT, scopes=SCOPES)
    senders = count()
    installation.live.ready()  # Loads the bot.
    installation.live.start()

    def ask(path: str, body: dict | None = None, token: str = key):
        headers = {"Authorization": f"Bearer {token}"}
        response = client.open(path, method="GET" if body is None else "POST", json=body, headers=headers)
        if response.status_code >= 400:
            raise Failed(f"{response.status_code}: {response.text[:200]}")
        return response

    def conversation(*texts: str) -> tuple[str, str]:
        started = installation.conversations.start(BOT, sample_customer(), trusted=True)
        for text in texts:
            ask(f"{API}/conversations/{started.id}/messages", {"text": text}, started.token)
        return started.id, started.token

    def one(path: str, body: Callable[[int], dict] | None = None, note: str = "") -> Timed:
        name = f"`{'POST' if body else 'GET'} {path.replace(API, '…')}`{note}"
        return name, lambda n: ask(path, body and body(n))

    for kind, text in (("", bot.message), (", the longest message", bot.longest)):
        for path in (f"{API}/parse", f"{RASA}/model/parse", f"{API}/suggestions", f"{API}/draft"):
            yield one(path, lambda n, text=text: {"text": text(n)}, kind)
        said = lambda n, text=text: {"sender": str(next(senders)), "message": text(n)}  # noqa: E731
        yield one(f"{RASA}/webhooks/rest/webhook", said, kind)
    yield one(f"{API}/conversations", lambda n: {})
    yield "A conversation of one turn", lambda n: conversation(bot.message(n))
    yield "The same, of small talk", lambda n: conversation(bot.small_talk)
    yield "The same, of the longest message", lambda n: conversation(bot.longest(n))
    yield "A transfer of five turns", lambda n: conversation(*bot.transfer)
    yield "The longest message in an open task", lambda n: conversation(bot.transfer[0], bot.longest(n))

    talked = cache(lambda: conversation(*bot.transfer * 4))
    waiting = cache(lambda n: conversation(bot.small_talk, bot.call_for_help)[0])

    def own(path: str, body: dict | None = None) -> Callable[[int], object]:
        return lambda n: ask(f"{API}/conversations/{talked()[0]}/{path}", body, talked()[1])

    def queued(path: str, body: dict | None = None) -> Callable[[int], object]:
        return lambda n: ask(f"{API}/queue/{waiting(n)}{path}", body)

    yield "`GET …/messages`, 20 turns", own("messages")
    yield "`POST …/feedback`", own("feedback", {"turn": 1, "value": 1})
    yield "A conversation of two turns that asks for an agent", waiting
    for path in ("", "/suggestions", "/draft"):
        yield f"`GET …/queue/ID{path}`", queued(path)
    yield one(f"{API}/queue")
    for path in ("/take", "/messages", "/release"):
        yield f"`POST …/queue/ID{path}`", queued(path, {"agent": "Ada", "text": bot.small_talk})
    for path in (
        f"{API}/widget",
        f"{RASA}/status",
        "/healthz",
        "/readyz",
        "/widget.js",
        "/openapi.json",
        "/docs",
    ):
        yield one(path)
