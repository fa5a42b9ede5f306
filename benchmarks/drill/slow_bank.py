"""One process under a slow bank, waiting widgets, unfinished requests and a frozen database."""

import asyncio
import json
import os
import resource
import signal
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from pathlib import Path

from bots import BOT, slow_edition
from processes import Server, children, wait_for
from stage import API, Stage

from parlance.connectors.back_ends import FAULTS_TO_OPEN
from parlance.connectors.deadlines import TURN_SECONDS
from parlance.web.gateway import BODY_SECONDS
from parlance.web.protocol import HEAD_SECONDS

BANK_SECONDS = 20
POLL_SECONDS = 2  # The widget's fastest pace.
WIDGETS_AN_ADDRESS = 100  # As many as the default limits let one address put in the queue.
ORIGIN = "https://www.example.com"
SAMPLES = 300  # Of each latency.


@dataclass
class Caller:
    """One kept connection. It costs far less than an HTTP library, and shares the cores with the server."""

    port: int
    address: str = ""
    path: str = ""
    token: str = ""
    streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def call(self, path: str, body: dict | None = None, token: str = "") -> tuple[int, dict]:
        self.streams = self.streams or await asyncio.open_connection("127.0.0.1", self.port)
        (reader, writer), data = self.streams, "" if body is None else json.dumps(body)
        head = [f"{'GET' if body is None else 'POST'} {path} HTTP/1.1", "Host: drill"]
        head += [f"Authorization: Bearer {token}"] if token else []
        head += [f"Origin: {ORIGIN}", f"X-Forwarded-For: {self.address}"] if self.address else []
        writer.write("\r\n".join([*head, f"Content-Length: {len(data)}", "", data]).encode())
        answered = (await reader.readuntil(b"\r\n\r\n")).lower()
        length = int(answered.partition(b"content-length:")[2].split()[0])
        return int(answered.split()[1]), json.loads(await reader.readexactly(length))

    async def start(self, key: str = "", **body: str) -> "Caller":
        _, started = await self.call(f"{API}/conversations", body, key)
        self.path, self.token = f"{API}/conversations/{started['id']}/messages", started["token"]
        return self

    async def say(self, text: str, **fields: str) -> tuple[int, dict]:
        return await self.call(self.path, {"text": text, **fields}, self.token)

    def close(self) -> None:
        """The next call connects again."""
        if self.streams:
            self.streams[1].close()
        self.streams = None


