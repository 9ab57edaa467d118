"""Letting the rooms have the processor first."""

import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

T = TypeVar("T")

_MILD_NICENESS = 5
"""For a thread, which may be holding the interpreter when it is kept off the processor."""


def give_way(niceness: int = 19) -> None:
    """Lowers the priority of this thread, and of any that it starts. It cannot be raised again.

    Only Linux has a priority for each thread. Elsewhere this would slow the whole process.
    """
    if sys.platform == "linux":
        with suppress(PermissionError):  # A sandbox may forbid it.
            os.nice(niceness)
            # Nor does the thread then interrupt another when it wakes, as on getting a lock.
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))


def background_thread(name: str) -> ThreadPoolExecutor:
    """One thread for work that keeps Python busy. It starts with its first job."""
    return ThreadPoolExecutor(1, name, give_way, (_MILD_NICENESS,))


def at_low_priority(work: Callable[[], T]) -> T:
    """Waits for the work, and keeps its own priority for whatever it does next under a lock."""
    with ThreadPoolExecutor(1, initializer=give_way) as thread:
        return thread.submit(work).result()
