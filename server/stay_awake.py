"""Keeping a laptop from going to sleep under its players, who never touch its keyboard.

Only sleep is held off. The display may still go dark and lock, since a guest who opens a room must
not be able to keep someone's computer unlocked. A big screen keeps its own display on.
"""

import asyncio
import threading
from collections.abc import Callable, Sized

from wakepy import keep

_LOOK_EVERY_S = 5


async def stay_awake_while_in_use(rooms: Sized) -> None:
    """A room outlasts its last socket by some minutes, which covers a break with phones locked."""
    while True:
        await _until(lambda: len(rooms) > 0)
        released = threading.Event()
        holding = asyncio.create_task(asyncio.to_thread(_hold_until, released))
        try:
            await _until(lambda: len(rooms) == 0)
        finally:
            released.set()
            await holding


async def _until(is_so: Callable[[], bool]) -> None:
    while True:
        await asyncio.sleep(_LOOK_EVERY_S)
        if is_so():
            return


def _hold_until(released: threading.Event) -> None:
    """wakepy blocks while it asks the system, and must let go in the thread that asked.

    A machine with no desktop has nobody to ask, and does not sleep either.
    """
    with keep.running(on_fail="pass"):
        released.wait()
