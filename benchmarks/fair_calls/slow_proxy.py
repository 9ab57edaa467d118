"""A TCP proxy on loopback that delays what it carries and never reorders it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from random import Random
from urllib.parse import urlsplit

_LOOPBACK = "127.0.0.1"
_SPIKE_CHANCE = 0.2
_SPIKE_MS = 50, 200


@dataclass(frozen=True, slots=True)
class Latency:
    round_trip_ms: float
    jitter_ms: float = 0
    has_spikes: bool = False
    """Whether some packets are held up, as on Wi-Fi. Those behind them wait too."""

    def delay_s(self, rng: Random) -> float:
        """One way. The fastest connections cannot be early by the whole jitter."""
        delay_ms = max(0, self.round_trip_ms / 2 + rng.uniform(-self.jitter_ms, self.jitter_ms))
        if self.has_spikes and rng.random() < _SPIKE_CHANCE:
            delay_ms += rng.uniform(*_SPIKE_MS)
        return delay_ms / 1000


@asynccontextmanager
async def slow_proxy(url: str, latency: Latency, rng: Random) -> AsyncIterator[str]:
    """Gives the URL to use instead. On leaving, it waits for its connections to close."""
    async with asyncio.TaskGroup() as carriers:

        async def accept(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            far_reader, far_writer = await asyncio.open_connection(_LOOPBACK, urlsplit(url).port)
            for source, sink in ((reader, far_writer), (far_reader, writer)):
                on_the_way: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()
                carriers.create_task(_collect(source, on_the_way, latency, rng))
                carriers.create_task(_deliver(on_the_way, sink))

        async with await asyncio.start_server(accept, _LOOPBACK, 0) as listener:
            yield f"http://{_LOOPBACK}:{listener.sockets[0].getsockname()[1]}"


async def _collect(
    source: asyncio.StreamReader,
    on_the_way: asyncio.Queue[tuple[float, bytes]],
    latency: Latency,
    rng: Random,
) -> None:
    loop = asyncio.get_running_loop()
    with suppress(ConnectionError):
        while data := await source.read(2**16):
            on_the_way.put_nowait((loop.time() + latency.delay_s(rng), data))
    on_the_way.put_nowait((0, b""))


async def _deliver(
    on_the_way: asyncio.Queue[tuple[float, bytes]], sink: asyncio.StreamWriter
) -> None:
    loop = asyncio.get_running_loop()
    while True:
        due, data = await on_the_way.get()
        if not data or sink.is_closing():
            break
        await asyncio.sleep(due - loop.time())
        sink.write(data)
    sink.close()
