"""Killing, freezing and restarting the parts of a cluster, at moments drawn from a seed."""

import asyncio
import signal
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from random import Random

import httpx
import psutil

from benchmarks.cluster import Cluster
from benchmarks.services import Program
from benchmarks.serving import PATIENCE_S, Server

PARTS = "server 1", "server 2", "PostgreSQL", "Redis"
KINDS = "kill", "freeze", "restart"
SHORT_S = 0.2, 4
LONG_S = 6, 12
"""From just under a lease to well over one."""
_LAUNCH_AGAIN_AFTER_S = 0.5


@dataclass(frozen=True, slots=True)
class Outage:
    part: str
    kind: str
    begins_s: float
    lasts_s: float

    def __str__(self) -> str:
        return f"{self.kind} {self.part} {self.begins_s:.1f}+{self.lasts_s:.1f}"


def draw_outages(rng: Random) -> list[Outage]:
    """Three to five, of which each begins before the one before it has ended."""
    outages: list[Outage] = []
    begins_s = rng.uniform(1, 3)
    for _ in range(rng.randint(3, 5)):
        part = rng.choice([part for part in PARTS if not outages or part != outages[-1].part])
        lasts_s = rng.uniform(*rng.choice((SHORT_S, LONG_S)))
        outages.append(Outage(part, rng.choice(KINDS), begins_s, lasts_s))
        begins_s += rng.uniform(0, lasts_s)
    return outages


async def inflict(outages: Sequence[Outage], cluster: Cluster) -> None:
    """Returns when every part runs and accepts again. A part's own outages wait their turn."""
    assert cluster.postgres
    assert cluster.redis
    parts: list[Server | Program] = [*cluster.servers, cluster.postgres, cluster.redis]

    async def trouble(name: str, part: Server | Program) -> None:
        for outage in outages:
            if outage.part == name:
                await asyncio.sleep(began + outage.begins_s - loop.time())
                await _inflict(outage, part)

    loop = asyncio.get_running_loop()
    began = loop.time()
    async with asyncio.timeout(PATIENCE_S), asyncio.TaskGroup() as troubles:
        for name, part in zip(PARTS, parts, strict=True):
            troubles.create_task(trouble(name, part))


async def _inflict(outage: Outage, part: Server | Program) -> None:
    if outage.kind == "freeze":
        with _frozen(part.pid):
            await asyncio.sleep(outage.lasts_s)
    elif isinstance(part, Server):
        await part.stop(signal.SIGKILL if outage.kind == "kill" else signal.SIGTERM)
        await asyncio.sleep(outage.lasts_s)
        await _start_as_a_supervisor_would(part)
    else:
        if outage.kind == "kill":
            with _frozen(part.pid) as processes:
                _signal(processes, signal.SIGKILL)
        await asyncio.to_thread(part.stop)
        await asyncio.sleep(outage.lasts_s)
        await asyncio.to_thread(part.start)


@contextmanager
def _frozen(pid: int) -> Iterator[list[psutil.Process]]:
    """The parent stops first, so that it starts no child that would be missed."""
    parent = psutil.Process(pid)
    parent.suspend()
    processes = [parent, *parent.children()]
    _signal(processes, signal.SIGSTOP)
    try:
        yield processes
    finally:
        _signal(processes, signal.SIGCONT)


def _signal(processes: Sequence[psutil.Process], how: signal.Signals) -> None:
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(how)


async def _start_as_a_supervisor_would(server: Server) -> None:
    """A server does not start while PostgreSQL or Redis is away."""
    while True:
        with suppress(RuntimeError, httpx.HTTPError):
            return await server.start()
        await server.stop(signal.SIGKILL)
        await asyncio.sleep(_LAUNCH_AGAIN_AFTER_S)
