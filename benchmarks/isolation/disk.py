"""Timing the disk by itself, since no answer can come sooner than the sync of its commit."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread
from time import perf_counter

_EVERY_S = 0.02
_PAGE = bytes(4096)


@contextmanager
def timing_syncs() -> Iterator[list[float]]:
    """The list fills with the milliseconds that each took to write and sync one page."""
    taken: list[float] = []
    is_over = Event()

    def keep_syncing() -> None:
        with tempfile.TemporaryFile() as file:
            while not is_over.wait(_EVERY_S):
                began = perf_counter()
                os.pwrite(file.fileno(), _PAGE, 0)
                os.fdatasync(file.fileno())
                taken.append((perf_counter() - began) * 1000)

    thread = Thread(target=keep_syncing)
    thread.start()
    try:
        yield taken
    finally:
        is_over.set()
        thread.join()
