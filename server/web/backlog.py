"""Work that visitors wait for: there is only so much of it, and it ends when they leave."""

import asyncio
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from fastapi import Request

from server.errors import Refusal
from server.i18n.message import message

T = TypeVar("T")


class Backlog:
    """Counts the jobs that are waiting or running, and refuses any beyond `most`."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._jobs = 0

    def __len__(self) -> int:
        return self._jobs

    @contextmanager
    def place(self) -> Iterator[None]:
        if self._jobs >= self._most:
            raise Refusal("busy", message("refused-busy"))
        self._jobs += 1
        try:
            yield
        finally:
            self._jobs -= 1


async def while_connected(request: Request, work: Awaitable[T]) -> T:
    """Cancels the work if the visitor leaves. The request's body must have been read already."""
    working, leaving = asyncio.ensure_future(work), asyncio.create_task(_until_gone(request))
    try:
        await asyncio.wait((working, leaving), return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise Refusal("visitor-gone", message("refused-visitor-gone"))
        return working.result()
    finally:
        working.cancel()
        leaving.cancel()


async def _until_gone(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
