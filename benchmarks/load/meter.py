"""Watching a server from outside, on a core of its own, while a schedule runs."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from statistics import quantiles

import psutil

from benchmarks.load.schedule import Schedule, TimedCommand

SLICES = 5


@dataclass(frozen=True, slots=True)
class Workload:
    rooms: int
    seats: int
    rate: float
    seconds: float


@dataclass(frozen=True, slots=True)
class Slice:
    commands: list[TimedCommand]
    cpu_s: float
    workers_cpu_s: float
    memory: int

    @property
    def cpu_us(self) -> float:
        return self.cpu_s / len(self.commands) * 1e6

    def latency_ms(self, percentile: int) -> float:
        taken = [command.heard - command.due for command in self.commands if command.heard]
        return quantiles(taken, n=100)[percentile - 1] * 1000


@dataclass(frozen=True, slots=True)
class Run:
    slices: list[Slice]
    kib_a_connection: float
    unanswered: int

    @property
    def whole(self) -> Slice:
        return Slice(
            [command for part in self.slices for command in part.commands],
            sum(part.cpu_s for part in self.slices),
            sum(part.workers_cpu_s for part in self.slices),
            self.slices[-1].memory,
        )


class Meter:
    """Made while the server is idle, since memory is counted from then."""

    def __init__(self, pid: int) -> None:
        self._server = psutil.Process(pid)
        self._idle_memory = self._server.memory_info().rss

    async def measure(self, schedule: Schedule, workload: Workload) -> Run:
        slices = []
        with on_separate_cores(self._server):
            for _ in range(SLICES):
                own, workers = self._cpu_s()
                commands = await schedule.run(workload.rate, workload.seconds / SLICES)
                own_after, workers_after = self._cpu_s()
                memory = self._server.memory_info().rss
                slices.append(Slice(commands, own_after - own, workers_after - workers, memory))
            unanswered = await schedule.drain()
        grown = max(part.memory for part in slices) - self._idle_memory
        return Run(slices, grown / 1024 / (workload.rooms * workload.seats), unanswered)

    def _cpu_s(self) -> tuple[float, float]:
        """The server's own, and its workers', including those that have ended."""
        times = self._server.cpu_times()
        workers = sum(sum(child.cpu_times()[:2]) for child in self._server.children())
        return times.user + times.system, workers + times.children_user + times.children_system


@contextmanager
def on_separate_cores(server: psutil.Process) -> Iterator[None]:
    """The server and its workers on one core, and this process on another, with no pauses."""
    cores = sorted(os.sched_getaffinity(0))
    _confine(server, {cores[0]})
    os.sched_setaffinity(0, {cores[-1]})
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
        os.sched_setaffinity(0, cores)
        _confine(server, set(cores))


def _confine(server: psutil.Process, cores: set[int]) -> None:
    for process in (server, *server.children()):
        for thread in process.threads():
            with suppress(ProcessLookupError):
                os.sched_setaffinity(thread.id, cores)
