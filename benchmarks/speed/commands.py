"""The commands, each as a new process, in an order in which they all succeed."""

import os
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path

import click
import httpx
from caller import unsettled, waiting
from grown import BOT, FURTHER_LANGUAGES, Grown, fill_sheet, write_rows
from outside import Outside
from traffic import TEAMS
from watch import Failed, Watch

from parlance.cli.main import cli
from parlance.services.installation import Installation
from parlance.settings import Settings

COMMAND = Path(sys.executable).with_name("parlance")
FORCE = ("--force", "benchmark")


def all_commands() -> set[str]:
    context, found = click.Context(cli), set()
    for name in cli.list_commands(context):
        inner = getattr(cli.get_command(context, name), "commands", [""])
        found |= {f"parlance {name} {each}".strip() for each in inner}
    return found


@dataclass(frozen=True)
class Commands:
    watch: Watch
    bot: Grown
    folder: Path
    outside: Outside
    is_first: bool  # Some commands are timed on the first bot alone.
    remote: dict[str, str] = field(default_factory=dict)  # The variables that name a server and its key.

    def build(self, recipe: str, *, train_first: bool) -> bool:
        steps = [(f"train {BOT} --publish", "--recipe", recipe)]
        steps.insert(train_first, (f"import {BOT} --approve", *self.bot.write_additions(self.folder)))
        steps.insert(0, (f"init {BOT} --starter", f"bank-{self.bot.language}"))
        return all(self._one(*step) is not None for step in steps)

    def translate(self) -> None:
        """Only the draft gains the languages, since each would lengthen the training by as much again."""
        for code in FURTHER_LANGUAGES:
            self._one(f"translations add {BOT}", code)
        self._one(f"translations export {BOT}", "sheet.csv")
        fill_sheet(self.folder / "sheet.csv", "Also")
        self._one(f"translations import {BOT}", "sheet.csv", note=", nine in ten texts")

    def use(self) -> None:
        groups = [self._access, self._links] if self.is_first else []  # They read nothing that grows.
        for group in (*groups, self._listings, self._talking, self._drafts, self.pipeline, self._afterwards):
            with self.watch.going_on(f"Commands{group.__name__}"):
                group()

    def move(self, postgresql: str | None) -> None:
        self._one("backup", "backup.zip")
        self._one("restore --replace", "backup.zip")
        if postgresql:
            self._one("move-database", postgresql)

    def retrain(self, recipe: str) -> None:
        self._one(f"import {BOT}", self._one_row(), note=", one row, before a training")
        self._one(f"train {BOT}", "--recipe", recipe, note=", after an edit")
        self._one(f"check {BOT}", "--recipe", recipe)
        self._one(f"job start {BOT} --wait", "--recipe", recipe, note=", and a worker", beside="worker")
        if self.is_first:
            self._start("demo", "--starter", f"bank-{self.bot.language}")

    def cross_validate(self) -> None:
        self._one(f"evaluate {BOT} --version 1 --folds 2")

    def pipeline(self) -> None:
        """The commands that also work through a server."""
        rows = write_rows(self.folder / "test.jsonl", self.bot.examples[:500])
        self._one(f"versions {BOT} --history")
        self._one(f"evaluate {BOT}", rows, note=", 500 rows")
        self._one(f"export {BOT}", "exported")
        self._one(f"import {BOT}", "exported", note=", of that export")
        self._one(f"import {BOT}", self._one_row(), note=", one row")
        self._one(f"test {BOT} --strict")
        self._one(f"versions {BOT}")
        self._one(f"pack {BOT} 1", "version.zip")
        self._one("unpack", "version.zip", "--bot", BOT)
        if self.is_first:  # They take as long as `publish`, whose checks they run.
            self._one(f"diff {BOT} 2")
            self._one(f"canary start {BOT} 2 --share 10", *FORCE)
            self._one(f"canary stop {BOT}")
        self._one(f"publish {BOT} 2", *FORCE)
        self._one(f"rollback {BOT}")
        self._one(f"restore-draft {BOT} 1 --discard")

    def _listings(self) -> None:
        self._one("bots")
        for command in ("curves", "sentences", "audit", "hours", "translations missing"):
            self._one(f"{command} {BOT}")
        for group in ("task", "job", "queue", "team", "document", "connection"):
            self._one(f"{group} list {BOT}")
        self._one(f"conversations export {BOT}")
        self._one("doctor")

    def _links(self) -> None:
        url, settings = self.outside.url, self.outside.settings()
        self._one(f"connection set {BOT} core --url", f"{url}/core")
        for change in ("test", "secret", "remove"):
            self._one(f"connection {change} {BOT} core")
        self._one(f"identity trust {BOT}", "--jwks-url", f"{url}/keys", "--issuer", url)
        self._one(f"identity show {BOT}")
        self._one(f"identity remove {BOT} provider")
        self._one(f"channel add {BOT} telegram", "--token", settings["token"], "--api-url", url)
        self._one(f"channel list {BOT}")
        for change in ("status", "remove"):
            self._one(f"channel {change} {BOT} telegram")
        self._one(f"webhook add {BOT}", f"{url}/events")
        self._one(f"webhook remove {BOT}", self._one(f"webhook list {BOT}").splitlines()[1].split()[0])
        for change in ("set", "remove"):
            self._one(f"team {change} {BOT} timed")

    def _access(self) -> None:
        for listing in ("--help", "user list", "second-person", "language list", f"free-generation {BOT}"):
            self._one(listing)
        for group in ("host", "key", "origin"):
            self._one(f"{group} list {BOT}")
        self._one("language new it", "pack")
        self._one(f"key revoke {BOT}", (self._one(f"key create {BOT}") or "").strip())
        self._one("user create ada --no-password --no-admin")
        self._one("user password ada", lines=["only for this benchmark"] * 2)
        for change in (f"role ada {BOT} editor", "link ada", "sign-out ada", "remove ada"):
            self._one(f"user {change}")
        for change in ("origin allow", "origin remove", "host allow", "host remove"):
            self._one(f"{change} {BOT}", self.outside.url)
        self._one(f"identity create {BOT}")

    def _talking(self) -> None:
        bot = self.bot
        self._start("serve")
        self._one(f"parse {BOT}", lines=[bot.message(0)])
        self._one(f"parse {BOT}", lines=map(bot.message, range(1000)), note=", 1,000 lines")
        self._one(f"suggest {BOT}", lines=[bot.small_talk])
        self._one(f"chat {BOT} --customer demo", lines=bot.transfer * 20, note=", 100 turns")
        with closing(Installation(Settings())) as installation:
            conversation, key = waiting(installation, bot), unsettled(installation, bot)
        self._one(f"queue show {BOT}", conversation)
        self._one(f"queue transfer {BOT}", conversation, TEAMS[0])
        self._one(f"queue release {BOT}", conversation)
        self._one(f"queue settle {BOT}", key, "done")
        for change in (
            f"export {BOT} --customer demo",
            f"erase {BOT} --customer demo",
            f"retention {BOT} 30",
        ):
            self._one(f"privacy {change}")
        self._one("privacy scrub")

    def _drafts(self) -> None:
        passage = self._one(f"document show {BOT}", "page-0.md")[1:].partition(",")[0]
        self._one(f"withdraw {BOT}", passage, note=", a passage")
        self._one(f"document reinstate {BOT}", passage)
        self._one(f"document remove {BOT}", "page-0.md")
        self._one(f"translations remove {BOT} --yes", FURTHER_LANGUAGES[-1])
        with closing(Installation(Settings())) as installation:
            sentence = next(installation.approvals.sentences(BOT, approved=True))
        self._one(f"withdraw {BOT}", sentence.id)
        self._one(f"approve {BOT}", sentence.id)
        self._one(f"approve {BOT} --all")
        self._one(f"job start {BOT}")
        self._one(f"job cancel {BOT}")

    def _afterwards(self) -> None:
        for state in ("off", "on"):
            self._one(f"task {state} {BOT} pay_bill")
        self._one(f"prune {BOT} 2")
        self._one("import copy", "exported", note=", of an export, as a new bot")

    def _one_row(self) -> Path:
        return write_rows(self.folder / "one.jsonl", [self.bot.examples[0] | {"text": "qwerty"}])

    def _one(self, words: str, *more: object, lines: Iterable[str] = (), note="", beside="") -> str | None:
        """Return what it printed. `more` is left out of the row's name."""
        command, typed = [COMMAND, *words.split(), *map(str, more)], "".join(f"{line}\n" for line in lines)

        def run(number: int) -> str:
            # Without a terminal, it reads a password from `typed`.
            options = {"input": typed, "cwd": self.folder, "start_new_session": "password" in words}
            with self._running(beside) if beside else nullcontext():
                done = subprocess.run(
                    command, capture_output=True, text=True, env=os.environ | self.remote, **options
                )
            if done.returncode:
                raise Failed(done.stderr[-300:])
            self._reach(words, beside)
            return done.stdout

        return self.watch.time(f"`parlance {words}`{note}{', remotely' * bool(self.remote)}", run)

    def _start(self, name: str, *more: str) -> None:
        def start(number: int) -> None:
            with self._running(name, "--port", "0", *more) as server:
                words = (word for line in server.stdout for word in line.split())
                if not (url := next((word for word in words if word.startswith("http://")), None)):
                    raise Failed("It printed no address.")
                with httpx.Client(base_url=url, timeout=600, trust_env=False) as client:
                    while client.get("/readyz").is_error:
                        time.sleep(0.05)
            self._reach(name)

        self.watch.time(f"`parlance {name}`, until it is ready and has stopped", start)

    @contextmanager
    def _running(self, *words: str) -> Iterator[subprocess.Popen]:
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with subprocess.Popen([COMMAND, *words], text=True, **pipes) as process:
            try:
                yield process
            finally:
                process.terminate()

    def _reach(self, *commands: str) -> None:
        self.watch.reached += (" ".join(["parlance", *each.split()[:n]]) for each in commands for n in (1, 2))
