"""Rasa Open Source: installing it, training it on its default configuration, and talking to it."""

import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from uuid import uuid4

import yaml
from machine import Client, Cost, Program, Server

from parlance.bot.definition import Example

VERSION = "3.6.21"
FORM_EPOCHS = 30  # Enough for its five intents. Speed does not depend on it.
_DEFAULTS = "lib/python3.10/site-packages/rasa/engine/recipes/config_files/default_config.yml"
_QUIET = {"RASA_TELEMETRY_ENABLED": "false", "RASA_MAX_CACHE_SIZE": "0", "CUDA_VISIBLE_DEVICES": ""}


class Rasa:
    name = f"Rasa {VERSION}"

    def __init__(self, work: Path) -> None:
        self._prefix, self._models = work / "rasa-env", work / "rasa" / "models"
        # With a HOME of its own, so that it neither reads nor writes the user's Rasa settings.
        environment = {**_QUIET, "HOME": str(work / "rasa")}
        self._program = Program(self._prefix / "bin" / "rasa", work / "rasa", environment)

    def install(self) -> None:
        if self._program.executable.exists():
            return
        if not shutil.which("micromamba"):
            sys.exit("Rasa needs Python 3.10. Put micromamba on PATH, to fetch it from conda-forge.")
        python, channel = self._prefix / "bin" / "python", ("--override-channels", "-c", "conda-forge")
        for command in (
            ("micromamba", "create", "-y", "-q", "-p", self._prefix, *channel, "python=3.10"),
            (python, "-m", "pip", "install", "-q", "uv"),
            (python, "-m", "uv", "pip", "install", "-q", "--python", python, f"rasa=={VERSION}"),
            # pip would do this itself. Without it, the first start would be timed compiling.
            (python, "-m", "compileall", "-qq", "-j0", self._prefix / "lib" / "python3.10" / "site-packages"),
        ):
            subprocess.run(command, stdout=sys.stderr, check="compileall" not in command)

    def has(self, model: str) -> bool:
        return (self._models / f"{model}.tar.gz").exists()

    def train_intents(self, model: str, examples: Sequence[Example], epochs: int) -> Cost:
        rows: dict[str, list[dict[str, str]]] = {}
        for example in examples:
            rows.setdefault(str(example.intent), []).append({"text": example.text})
        nlu = [{"intent": intent, "examples": texts} for intent, texts in rows.items()]
        data = self._write(f"{model}.yml", {"version": "3.1", "nlu": nlu})
        return self._train(model, epochs, "nlu", "--nlu", data)

    def train_transfers(self, model: str) -> None:
        bot = Path(__file__).resolve().with_name("form_bot")
        self._train(model, FORM_EPOCHS, "--domain", bot / "domain.yml", "--data", bot / "data.yml")

    @contextmanager
    def serving(self, model: str) -> Iterator["Running"]:
        options = ("--enable-api", "--interface", "127.0.0.1", "--model", self._models / f"{model}.tar.gz")
        with self._program.serving("run", *options) as server:
            yield Running(server)

    def _train(self, model: str, epochs: int, *arguments: object) -> Cost:
        config = yaml.safe_load((self._prefix / _DEFAULTS).read_text())
        for component in (*config["pipeline"], *config["policies"]):
            if "epochs" in component:
                component["epochs"] = epochs
        file = self._write("config.yml", config | {"assistant_id": "versus"})
        return self._program.run(
            "train", *arguments, "--config", file, "--out", self._models, "--fixed-model-name", model
        )

    def _write(self, name: str, content: object) -> Path:
        self._program.folder.mkdir(parents=True, exist_ok=True)
        (file := self._program.folder / name).write_text(
            yaml.safe_dump(content, sort_keys=False, width=10**6)
        )
        return file


@dataclass(frozen=True)
class Running:
    server: Server

    def intent(self, client: Client, text: str) -> str:
        """The best-ranked intent, however unsure."""
        ranking = client.post("/model/parse", {"text": text})["intent_ranking"]
        return next(entry["name"] for entry in ranking if entry["name"] != "nlu_fallback")

    def conversation(self, client: Client) -> Callable[[str], list[dict]]:
        sender = uuid4().hex
        return lambda text: client.post("/webhooks/rest/webhook", {"sender": sender, "message": text})
