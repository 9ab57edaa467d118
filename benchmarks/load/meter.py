"""Watching servers and their services from outside, while a schedule runs."""

import gc
import os
import resource
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import cycle, islice
from statistics import quantiles

import psutil

from benchmarks.load.schedule import Schedule, TimedCommand

SLICES = 5
WORKERS = "Making grids"


@dataclass(frozen=True, slots=True)
class Workload:
    rooms: int
    seats: int
    rate: float
    seconds: float


@dataclass(frozen=True, slots=True)
class Slice:
    commands: list[TimedCommand]
    cpu_s: Mapping[str, float]
    """By the name of each server and service, and `WORKERS` for all the servers' workers."""
    memory: int

    def cpu_us(self, *parts: str) -> float:
        """For each command."""
        return sum(self.cpu_s[part] for part in parts) / len(self.commands) * 1e6

    def latency_ms(self, percentile: int) -> float:
        taken = [command.heard - command.due for command in self.commands if command.heard]
        return quantiles(taken, n=100)[percentile - 1] * 1000


@dataclass(frozen=True, slots=True)
class Run:
    servers: list[str]
    slices: list[Slice]
    kib_a_connection: float
    unanswered: int

    @property
    def whole(self) -> Slice:
        return Slice(
            [command for part in self.slices for command in part.commands],
            {name: sum(part.cpu_s[name] for part in self.slices) for name in self.slices[0].cpu_s},
            self.slices[-1].memory,
        )


class Meter:
    """Made while the servers are idle, since memory is counted from then. It takes process ids."""

    def __init__(self, *servers: int, **services: int) -> None:
        self._servers = {f"Server {n}": psutil.Process(pid) for n, pid in enumerate(servers, 1)}
        self._services = {name: psutil.Process(pid) for name, pid in services.items()}
        self._idle_memory = self._memory()

    async def measure(self, schedule: Schedule, workload: Workload) -> Run:
        slices = []
        with on_separate_cores([*self._servers.values()], [*self._services.values()]):
            for _ in range(SLICES):
                before = self._cpu_s()
                commands = await schedule.run(workload.rate, workload.seconds / SLICES)
                spent = {name: now - before[name] for name, now in self._cpu_s().items()}
                slices.append(Slice(commands, spent, self._memory()))
            unanswered = await schedule.drain()
        grown = max(part.memory for part in slices) - self._idle_memory
        kib_a_connection = grown / 1024 / (workload.rooms * workload.seats)
        return Run(list(self._servers), slices, kib_a_connection, unanswered)

    def _memory(self) -> int:
        return sum(server.memory_info().rss for server in self._servers.values())

    def _cpu_s(self) -> dict[str, float]:
        spent = {name: _own_cpu_s(server) for name, server in self._servers.items()}
        for name, service in self._services.items():
            spent[name] = _own_cpu_s(service) + _childrens_cpu_s(service)
        return spent | {WORKERS: sum(map(_childrens_cpu_s, self._servers.values()))}


def _own_cpu_s(process: psutil.Process) -> float:
    times = process.cpu_times()
    return times.user + times.system


def _childrens_cpu_s(process: psutil.Process) -> float:
    """Including those that have ended."""
    times = process.cpu_times()
    spent = times.children_user + times.children_system
    for child in process.children():
        with suppress(psutil.NoSuchProcess):
            spent += _own_cpu_s(child)
    return spent


def allow_many_sockets() -> None:
    """In this process, and in those that it starts."""
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))


def cores_for(servers: int) -> list[int]:
    """The core of each server. They take all but the last in turn, and share if that is too few."""
    return list(islice(cycle(sorted(os.sched_getaffinity(0))[:-1]), servers))


@contextmanager
def on_separate_cores(
    servers: Sequence[psutil.Process], services: Sequence[psutil.Process] = ()
) -> Iterator[None]:
    """Each server and its workers on one core. The services and this process share the last."""
    cores = os.sched_getaffinity(0)
    for server, core in zip(servers, cores_for(len(servers)), strict=True):
        _confine(server, {core})
    for service in services:
        _confine(service, {max(cores)})
    os.sched_setaffinity(0, {max(cores)})
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
        os.sched_setaffinity(0, cores)
        for process in (*servers, *services):
            _confine(process, cores)


def _confine(parent: psutil.Process, cores: set[int]) -> None:
    for process in (parent, *parent.children()):
        with suppress(psutil.NoSuchProcess):
            for thread in process.threads():
                with suppress(ProcessLookupError):
                    os.sched_setaffinity(thread.id, cores)
