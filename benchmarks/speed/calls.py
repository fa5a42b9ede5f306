"""The documented Python calls, and the endpoints outside the admin pages."""

import time
from collections.abc import Callable
from itertools import count

import jwt
from caller import PDF, Caller, converse, unsettled, waiting, with_file
from grown import BOT, BY, DOCUMENTS, LONG_TASK, Grown
from traffic import TEAMS
from watch import REPEATS, Watch

import parlance
from parlance.services.installation import Installation
from parlance.services.permissions.access import SCOPES

API, RASA = f"/api/v1/bots/{BOT}", f"/rasa/{BOT}"
LONGEST = ", the longest message"
METRICS_TOKEN = "only-for-this-benchmark"


def time_calls(watch: Watch, bot: Grown, installation: Installation) -> None:
    if not (loaded := watch.time("`parlance.load`", lambda n: parlance.load(BOT), 3)):
        return
    chats, many = installation.conversations, [bot.message(n) for n in range(100 * REPEATS)]
    for note, text in (("", bot.message), (LONGEST, bot.longest)):
        watch.time(f"`parse`{note}", lambda n, text=text: loaded.parse(text(n)).to_json(), REPEATS)
        watch.time(f"`suggest`{note}", lambda n, text=text: loaded.suggest(text(n)), REPEATS)
    watch.time("`in_language`", lambda n: loaded.in_language(bot.language), REPEATS)
    watch.time("`parse_many`, 100", lambda n: loaded.parse_many(many[n::REPEATS]), REPEATS)
    chat = watch.time("`conversations.start`", lambda n: chats.start(BOT), REPEATS)
    watch.time(
        "`conversations.send`", lambda n: chats.send(BOT, chat.id, chat.token, bot.message(n)), REPEATS
    )


def time_endpoints(caller: Caller, bot: Grown, installation: Installation) -> None:
    key, senders = installation.access.create_key(BOT, scopes=SCOPES, by="command line"), count()

    def ask(path: str, body: dict | None = None, token: str = key):
        headers = {"Authorization": f"Bearer {token}"}
        return caller.send("GET" if body is None else "POST", path, json=body, headers=headers)

    def row(path: str | list[str], body: Callable[[int], dict] | None = None, note="", token=key) -> None:
        """A list has a path for each repeat."""
        paths = [path] * REPEATS if isinstance(path, str) else path
        name = caller.route(paths[0], "POST" if body else "GET").replace("/api/v1/bots/<bot>", "…")
        caller.watch.time(f"`{name}`{note}", lambda n: ask(paths[n], body and body(n), token), len(paths))

    def talk(name: str, texts: Callable[[int], tuple[str, ...]], before: tuple[str, ...] = ()) -> None:
        chats = [converse(installation, *before) for _ in range(REPEATS)]

        def send(n: int) -> None:
            for text in texts(n):
                ask(f"{API}/conversations/{chats[n].id}/messages", {"text": text}, chats[n].token)

        caller.watch.time(name, send, REPEATS)

    for note, text in (("", bot.message), (LONGEST, bot.longest)):
        for path in (f"{API}/parse", f"{RASA}/model/parse", f"{API}/suggestions", f"{API}/draft"):
            row(path, lambda n, text=text: {"text": text(n)}, note)
        webhook = f"{RASA}/webhooks/rest/webhook"
        row(webhook, lambda n, text=text: {"sender": str(next(senders)), "message": text(n)}, note)
        talk(f"A first turn{note}", lambda n, text=text: (text(n),))
    talk("A turn of small talk", lambda n: (bot.small_talk,))
    talk("A transfer of five turns", lambda n: bot.transfer)
    talk(f"A turn in an open task{LONGEST}", lambda n: (bot.longest(n),), bot.transfer[:1])
    talk("A turn that searches the documents", lambda n: (bot.page(n % DOCUMENTS).split("\n\n")[3][:70],))
    talk("Four answers in the longest task", lambda n: bot.transfer[-1:] * 4, (f"/{LONG_TASK}",))
    row(f"{API}/conversations", lambda n: {})

    talked, secret = (
        converse(installation, *bot.transfer * 4),
        installation.connections.create_identity_secret(BOT, BY),
    )
    row(f"{API}/conversations/{talked.id}/messages", note=", 20 turns", token=talked.token)
    row(f"{API}/conversations/{talked.id}/feedback", lambda n: {"turn": 1, "value": 1}, token=talked.token)
    guest = installation.conversations.start(BOT)
    identity = jwt.encode({"sub": "ada", "aud": BOT, "exp": time.time() + 600}, secret)
    row(f"{API}/conversations/{guest.id}/identity", lambda n: {"identity": identity}, token=guest.token)

    queued = [f"{API}/queue/{waiting(installation, bot)}" for _ in range(REPEATS)]
    for path in ("", "/suggestions", "/draft"):
        row([each + path for each in queued])
    row(f"{API}/queue", note=", all of it")
    row(f"{API}/queue?limit=50", note=", 50 entries")
    row(f"{API}/teams")
    for path in ("/take", "/messages", "/transfer", "/release"):
        row(
            [each + path for each in queued],
            lambda n: {"agent": "Ada", "text": bot.small_talk, "team": TEAMS[0]},
        )
    oldest = [entry["conversation"] for entry in ask(f"{API}/queue?limit=20").json["queue"]]
    row(
        [f"{API}/queue/release"],
        lambda n: {"conversations": oldest, "seen": dict.fromkeys(oldest, 99)},
        ", 20",
    )
    row("{}/queue/{}/files/{}".format(API, *with_file(installation, bot)), note=", 1 MB")
    chat = converse(installation, bot.call_for_help)
    address, headers = f"{API}/conversations/{chat.id}", {"Authorization": f"Bearer {chat.token}"}
    caller.watch.time(
        "`POST …/conversations/<conversation>/files`, 1 MB",
        lambda n: caller.send("POST", f"{address}/files", data=PDF, headers=headers),
        REPEATS,
    )
    row([f"{address}/leave"], lambda n: {}, token=chat.token)

    row([f"{API}/manage/jobs"], lambda n: {})  # The remote commands reach the other management routes.
    job = f"{API}/manage/jobs/{installation.jobs.overview(BOT).under_way.id}"
    row(job)
    row([f"{job}/cancel"], lambda n: {})
    row(f"{API}/manage/versions/1")
    row([f"{API}/manage/versions/1/verify"], lambda n: {})
    row(
        [f"{API}/actions/{unsettled(installation, bot)}/settle"], lambda n: {"agent": "Ada", "status": "done"}
    )

    for path in (f"{API}/widget", f"{RASA}/status", f"{RASA}/version", f"{RASA}/webhooks/rest/"):
        row(path)
    for path in ("/", "/healthz", "/readyz", "/widget.js", "/widget-preview.js", "/openapi.json", "/docs"):
        row(path)
    row("/static/admin.js")
    row("/metrics", token=METRICS_TOKEN)
    row("/demo/conversations", lambda n: {})
