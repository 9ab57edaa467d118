"""Keeping the garbage collector's pauses short.

A collection stops every thread for as long as it takes to look at the objects in its generations.
The young ones are collected often, so that they are few. The oldest holds every room and socket,
and takes a large part of a second on a full server. Python would collect it whenever it has grown
by a quarter. Here it is collected when no room is in memory, and otherwise only once the heap has
doubled, which keeps the cycles that closed sockets and rooms leave behind within bounds.
"""

import asyncio
import gc
import sys
from collections.abc import Sized

_YOUNG_OBJECTS = 10_000
_OBJECTS_WHILE_LOADING = 100_000
_NEVER = 2**31 - 1
_LOOK_EVERY_S = 10
_BLOCKS_WORTH_FREEING = 100_000
_BLOCKS_WORTH_A_PAUSE = 5_000_000
"""About 400 MB."""


def collect_seldom() -> None:
    """Called before the server loads, since nearly all that it makes then is kept."""
    gc.set_threshold(_OBJECTS_WHILE_LOADING)


def tune_collector() -> None:
    """For when the server has loaded all that it keeps for good, which is then never looked at."""
    gc.freeze()
    gc.set_threshold(_YOUNG_OBJECTS, 1, _NEVER)


async def collect_when_harmless(rooms: Sized) -> None:
    kept = sys.getallocatedblocks()
    while True:
        await asyncio.sleep(_LOOK_EVERY_S)
        if is_time_to_collect(kept, sys.getallocatedblocks(), len(rooms)):
            gc.collect()
            kept = sys.getallocatedblocks()


def is_time_to_collect(blocks_kept: int, blocks_now: int, rooms: int) -> bool:
    """`blocks_kept` were in use after the last full collection."""
    growth = blocks_now - blocks_kept
    return growth > (max(blocks_kept, _BLOCKS_WORTH_A_PAUSE) if rooms else _BLOCKS_WORTH_FREEING)
