"""One of a server's processes: a gunicorn worker that accepts connections and runs their event loop."""

import asyncio
import logging
import mmap
import os
import socket
import sys
import time
from collections.abc import Collection
from contextlib import suppress
from email.utils import formatdate

import uvloop
from gunicorn.workers.base import Worker
from uvicorn import Config
from uvicorn.server import ServerState

from parlance.errors import ParlanceError
from parlance.store.database import StoreError
from parlance.web.gateway import Gateway
from parlance.web.protocol import HttpProtocol

KEEP_ALIVE_SECONDS = 75  # Longer than a proxy's usual 60 s, so that the proxy closes first.
_TICK_SECONDS = 0.1
_RETRY_SECONDS = 2
_YIELD_SECONDS = 0.002
_ACCEPTS_AT_ONCE = 64
_MAX_WORKERS = 256

log = logging.getLogger(__name__)


class ConnectionCounts:
    """How many connections each worker has, in shared memory. Make it before forking.

    A proxy opens its connections in a burst and then keeps them, so one worker could get them all.
    """

    def __init__(self) -> None:
        # Each entry is a worker's count plus one, so that 0 can mean that there is no such worker.
        self._counts = memoryview(mmap.mmap(-1, 4 * _MAX_WORKERS)).cast("i")

    def free_index(self, taken: Collection[int]) -> int:
        return min(set(range(_MAX_WORKERS)).difference(taken), default=0)

    def set(self, index: int, connections: int) -> None:
        self._counts[index] = connections + 1

    def remove(self, index: int) -> None:
        self._counts[index] = 0

    def another_has_fewer(self, index: int) -> bool:
        return min(filter(None, self._counts), default=0) < self._counts[index]


class HttpWorker(Worker):  # type: ignore[misc]
    # The server sets these before the fork.
    counts: ConnectionCounts
    index: int
    max_connections: int

    # Gunicorn abandons running requests at Ctrl+C, and one of them may be moving money.
    handle_quit = Worker.handle_exit

    def load_wsgi(self) -> None:
        """Wait for a database that is away: gunicorn ends the whole server if one worker fails to start."""
        while self._should_run():
            try:
                super().load_wsgi()
            except StoreError as error:
                log.error("A worker is waiting to start. %s", error)
                self.notify()
                time.sleep(_RETRY_SECONDS)
            except ParlanceError as error:
                log.error("A worker cannot start. %s", error)
                raise
            else:
                return
        sys.exit()

    def run(self) -> None:
        self._config = Config(
            Gateway(self.wsgi),
            interface="asgi3",
            ws="none",
            lifespan="off",
            log_config=None,
            access_log=False,
            proxy_headers=False,  # The app decides which proxies to believe.
            timeout_keep_alive=KEEP_ALIVE_SECONDS,
        )
        self._state = ServerState()
        self._opening: set[asyncio.Task[None]] = set()
        uvloop.run(self._serve(self.sockets[0].sock))

    def _should_run(self) -> bool:
        return bool(self.alive and os.getppid() == self.ppid)

    async def _serve(self, listener: socket.socket) -> None:
        listener.setblocking(False)
        accepting = asyncio.create_task(self._accept(listener))
        while self._should_run() and not accepting.done():
            self._state.default_headers = [(b"date", formatdate(usegmt=True).encode())]
            self._publish_count()
            await self._tick()
        accepting.cancel()
        with suppress(asyncio.CancelledError):
            await accepting
        listener.close()  # New callers are refused, and do not wait for an answer that would never come.
        self.counts.remove(self.index)
        deadline = time.monotonic() + self.cfg.graceful_timeout
        while (self._state.tasks or self._state.connections or self._opening) and time.monotonic() < deadline:
            await self._tick()
            for connection in list(self._state.connections):
                connection.shutdown()  # Closes an idle one now, and a busy one after its response.

    async def _tick(self) -> None:
        self.notify()
        await asyncio.sleep(_TICK_SECONDS)

    async def _accept(self, listener: socket.socket) -> None:
        loop, readable = asyncio.get_running_loop(), asyncio.Event()
        while True:
            loop.add_reader(listener.fileno(), readable.set)
            try:
                await readable.wait()
            finally:
                loop.remove_reader(listener.fileno())
                readable.clear()
            if self.counts.another_has_fewer(self.index):
                await asyncio.sleep(_YIELD_SECONDS)  # Let that one accept first.
            try:
                self._accept_waiting(listener)
            except (BlockingIOError, ConnectionError):
                pass
            except OSError as error:
                log.error("Cannot accept a connection. %s", error)
                await asyncio.sleep(_RETRY_SECONDS)

    def _accept_waiting(self, listener: socket.socket) -> None:
        for _ in range(_ACCEPTS_AT_ONCE):
            accepted, _ = listener.accept()
            if self._connection_count() >= self.max_connections and not self._close_longest_idle():
                accepted.close()
                continue
            opening = asyncio.create_task(self._open(accepted))
            self._opening.add(opening)
            opening.add_done_callback(self._opening.discard)
            self._publish_count()
            if self.counts.another_has_fewer(self.index):
                return

    async def _open(self, accepted: socket.socket) -> None:
        with suppress(OSError):  # The caller has already gone.
            await asyncio.get_running_loop().connect_accepted_socket(
                lambda: HttpProtocol(self._config, self._state), accepted
            )

    def _close_longest_idle(self) -> bool:
        """Make room, so that idle connections and unfinished requests cannot lock new callers out."""
        idle = (c for c in self._state.connections if isinstance(c, HttpProtocol) and not c.is_working)
        if oldest := min(idle, key=lambda connection: connection.active_at, default=None):
            self._state.connections.discard(oldest)
            oldest.transport.abort()
        return oldest is not None

    def _connection_count(self) -> int:
        return len(self._state.connections) + len(self._opening)

    def _publish_count(self) -> None:
        self.counts.set(self.index, self._connection_count())
