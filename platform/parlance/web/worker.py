"""One of a server's processes: gunicorn's threaded worker, and where ours differs from it."""

import logging
import select
import socket
import sys
import time
from contextlib import suppress

from gunicorn.http.message import Request
from gunicorn.util import close_graceful
from gunicorn.workers.gthread import TConn, ThreadWorker

from parlance.errors import ParlanceError
from parlance.store.database import StoreError
from parlance.web.balance import Balance

THREADS = 64  # Started on demand. A turn that waits for the bank holds one.
_LINGER_MILLISECONDS = 50
_RETRY_SECONDS = 2
_CORK: int | None = getattr(socket, "TCP_CORK", None)  # Linux has it.

log = logging.getLogger(__name__)


class Worker(ThreadWorker):  # type: ignore[misc]
    balance: Balance
    place: int

    # Gunicorn abandons running requests at Ctrl+C, and one of them may be moving money.
    handle_quit = ThreadWorker.handle_exit

    def init_process(self) -> None:
        # A request reads some thirty settings, each otherwise through a failed look-up and two calls.
        self.cfg.__dict__.update({name: setting.get() for name, setting in self.cfg.settings.items()})
        super().init_process()

    def load_wsgi(self) -> None:
        """Wait for a database that is away: gunicorn ends the whole server if one worker fails to start."""
        while self.alive and self.is_parent_alive():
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

    def wait_for_and_dispatch_events(self, timeout: float) -> None:
        self.balance.note(self.place, self.nr_conns)
        super().wait_for_and_dispatch_events(timeout)

    def accept(self, listener: socket.socket) -> None:
        self.balance.give_way(self.place)
        super().accept(listener)

    def set_accept_enabled(self, enabled: bool) -> None:
        """While turns finish, refuse new callers, who would otherwise wait for an answer that never comes."""
        super().set_accept_enabled(enabled)
        if not enabled and not self.alive:
            for listener in self.sockets:
                listener.close()

    def handle(self, conn: TConn) -> object:
        """On a request thread. True gives the connection back to the main thread, and False ends it."""
        while (kept := super().handle(conn)) is True and self._asks_again(conn):
            pass
        if kept is False:
            # The main thread would wait up to 2 s for the caller to hang up, and everybody with it.
            with suppress(OSError):
                close_graceful(conn.sock.dup())
                conn.sock.shutdown(socket.SHUT_RDWR)
        return kept

    def handle_request(self, req: Request, conn: TConn) -> object:
        """Send an answer's head and body in one packet, which wakes the caller once."""
        if _CORK is None or req._expected_100_continue:  # That interim answer must not be held back.
            return super().handle_request(req, conn)
        conn.sock.setsockopt(socket.IPPROTO_TCP, _CORK, 1)
        kept = super().handle_request(req, conn)  # If it raises, the connection is closed, which flushes it.
        conn.sock.setsockopt(socket.IPPROTO_TCP, _CORK, 0)
        return kept

    def _asks_again(self, conn: TConn) -> bool:
        """While threads are plenty, a busy connection keeps its own, which spares it two hand-overs."""
        in_threads = self.nr_conns - len(self.keepalived_conns) - len(self.pending_conns)
        if in_threads > THREADS // 2 or conn.parser.unreader.buf.getvalue():
            return False
        waiting = select.poll()
        waiting.register(conn.sock, select.POLLIN)
        return bool(waiting.poll(_LINGER_MILLISECONDS))
