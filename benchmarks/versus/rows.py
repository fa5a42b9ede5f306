"""The measurements. Each yields lines of the table."""

import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, median, quantiles
from time import perf_counter
from typing import TypeVar

import ours
import theirs
from machine import Client, pin

from parlance.bot.definition import Example
from parlance.importers.pipeline.discovery import read_examples

Running = ours.Running | theirs.Running
Figures = dict[str, float]
T = TypeVar("T")

WARM_UP = 50
ROUNDS = 10
TRANSFERS = 300
LONG_TURNS = 2000
WINDOW = 40  # Transfers at either end of the long conversation.
CALLERS = 8
OPENINGS = ("I want to send money", "I need to make a transfer", "can I send some money", "send money please")
SMALL_TALK = ("tell me a joke", "how is your day going", "do you like films", "what is the weather like")


@dataclass(frozen=True)
class Bench:
    data: Path
    rasa: theirs.Rasa
    parlance: ours.Parlance
    cores: Sequence[int]
    epochs: int

    def examples(self, name: str) -> Sequence[Example]:
        return read_examples(self.data / "intents" / "banking77" / name)

    def tests(self) -> list[Example]:
        return list({example.text: example for example in self.examples("test.csv")}.values())

    def both(self, model: str, measure: Callable[[Running], Figures]) -> tuple[Figures, Figures]:
        found = []
        for product in (self.parlance, self.rasa):
            with product.serving(model) as running:
                found.append(measure(running))
        return found[0], found[1]


@dataclass(frozen=True)
class Timed:
    seconds: list[float]  # Of each request.
    cpu_seconds: float
    right: float  # Per cent.


def _in_alternation(
    bench: Bench,
    model: str,
    ask: Callable[[Running, Client, T], bool],
    warm_up: Sequence[T],
    jobs: Sequence[T],
) -> list[Timed]:
    """A shared machine's speed drifts, so both servers are up and each does a share of the jobs in turn."""
    with bench.parlance.serving(model) as own, bench.rasa.serving(model) as other:
        for running in (own, other):
            client = running.server.connect()
            for job in warm_up:
                ask(running, client, job)
        own.server.settle()
        other.server.settle()
        sides = [(running, running.server.cost(), [], []) for running in (own, other)]
        for share in range(ROUNDS):
            for running, _, seconds, right in sides:
                client = running.server.connect()
                right += [ask(running, client, job) for job in jobs[share::ROUNDS]]
                seconds += client.seconds
        return [
            Timed(seconds, running.server.cost().cpu_seconds - before.cpu_seconds, 100 * fmean(right))
            for running, before, seconds, right in sides
        ]


def parses(bench: Bench) -> tuple[Figures, Figures]:
    def ask(running: Running, client: Client, example: Example) -> bool:
        return running.intent(client, example.text) == example.intent

    own, other = (
        {
            "Parses a second over HTTP, BANKING77": 1 / fmean(timed.seconds),
            "A parse, p50, ms": 1000 * median(timed.seconds),
            "A parse, p99, ms": 1000 * quantiles(timed.seconds, n=100)[98],
            "A parse, CPU ms": 1000 * timed.cpu_seconds / len(timed.seconds),
            "Their accuracy (Rasa's after one epoch), %": timed.right,
        }
        for timed in _in_alternation(
            bench, "banking77", ask, bench.examples("train.csv")[:WARM_UP], bench.tests()
        )
    )
    return own, other


def turns(bench: Bench) -> tuple[Figures, Figures]:
    def ask(running: Running, client: Client, number: int) -> bool:
        return _transfer(running.conversation(client), number)

    first = WARM_UP // 5
    own, other = (
        {
            "Turns a second of a transfer dialogue": 5 * TRANSFERS / sum(timed.seconds),
            "A turn, CPU ms": 1000 * timed.cpu_seconds / (5 * TRANSFERS),
            "Transfers read back and sent rightly, %": timed.right,
        }
        for timed in _in_alternation(bench, "transfers", ask, range(first), range(first, first + TRANSFERS))
    )
    with bench.parlance.serving("transfers") as running:
        running.server.settle()
        return own | _long_conversation(running), other