@dataclass
class SlowBank:
    """Holds transfers for `BANK_SECONDS`, or trickles an answer without end."""

    stage: Stage
    trickles: bool = False
    open_calls: int = 0

    async def handle(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        head = (await reader.readuntil(b"\r\n\r\n")).lower()
        call = json.loads(await reader.readexactly(int(head.partition(b"content-length:")[2].split()[0])))
        answer = json.dumps(self.stage.bank.answer(call)).encode()
        writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        if call["action"] == "transfer_money":
            self.open_calls += 1
            for _ in range(3 * BANK_SECONDS if self.trickles else 0):
                if not reader.at_eof():
                    writer.write(b" ")
                    await asyncio.sleep(1)
            await asyncio.sleep(0 if self.trickles else BANK_SECONDS)
            self.open_calls -= 1
        writer.write(answer)
        writer.close()


def slow_bank(stage: Stage, customers: int, widgets: int) -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    stage.installation.access.allow_origin(BOT, ORIGIN, by="drill")
    environment = stage.servers[0].environment | {"PARLANCE_MAX_WAITING_TURNS": str(customers)}
    with closing(Server(stage.folder / "server-slow.log", environment, "--proxies", "1")) as server:
        asyncio.run(_play(stage, server, customers, widgets))
        if stage.postgres:
            _freeze_database(stage, server)
        server.stop()


async def _play(stage: Stage, server: Server, customers: int, widgets: int) -> None:
    bank = SlowBank(stage)
    async with await asyncio.start_server(bank.handle, "127.0.0.1", 0, backlog=4096) as listening:
        with slow_edition(stage.installation, f"http://127.0.0.1:{listening.sockets[0].getsockname()[1]}"):
            server.start()
            server.wait_until_ready()
            await _latencies(stage, server)  # Warms the process up.
            idle = await _latencies(stage, server)
            await _waiting_customers(stage, server, bank, customers, idle)
            await _waiting_widgets(stage, server, widgets, idle)
            await _unfinished_requests(stage, server, widgets, idle)
            await _trickling_bank(stage, server, bank)


async def _latencies(stage: Stage, server: Server) -> dict[str, float]:
    """The 99th percentile, in milliseconds, of a turn that calls nothing and of the health check."""
    caller = await Caller(server.port).start(stage.key)
    requests = {
        "turns": lambda: caller.say("what are your opening hours?"),
        "/healthz": lambda: caller.call("/healthz"),
    }
    seconds: dict[str, list[float]] = {name: [] for name in requests}
    give_up = time.monotonic() + BANK_SECONDS / 3  # So that all samples fall within the load.
    while len(seconds["turns"]) < SAMPLES and time.monotonic() < give_up:
        for name, request in requests.items():
            began = time.perf_counter()
            status, _ = await request()
            seconds[name].append(time.perf_counter() - began if status == 200 else float("inf"))
    caller.close()
    return {name: 1000 * sorted(each)[int(0.99 * len(each))] for name, each in seconds.items()}


def _compared(loaded: dict[str, float], idle: dict[str, float]) -> str:
    return ", ".join(f"p99 of {name} {loaded[name]:.1f} ms (idle {idle[name]:.1f})" for name in idle)


async def _at_read_backs(stage: Stage, server: Server, name: str, count: int) -> list[Caller]:
    callers = []
    for n in range(count):
        callers.append(await Caller(server.port).start(stage.key, identity=stage.identity(f"{name}-{n}")))
        await callers[-1].say("send $5 to Sam from checking")
        callers[-1].close()
    return callers


def _outcome(answer: tuple[int, dict]) -> str:
    status, turn = answer
    return " ".join(action["status"] for action in turn["actions"]) if status == 200 else str(status)


async def _waiting_customers(
    stage: Stage, server: Server, bank: SlowBank, count: int, idle: dict[str, float]
) -> None:
    *callers, extra = await _at_read_backs(stage, server, "slow", count + 1)
    began = time.monotonic()
    answers = [asyncio.create_task(caller.say("yes")) for caller in callers]
    while bank.open_calls < count and not any(answer.done() for answer in answers):
        await asyncio.sleep(0.05)
    waiting, reached, threads = bank.open_calls, time.monotonic(), _threads(server)
    refused = await extra.say("yes")
    refused_after = time.monotonic() - reached
    loaded = await _latencies(stage, server)
    megabytes, outcomes = server.megabytes(), Counter(map(_outcome, await asyncio.gather(*answers)))
    paid = Counter(entry.customer for entry in stage.bank.ledger if entry.customer.startswith("slow-"))
    stage.report(
        waiting == count and outcomes == {"done": count} and list(paid.values()) == [1] * count,
        f"{waiting:,} of {count:,} customers waited at once on a {BANK_SECONDS} s bank: {dict(outcomes)}, "
        f"{paid.total():,} payments by {len(paid):,}; all had reached it in {reached - began:.1f} s; "
        f"{threads:,} threads, {megabytes:,.0f} MB",
    )
    stage.report(
        all(loaded[name] <= 2 * idle[name] for name in idle), f"Meanwhile, {_compared(loaded, idle)}"
    )
    unsettled = (await extra.call(extra.path, token=extra.token))[1]["unsettled"]
    stage.report(
        refused[0] == 503 and f"slow-{count}" not in paid and not unsettled and refused_after < 1,
        f"One more than the cap got {refused[0]} in {1000 * refused_after:.0f} ms",
    )
    for caller in (*callers, extra):
        caller.close()


async def _waiting_widgets(stage: Stage, server: Server, count: int, idle: dict[str, float]) -> None:
    callers, queued = [], 0
    for n in range(count):
        callers.append(await Caller(server.port, f"192.0.2.{n // WIDGETS_AN_ADDRESS}:{1024 + n}").start())
        queued += (await callers[-1].say("I want to talk to a person"))[1].get("hand_off") == "waiting"
        callers[-1].close()
        callers[-1].address = "192.0.2.0"  # They all poll from one address.
    async with _polling(callers) as statuses:
        began = time.monotonic()
        await asyncio.sleep(3 * POLL_SECONDS)
        loaded = await _latencies(stage, server)
        victim = await Caller(server.port, "192.0.2.0").start()
        status, _ = await victim.say("my card was stolen")
        victim.close()
        rate = statuses.total() / (time.monotonic() - began)
    stage.report(
        queued == count and statuses.keys() == {200} and statuses.total() >= count and status == 200,
        f"{queued:,} widgets waited for an agent, polling {rate:,.0f} times a second from one address: "
        f"{dict(statuses)}; 'my card was stolen' from there got {status}",
    )
    stage.report(None, f"Meanwhile, {_compared(loaded, idle)}")


@asynccontextmanager
async def _polling(callers: list[Caller]) -> AsyncIterator[Counter[int]]:
    statuses: Counter[int] = Counter()
    stopping = asyncio.Event()

    async def poll(caller: Caller, pause: float) -> None:
        await asyncio.sleep(pause)
        while not stopping.is_set():
            status, _ = await caller.call(f"{caller.path}?after=3", token=caller.token)
            statuses[status] += 1
            await asyncio.sleep(POLL_SECONDS)
        caller.close()

    polls = asyncio.gather(*(poll(each, POLL_SECONDS * n / len(callers)) for n, each in enumerate(callers)))
    try:
        yield statuses
    finally:
        stopping.set()
        await polls


async def _unfinished_requests(stage: Stage, server: Server, count: int, idle: dict[str, float]) -> None:
    starts = (b"", b"GET /healthz HT", f"POST {API}/parse HTTP/1.1\r\nContent-Length: 99\r\n\r\n{{".encode())
    streams = [await asyncio.open_connection("127.0.0.1", server.port) for _ in range(count)]
    for n, (_, writer) in enumerate(streams):
        writer.write(starts[n % len(starts)])
    began = time.monotonic()
    await asyncio.sleep(1)
    loaded, patience = await _latencies(stage, server), 2 * max(HEAD_SECONDS, BODY_SECONDS)
    _, still_open = await asyncio.wait([asyncio.create_task(r.read()) for r, _ in streams], timeout=patience)
    stage.report(
        not still_open and max(loaded.values()) < 1000,
        f"{count - len(still_open):,} of {count:,} unfinished requests were ended within "
        f"{time.monotonic() - began:.0f} s; meanwhile, {_compared(loaded, idle)}",
    )
    for _, writer in streams:
        writer.close()


async def _trickling_bank(stage: Stage, server: Server, bank: SlowBank) -> None:
    *callers, extra = await _at_read_backs(stage, server, "trickle", FAULTS_TO_OPEN + 1)
    bank.trickles, began = True, time.monotonic()
    outcomes = Counter(map(_outcome, await asyncio.gather(*(caller.say("yes") for caller in callers))))
    seconds = time.monotonic() - began
    await asyncio.sleep(2)
    stage.report(
        outcomes == {"unknown": len(callers)} and seconds < TURN_SECONDS and not bank.open_calls,
        f"A bank that trickles: {dict(outcomes)} after {seconds:.0f} s, {bank.open_calls} connections left",
    )
    payments, began = len(stage.bank.ledger), time.monotonic()
    outcome = _outcome(await extra.say("yes"))
    stage.report(
        outcome == "failed" and len(stage.bank.ledger) == payments,
        f"It was then cut off: the next customer was told {outcome!r} in {time.monotonic() - began:.2f} s",
    )
    for caller in (*callers, extra):
        caller.close()


def _freeze_database(stage: Stage, server: Server) -> None:
    frozen = [stage.postgres.process.pid]
    try:
        os.kill(frozen[0], signal.SIGSTOP)  # First, so that it starts no more children.
        frozen += children(frozen[0])
        for pid in frozen[1:]:
            os.kill(pid, signal.SIGSTOP)
        began = time.monotonic()
        wait_for("/readyz to fail", lambda: server.call("/readyz")[0] == 503)
        noticed = time.monotonic() - began
        statuses = server.call("/healthz")[0], server.call(f"{API}/conversations", stage.key, b"{}")[0]
    finally:
        for pid in frozen:
            os.kill(pid, signal.SIGCONT)
    began = time.monotonic()
    server.wait_until_ready()
    stage.report(
        noticed < 10 and statuses == (200, 503) and "has not answered" in server.log.read_text(),
        f"A frozen database: /readyz failed after {noticed:.1f} s, /healthz and the API gave {statuses}, "
        f"and it was ready {time.monotonic() - began:.1f} s after the thaw",
    )
    stage.wait_until_ready()


def _threads(server: Server) -> int:
    return len(list(Path(f"/proc/{server.pids[1]}/task").iterdir()))
