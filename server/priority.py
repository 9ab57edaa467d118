"""Letting the rooms have the processor first.

Work at the lowest priority all but stops while other programs keep every core busy. On such a
machine, BACKGROUND_PRIORITY=normal in the environment leaves every priority as it is.
"""

import ctypes
import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

_LONGEST_REST_S = 0.5
_LULL_S = 0.25
_THREAD_PRIORITY_IDLE = -15


def wake_on_time() -> None:
    """Windows ends a wait only at its next tick, every 15.6 ms, unless a process asks for finer.

    That goes for the event loop's timers, and for its turns at the interpreter.
    """
    if sys.platform == "win32":
        ctypes.windll.winmm.timeBeginPeriod(1)


def give_way(niceness: int) -> None:
    """Lowers the priority of this thread, and of any that it starts. It cannot be raised again.

    Only on Linux is a thread nice by itself. On macOS this would slow the whole process.
    """
    if sys.platform == "linux" and _may_lower():
        with suppress(PermissionError):  # A sandbox may forbid it.
            os.nice(niceness)
            # Nor does the thread then interrupt another when it wakes, as on getting a lock.
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))


def run_only_when_idle() -> None:
    """For a thread of another process. Merely nice, it would still keep the core for its turn."""
    if not _may_lower():
        return
    if sys.platform == "linux":
        with suppress(PermissionError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    elif sys.platform == "win32":
        kernel = ctypes.windll.kernel32
        kernel.SetThreadPriority(ctypes.c_void_p(kernel.GetCurrentThread()), _THREAD_PRIORITY_IDLE)


class BackgroundThread(ThreadPoolExecutor):
    """One thread for work that keeps Python busy, and so slows the event loop while it runs.

    After a job it rests for twice as long as that job had to wait for the processor. So it works
    flat out on a quiet server, and less and less as the rooms and other such threads need more.
    """

    def __init__(self, name: str) -> None:
        # It is not nice, since it may be holding the interpreter when it is kept waiting.
        super().__init__(1, name, give_way, (0,))
        self._rested_at = 0.0

    def submit(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        def run() -> T:
            time.sleep(max(0, self._rested_at - time.monotonic()))
            idle_before = _time_idle()
            try:
                return job(*args, **kwargs)
            finally:
                self._rested_at = time.monotonic() + _rest_earned(idle_before)

        return super().submit(run)


def with_rests(steps: Iterable[T]) -> Iterator[T]:
    """For one long job, which then rests between its steps as that thread does between jobs."""
    rest = 0.0
    for step in steps:
        if rest > 0:
            time.sleep(rest)
        idle_before = _time_idle()
        yield step
        rest = _rest_earned(idle_before)


def wait_for_lull(most_s: float, stopping: threading.Event) -> None:
    """Until this process uses less than half a core, for work that is better put off till then."""
    for _ in range(round(most_s / _LULL_S)):
        used_before = time.process_time()
        if stopping.wait(_LULL_S) or time.process_time() - used_before < _LULL_S / 2:
            return


def _time_idle() -> float:
    return time.monotonic() - time.thread_time()


def _rest_earned(idle_before: float) -> float:
    return min(2 * (_time_idle() - idle_before), _LONGEST_REST_S)


def at_low_priority(work: Callable[[], T]) -> T:
    """Waits for the work, and keeps its own priority for whatever it does next under a lock."""
    with ThreadPoolExecutor(1, initializer=run_only_when_idle) as thread:
        return thread.submit(work).result()


def run_in_worker(call: bytes) -> Any:
    """A pickled job and its arguments. Importing what they need can be more work than the job.

    So that happens after the priority is lowered, and this module imports nothing large.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server.
    if sys.platform != "win32" and _may_lower():
        os.nice(19)
    run_only_when_idle()
    job, arguments = pickle.loads(call)
    return job(*arguments)


def _may_lower() -> bool:
    return os.environ.get("BACKGROUND_PRIORITY") != "normal"
