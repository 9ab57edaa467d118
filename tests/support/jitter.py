"""A pytest plugin that slows the server at random, so that a racy test fails now and not in CI.

Run it as `scripts/test -p tests.support.jitter`. A test that fails only so has not waited for
something, or has found a race in the server.
"""

import asyncio
import time
from random import Random

import pytest

from server.rooms.runtime.room import Room
from server.storage.engine.database import Database
from server.web.head_requests import HeadMiddleware

_random = Random()


def _delay_s(longest_s, chance):
    return _random.uniform(0, longest_s) if _random.random() < chance else 0


@pytest.fixture(scope="session", autouse=True)
def jitter():
    answer, read, store, step = HeadMiddleware.__call__, Database.read, Room._store, Room._step

    async def answer_late(self, scope, receive, send):
        await asyncio.sleep(_delay_s(0.5, 0.2 if scope["type"] == "websocket" else 0.05))
        await answer(self, scope, receive, send)

    async def read_late(self, *args, **kwargs):
        found = await read(self, *args, **kwargs)
        await asyncio.sleep(_delay_s(0.1, 0.05))
        return found

    def store_late(self, *args):
        time.sleep(_delay_s(0.1, 0.1))
        return store(self, *args)

    async def step_and_stall(self):
        stored = await step(self)
        time.sleep(_delay_s(0.03, 0.1))  # noqa: ASYNC251 The test's thread runs on meanwhile.
        return stored

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(HeadMiddleware, "__call__", answer_late)
        patch.setattr(Database, "read", read_late)
        patch.setattr(Room, "_store", store_late)
        patch.setattr(Room, "_step", step_and_stall)
        yield
