"""One HTTP connection. Uvicorn parses it; this adds limits on unfinished requests, and arrival times.

A "yes" confirms only a read-back that existed when the "yes" reached this machine, which may be long before
a process or a thread takes it up. That time comes from the kernel, so a client has no say in it.
"""

import asyncio
import re
import socket
import struct
import sys
import time
from dataclasses import dataclass
from typing import Any

from uvicorn import Config
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.server import ServerState

from parlance.web.addresses import RECEIVED_AT

HEAD_SECONDS = 15  # For a request line and its headers to arrive.
MAX_HEAD_BYTES = 64 * 1024
_UNREAD_MILLISECONDS = 60_000  # After which the kernel drops a caller that takes none of its response.
_UPGRADE_HEADER = re.compile(rb"\r\nupgrade:[^\r\n]*(?=\r\n)", re.IGNORECASE)
# From Linux's struct tcp_info: tcpi_last_data_sent, tcpi_last_data_recv and tcpi_bytes_received.
_TCP_INFO = struct.Struct("44x I 4x I 72x Q")
_KERNEL_TICK = 0.01  # The kernel's ages may be this much too high, which would date a prompt reply too early.


@dataclass(frozen=True, slots=True)
class SocketActivity:
    """Times are Unix timestamps."""

    last_sent: float  # Or when the connection was made, if nothing has been sent on it.
    last_received: float
    bytes_received: int


def socket_activity(connection: Any) -> SocketActivity:
    """Ask the kernel, which also knows of data that arrived while the connection waited to be accepted."""
    now = time.time()
    if sys.platform != "linux":
        return SocketActivity(now, now, 0)
    info = connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, _TCP_INFO.size)
    sent_ms, received_ms, count = _TCP_INFO.unpack(info.ljust(_TCP_INFO.size, b"\0"))
    return SocketActivity(now - _seconds(sent_ms), now - _seconds(received_ms), count)


def _seconds(milliseconds: int) -> float:
    return max(milliseconds / 1000 - _KERNEL_TICK, 0)


class HttpProtocol(HttpToolsProtocol):
    def __init__(self, config: Config, state: ServerState) -> None:
        super().__init__(config, state, app_state={})
        self.active_at = time.monotonic()  # When it was opened, or its latest request began.
        self._head_timer: asyncio.TimerHandle | None = None
        self._in_request = self._in_body = False
        self._completed: list[Any] = []  # The ASGI scopes of the requests that the current read completed.
        self._bytes_read = self._head_bytes = 0

    @property
    def is_working(self) -> bool:
        """Whether a whole request is waiting for its response."""
        is_unanswered = self.cycle is not None and not self.cycle.response_complete
        return bool(self.pipeline) or (is_unanswered and not self._in_body)

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._socket = transport.get_extra_info("socket")
        if sys.platform == "linux":
            self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNREAD_MILLISECONDS)
        self._earliest = socket_activity(self._socket).last_sent  # No unread request arrived before this.
        self._await_head()

    def connection_lost(self, exc: Exception | None) -> None:
        self._cancel_head_timer()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._bytes_read += len(data)
        self._head_bytes += len(data)
        super().data_received(data if self._in_body else _without_upgrade(data))
        if self._completed:
            self._stamp_completed()
        if self._head_bytes > MAX_HEAD_BYTES:  # Uvicorn would buffer a header of any size.
            self.send_400_response("The request's headers are too large.")
        elif self.cycle is None or self.cycle.response_complete:
            self._await_head()

    def eof_received(self) -> bool:  # type: ignore[override]
        """The caller has finished sending, but may still be reading."""
        if self.is_working:
            self.shutdown()  # Closes after the response.
            return True
        if self._in_body and not self.cycle.response_started:
            self.send_400_response("The request body is cut short.")
        return False

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._in_request, self.active_at = True, time.monotonic()

    def on_headers_complete(self) -> None:
        super().on_headers_complete()
        self.headers = []  # So that the trailers of a chunked body are not added to the request's headers.
        self._in_body, self._head_bytes = True, 0
        self._cancel_head_timer()

    def on_body(self, body: bytes) -> None:
        super().on_body(body)
        self._head_bytes = 0

    def on_message_complete(self) -> None:
        super().on_message_complete()
        self._in_request = self._in_body = False
        self._completed.append(self.scope)

    def _stamp_completed(self) -> None:
        """The kernel dates only the latest bytes. Earlier requests get the earliest possible time."""
        for scope in self._completed:
            scope[RECEIVED_AT] = self._earliest
        activity = socket_activity(self._socket)
        unread = activity.bytes_received - self._bytes_read
        if not self._in_request and unread <= len(b"\r\n") + 1:  # The kernel counts a FIN as one byte.
            self._completed[-1][RECEIVED_AT] = self._earliest = activity.last_received
        self._completed.clear()

    def _await_head(self) -> None:
        if self._head_timer is None:
            self._head_timer = self.loop.call_later(HEAD_SECONDS, self.transport.close)

    def _cancel_head_timer(self) -> None:
        if self._head_timer is not None:
            self._head_timer.cancel()
            self._head_timer = None


def _without_upgrade(data: bytes) -> bytes:
    """Java's HttpClient offers an upgrade to HTTP/2 by default, and httptools drops such a request's body."""
    head_end = data.find(b"\r\n\r\n")
    found = _UPGRADE_HEADER.search(data, 0, len(data) if head_end < 0 else head_end + 2)
    return data[: found.start()] + data[found.end() :] if found else data
