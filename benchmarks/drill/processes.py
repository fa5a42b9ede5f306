"""Parlance's own commands as processes that can be killed and started again. Linux only."""

import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import TypeVar

COMMAND = str(Path(sys.executable).with_name("parlance"))
PATIENCE = 120
Found = TypeVar("Found")


class Failed(Exception):
    """Something that the drill waits for or relies on did not happen."""


def wait_for(what: str, condition: Callable[[], Found], every: float = 0.05) -> Found:
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        if time.monotonic() > deadline:
            raise Failed(f"Waited {PATIENCE} s for {what}.")
        time.sleep(every)
    return found


def children(pid: int) -> list[int]:
    found = []
    with suppress(OSError):
        for thread in Path(f"/proc/{pid}/task").iterdir():
            with suppress(OSError):
                found += map(int, (thread / "children").read_text().split())
    return found


class Process:
    def __init__(self, log: Path, environment: dict[str, str], *arguments: str) -> None:
        self.log, self.environment, self._arguments = log, environment, arguments
        self._process: subprocess.Popen | None = None
        with log.open("ab") as file:  # Through a pipe, so that the log outlasts a full disk.
            self._logger = subprocess.Popen(["cat"], stdin=subprocess.PIPE, stdout=file)

    def start(self) -> None:
        self._process = subprocess.Popen(
            [COMMAND, *self._arguments],
            env=self.environment,
            stdout=self._logger.stdin,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )

    @property
    def pids(self) -> list[int]:
        """Its own, then its children's."""
        return [self._process.pid, *children(self._process.pid)]

    def kill(self) -> None:
        if self._process and self._process.returncode is None:
            os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()

    def kill_children(self) -> None:
        for pid in self.pids[1:]:
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)

    def stop(self) -> int:
        self._process.terminate()
        return self._process.wait(PATIENCE)

    def close(self) -> None:
        self.kill()
        self._logger.communicate()


class Server(Process):
    def __init__(self, log: Path, environment: dict[str, str], *options: str) -> None:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        super().__init__(log, environment, "serve", "--port", str(self.port), "--no-worker", *options)

    def call(self, path: str, token: str = "", body: bytes | None = None) -> tuple[int, bytes]:
        """The status is 0 if nothing listened, and -1 if the connection broke."""
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as connection:
            try:
                headers = {"Authorization": f"Bearer {token}"}
                connection.request("GET" if body is None else "POST", path, body, headers)
                response = connection.getresponse()
                return response.status, response.read()
            except ConnectionRefusedError:
                return 0, b""
            except (OSError, HTTPException):
                return -1, b""

    def wait_until_ready(self) -> None:
        wait_for("a server to be ready", lambda: self._process.poll() or self.call("/readyz")[0] == 200)
        if self._process.returncode:
            raise Failed(f"A server ended by itself. See {self.log}.")

    def megabytes(self) -> float:
        pages = sum(int(Path(f"/proc/{pid}/statm").read_text().split()[1]) for pid in self.pids[1:])
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6
