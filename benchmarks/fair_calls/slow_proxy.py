"""A TCP proxy on loopback that delays what it carries and never reorders it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from random import Random

_LOOPBACK = "127.0.0.1"


@dataclass(frozen=True, slots=True)
class Latency:
    round_trip_ms: float
    jitter_ms: float = 0

    def delay_s(self, rng: Random) -> float:
        """One way. The fastest connections cannot be early by the whole jitter."""
        return max(0, self.round_trip_ms / 2 + rng.uniform(-self.jitter_ms, self.jitter_ms)) / 1000


@asynccontextmanager
async def slow_proxy(to_port: int, latency: Latency, rng: Random) -> AsyncIterator[int]:
    """Gives the port to connect to. On leaving, it waits for its connections to close."""
    async with asyncio.TaskGroup() as carriers:

        async def accept(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            far_reader, far_writer = await asyncio.open_connection(_LOOPBACK, to_port)
            for source, sink in ((reader, far_writer), (far_reader, writer)):
                on_the_way: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()
                carriers.create_task(_collect(source, on_the_way, latency, rng))
                carriers.create_task(_deliver(on_the_way, sink))

        async with await asyncio.start_server(accept, _LOOPBACK, 0) as listener:
            yield listener.sockets[0].getsockname()[1]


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
