"""Parlance, through its commands and its HTTP API, with the default recipe and SQLite."""

import compileall
import json
import shutil
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from uuid import uuid4

from machine import Client, Cost, Program, Server

import parlance
from parlance import resources
from parlance.bot.definition import Example
from parlance.bundle.recipe import load_recipe
from parlance.encoder.sources import converted_parts
from parlance.services.installation import Installation
from parlance.services.permissions.identity import sample_customer
from parlance.settings import Settings

BOT = "bot"


class Parlance:
    name = "Parlance"

    def __init__(self, work: Path) -> None:
        self._folder, self._cache = work / "parlance", Settings(home=work).encoder_cache

    def install(self) -> None:
        """What happens once for a machine: compiling, as pip does, and fetching the encoder."""
        compileall.compile_dir(Path(parlance.__file__).parent, quiet=1)
        compileall.compile_dir(resources.folder("migrations"), quiet=1)
        converted_parts(load_recipe("default").encoders["en"], self._cache)

    def has(self, model: str) -> bool:
        return (self._folder / model).exists()

    def train_intents(self, model: str, examples: Sequence[Example]) -> Cost:
        """The cost of importing, training and publishing."""
        self._folder.mkdir(parents=True, exist_ok=True)
        rows = (json.dumps({"text": example.text, "intent": example.intent}) + "\n" for example in examples)
        (file := self._folder / f"{model}.jsonl").write_text("".join(rows))
        return self._train(model, "import", BOT, file)

    def train_transfers(self, model: str) -> None:
        self._train(model, "init", BOT, "--starter", "bank-en")

    @contextmanager
    def serving(self, model: str, *options: object) -> Iterator["Running"]:
        """As `parlance serve` comes, with its job worker and its log, on a fresh copy of the data folder."""
        home = self._empty("serving")
        shutil.copytree(self._folder / model, home)
        with closing(Installation(Settings(home=home, database_url=None))) as installation:
            key = installation.access.create_key(BOT, by="benchmark")
            with self._program(home).serving("serve", "--host", "127.0.0.1", *options) as server:
                yield Running(server, installation, key)

    def _train(self, model: str, *first: object) -> Cost:
        program = self._program(home := self._empty("training"))
        home.mkdir(parents=True)
        costs = program.run(*first), program.run("train", BOT, "--publish")
        home.rename(self._empty(model))
        return Cost(sum(cost.seconds for cost in costs), sum(cost.cpu_seconds for cost in costs))

    def _program(self, home: Path) -> Program:
        database = f"sqlite:///{home / 'parlance.db'}"  # Never one that the environment names.
        settings = {"HOME": home, "CACHE": self._cache, "DATABASE_URL": database}
        environment = {f"PARLANCE_{name}": str(value) for name, value in settings.items()}
        return Program(Path(sys.executable).with_name("parlance"), self._folder, environment)

    def _empty(self, name: str) -> Path:
        shutil.rmtree(folder := self._folder / name, ignore_errors=True)
        return folder


@dataclass(frozen=True)
class Running:
    server: Server
    installation: Installation
    key: str

    def intent(self, client: Client, text: str) -> str:
        """The best-ranked intent, however unsure."""
        return client.post(f"/api/v1/bots/{BOT}/parse", {"text": text}, self.key)["ranking"][0]["intent"]

    def conversation(self, client: Client) -> Callable[[str], list[dict]]:
        started = client.post(f"/api/v1/bots/{BOT}/conversations", {}, self.key)
        id, token = started["id"], started["token"]
        # No request can claim to be the sample bank's customer.
        self.installation.conversations.sign_in(BOT, id, token, sample_customer())
        path = f"/api/v1/bots/{BOT}/conversations/{id}/messages"
        return lambda text: client.post(path, {"text": text, "message_id": uuid4().hex}, token)["replies"]
