"""One installation under the drill: its database, two servers, a training worker and the bank."""

import json
import os
import secrets
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import jwt
from bank import Bank
from bots import BOT, add_editions
from processes import COMMAND, PATIENCE, Failed, Process, Server

from parlance.services.installation import Installation
from parlance.services.permissions.access import SCOPES
from parlance.settings import Settings
from postgres_server import throwaway_postgres

API = f"/api/v1/bots/{BOT}"


class Stage:
    def __init__(self, database: str, folder: Path, trained: Path, cache: Path, stack: ExitStack) -> None:
        self.database, self.folder, self.failures = database, folder, 0
        home = shutil.copytree(trained, folder / "home")
        self.state_key = secrets.token_urlsafe(32)
        self.environment = {n: v for n, v in os.environ.items() if not n.startswith("PARLANCE_")} | {
            "PARLANCE_HOME": str(home),
            "PARLANCE_CACHE": str(cache),
            "PARLANCE_STATE_KEY": self.state_key,
        }
        self.postgres = url = None
        if database == "postgresql":
            self.postgres = stack.enter_context(throwaway_postgres(durable=True))
            self.command("move-database", url := self.postgres.create("parlance"))
            shutil.rmtree(home)
            self.environment["PARLANCE_DATABASE_URL"] = url

        self.bank = stack.enter_context(Bank())
        stack.callback(self.bank.shutdown)
        self.installation = Installation(
            Settings(home=home, database_url=url, cache=cache, state_key=self.state_key)
        )
        stack.callback(self.installation.close)
        add_editions(self.installation, self.bank.url)
        self.key = self.installation.access.create_key(BOT, scopes=SCOPES, by="drill")
        self.identity_secret = self.installation.connections.create_identity_secret(BOT, by="drill")
        self.tokens: list[str] = []  # Of every conversation and customer.

        def started(kind: type[Process], name: str, *arguments: str) -> Process:
            # On PostgreSQL they share no folder, as if each had a machine.
            own = {"PARLANCE_HOME": str(folder / name)} if url else {}
            process = kind(folder / f"{name}.log", self.environment | own, *arguments)
            stack.enter_context(closing(process)).start()
            return process

        self.servers = [started(Server, "server-a"), started(Server, "server-b")]
        self.worker = started(Process, "worker", "worker")
        self.processes = [*self.servers, self.worker]
        self.wait_until_ready()

    def wait_until_ready(self) -> None:
        for server in self.servers:
            server.wait_until_ready()

    def command(self, *arguments: object, fails: bool = False) -> str:
        run = [COMMAND, *map(str, arguments)]
        done = subprocess.run(run, env=self.environment, capture_output=True, text=True, timeout=PATIENCE)
        if bool(done.returncode) != fails or "Traceback" in done.stderr:
            raise Failed(f"'parlance {arguments[0]}' ended with {done.returncode}: {done.stderr}")
        return done.stdout + done.stderr

    def ask(self, server: Server, path: str, token: str, body: dict | None = None) -> dict:
        """Make a call that has to succeed."""
        status, answer = server.call(API + path, token, None if body is None else json.dumps(body).encode())
        if status != 200:
            raise Failed(f"{path} answered {status}: {answer.decode()}")
        return json.loads(answer)

    def identity(self, customer: str) -> str:
        return jwt.encode({"sub": customer, "aud": BOT, "exp": time.time() + 7200}, self.identity_secret)

    def start_conversation(self, customer: str) -> tuple[str, str]:
        identity = self.identity(customer)
        server = self.servers[len(self.tokens) // 2 % 2]
        started = self.ask(server, "/conversations", self.key, {"identity": identity})
        self.tokens += identity, started["token"]
        return started["id"], started["token"]

    def logs(self) -> str:
        return "".join(process.log.read_text() for process in self.processes)

    def report(self, holds: bool | None, finding: str) -> None:
        """None is a measurement, which neither passes nor fails."""
        self.failures += holds is not None and not holds
        verdict = "" if holds is None else "ok" if holds else "FAILED"
        print(f"{self.database:<11}{verdict:<8}{finding}", flush=True)


@contextmanager
def staged(database: str, folder: Path, trained: Path, cache: Path) -> Iterator[Stage]:
    with ExitStack() as stack:
        yield Stage(database, folder, trained, cache, stack)
