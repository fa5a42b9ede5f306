"""kill -9 of servers and the worker while a reply is on its way to Telegram's stand-in."""

import json
import statistics
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal
from itertools import count

from bots import BOT
from processes import wait_for
from stage import Stage

from stand_in import Shown
from stand_ins.telegram import TOKEN, Telegram

_UNKNOWN = "couldn't confirm"


class Provider(Telegram):
    """It can leave one message unanswered, either before or after the user has seen it."""

    def __init__(self) -> None:
        super().__init__()
        self.holds: list[bool] = []
        self.holding, self.released = threading.Event(), threading.Event()

    def accept(self, user: int, shown: Shown, answer: tuple) -> tuple:
        if self.failures or not self.holds:
            return super().accept(user, shown, answer)
        if self.holds.pop():
            self.shown[user].append(shown)
        self.holding.set()
        self.released.wait()
        return self.failure("down")


class User:
    def __init__(self, stage: Stage, provider: Provider, number: int) -> None:
        self.stage, self.provider, self.number, self.name = stage, provider, number, f"messenger-{number}"
        self.told: dict[Decimal, str] = {}
        self.seconds: list[float] = []

    def sign_in(self) -> None:
        link = self.ask("link=", self.provider.text(self.number, "send money")).text.rpartition("link=")[2]
        body = json.dumps({"link": link, "identity": self.stage.identity(self.name)}).encode()
        code = json.loads(self.stage.servers[0].call(f"/channels/{BOT}/sign-in", body=body)[1])["code"]
        self.ask("dropped", *(self.provider.text(self.number, text) for text in (code, "cancel")))

    def transfer(self, amount: Decimal) -> None:
        """The request is delivered twice, and Yes is pressed twice."""
        request = self.provider.text(self.number, f"send ${amount} to Alice from checking")
        yes = self.ask(f"${amount}", request, request, with_buttons=True).buttons["Yes"]
        presses = (self.provider.press(self.number, yes) for _ in "ab")
        self.told[amount] = self.ask(f"R-|{_UNKNOWN}", *presses).text

    def ask(self, awaited: str, *calls, with_buttons: bool = False) -> Shown:
        shown, began = self.provider.shown[self.number], time.monotonic()
        before = len(shown)
        self.provider.offer(*calls)

        def answer() -> Shown | None:
            fresh = (each for each in shown[before:] if each.buttons or not with_buttons)
            return next((each for each in fresh if any(w in each.text for w in awaited.split("|"))), None)

        found = wait_for(f"{awaited!r} on Telegram", answer, every=0.01)
        self.seconds.append(time.monotonic() - began)
        return found


def messengers(stage: Stage, users: int, kills: int) -> None:
    channels, stopping = stage.installation.channels, threading.Event()
    with Provider() as provider, ThreadPoolExecutor(users) as pool:
        settings = {**provider.settings(), "sign_in_url": "https://bank.example/chat"}
        channels.add(BOT, "telegram", settings, by="drill")
        stage.tokens.append(TOKEN)
        crowd = [User(stage, provider, number) for number in range(1, users + 1)]
        for user in crowd:
            user.sign_in()
            user.seconds.clear()
            user.transfer(Decimal("1.00"))
        calm = statistics.median(seconds for user in crowd for seconds in user.seconds)
        most_polls = provider.most_polls

        def keep_paying(user: User) -> None:
            for cents in count(101):
                user.transfer(Decimal(cents).scaleb(-2))
                if stopping.wait(4):  # Which keeps to a sender's limit.
                    return

        paying = [pool.submit(keep_paying, user) for user in crowd]
        try:
            for n in range(kills):
                _kill_in_delivery(stage, provider, is_seen=n % 2 == 0, in_worker=n % 4 >= 2)
        finally:
            stopping.set()
            provider.released.set()
        for each in paying:
            each.result()
        wait_for("the queues to empty", lambda: not (s := channels.listing(BOT)[0]).unsent + s.unanswered)
        undelivered = channels.listing(BOT)[0].undelivered
        channels.remove(BOT, "telegram", by="drill")
    stage.report(
        None, f"Killed {kills} times in mid-delivery. Before that, a reply took {calm:.2f} s (median)"
    )
    stage.report(
        not undelivered and not provider.violations and most_polls == 1,
        f"{sum(map(len, provider.shown.values())):,} messages were shown, {undelivered} lost and "
        f"{len(provider.violations)} against the API's rules; {most_polls} poller at a time",
    )
    for violation in provider.violations:
        stage.report(None, violation)
    _check_ledger(stage, crowd)


def _kill_in_delivery(stage: Stage, provider: Provider, *, is_seen: bool, in_worker: bool) -> None:
    """A first attempt is a server's. A failed one is mostly repeated by the worker."""
    provider.holding.clear()
    provider.released.clear()
    provider.failures += ["down"] * in_worker * 3
    provider.holds.append(is_seen)
    wait_for("a message to be on its way", provider.holding.is_set, every=0.002)
    killed = stage.processes if in_worker else stage.servers
    for process in killed:
        process.kill()
    provider.released.set()
    for process in killed:
        process.start()
    stage.wait_until_ready()
    shown = sum(map(len, provider.shown.values()))
    wait_for("replies to go on", lambda: sum(map(len, provider.shown.values())) > shown + 3)


def _check_ledger(stage: Stage, crowd: list[User]) -> None:
    told = {(user.name, amount): text for user in crowd for amount, text in user.told.items()}
    entries = [entry for entry in stage.bank.ledger if entry.customer.startswith("messenger-")]
    paid = {(entry.customer, entry.amount): entry for entry in entries}
    outcomes = Counter(
        "unknown" if _UNKNOWN in text else key in paid and f"{paid[key].reference}." in text
        for key, text in told.items()
    )
    untrue = outcomes[False] + len(paid.keys() - told.keys())
    stage.report(
        bool(paid) and len(entries) == len(paid) and not untrue,
        f"{len(entries):,} transfers by Telegram: {len(entries) - len(paid)} doubled, "
        f"{untrue} at odds with what was said; {outcomes['unknown']} unknown",
    )