def _long_conversation(running: ours.Running) -> Figures:
    """Rasa's form cannot be filled twice without an action server, so it is left out of this."""
    say = running.conversation(client := running.server.connect())
    client.seconds.clear()
    if not all(_transfer(say, number) for number in range(LONG_TURNS // 5)):
        sys.exit("A transfer of the long conversation went wrong.")
    each = [1000 * fmean(client.seconds[at : at + 5]) for at in range(0, LONG_TURNS, 5)]
    return {
        f"A turn among the first {5 * WINDOW} of one conversation, ms": median(each[:WINDOW]),
        f"Among its last {5 * WINDOW}, up to turn {LONG_TURNS:,}, ms": median(each[-WINDOW:]),
    }


def training(bench: Bench) -> tuple[Figures, Figures]:
    examples, tests = bench.examples("train_10shot.jsonl"), bench.tests()
    costs = (
        bench.parlance.train_intents("10shot", examples),
        bench.rasa.train_intents("10shot", examples, bench.epochs),
    )
    scores = bench.both(
        "10shot", lambda running: {"Its accuracy, %": _accuracy(running, running.server.connect(), tests)}
    )
    name = f"Training BANKING77 10-shot (Rasa's epochs: {bench.epochs}), CPU s"
    first, second = (
        {name: cost.cpu_seconds, "The same, s": cost.seconds, **score}
        for cost, score in zip(costs, scores, strict=True)
    )
    return first, second


def start(bench: Bench) -> tuple[Figures, Figures]:
    """Also memory, once every model has answered."""

    def measure(running: Running) -> Figures:
        client = running.server.connect()
        if "Who is it for?" not in str(running.conversation(client)(OPENINGS[0])):
            sys.exit("The first answer was wrong.")
        first = running.server.cost()
        replies = [running.conversation(client)(text) for text in SMALL_TALK]
        if isinstance(running, ours.Running) and "generator" not in {each[0]["source"] for each in replies}:
            sys.exit("The generator did not answer.")
        whole = running.server.cost()
        for number in range(WARM_UP // 5):
            _transfer(running.conversation(client), number)
        running.server.settle()
        once, summed = running.server.megabytes()
        return {
            "Start to first answer, s": first.seconds,
            "The same, CPU s": first.cpu_seconds,
            "Start to four more answers, to small talk, s": whole.seconds,
            "Memory of all its processes, MB": once,
            "The same, with shared pages counted in each, MB": summed,
        }

    return bench.both("transfers", measure)


def workers(bench: Bench) -> tuple[Figures, Figures]:
    """The callers share the server's cores."""
    tests, warm_up, rates = bench.tests(), bench.examples("train.csv")[: 8 * WARM_UP], []
    for cores in (bench.cores[:1], bench.cores[:2]):
        pin(cores)
        with bench.parlance.serving("banking77", "--workers", len(cores)) as running:
            _crowd(running, warm_up)
            running.server.settle()
            rates.append(len(tests) / _crowd(running, tests))
    pin(bench.cores[:1])
    return {
        f"Parses a second from {CALLERS} callers, one worker on one core": rates[0],
        "Two workers on two cores": rates[1],
        "Two workers against one": rates[1] / rates[0],
    }, {}


def _crowd(running: Running, examples: Sequence[Example]) -> float:
    """Return the seconds that the callers took."""
    waiting: Iterator[Example] = iter(examples)

    def call(client: Client) -> None:
        for example in waiting:
            running.intent(client, example.text)

    clients, began = [running.server.connect() for _ in range(CALLERS)], perf_counter()
    with ThreadPoolExecutor(CALLERS) as pool:
        list(pool.map(call, clients))
    return perf_counter() - began


def _accuracy(running: Running, client: Client, tests: Sequence[Example]) -> float:
    return 100 * fmean(running.intent(client, example.text) == example.intent for example in tests)


def _transfer(say: Callable[[str], list[dict]], number: int) -> bool:
    """Five turns, with an amount that no other transfer has."""
    amount, payee = f"${1.01 + number / 100:.2f}", ("Sam", "Alice")[number % 2]
    texts = (OPENINGS[number % len(OPENINGS)], payee, amount, ("checking", "savings")[number % 3 % 2], "yes")
    *_, read_back, receipt = (" ".join(reply["text"] for reply in say(text)) for text in texts)
    return f"Send {amount} to {payee}" in read_back and f"Sent {amount} to {payee}" in receipt
