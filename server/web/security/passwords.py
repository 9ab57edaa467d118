"""Hashing passwords. Each hash takes 64 MiB and a quarter of a second, so two at a time."""

import asyncio
import secrets
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from pwdlib import PasswordHash

from server.errors import Refusal
from server.i18n.message import message
from server.limits import Limits
from server.priority import give_way
from server.web.backlog import Backlog

SHORTEST, LONGEST = 8, 200

_NICENESS = 15
"""A hash runs four threads. At this, all eight together count for less than the event loop."""

T = TypeVar("T")


class Passwords:
    def __init__(self, limits: Limits) -> None:
        self._hasher = PasswordHash.recommended()
        self._threads = ThreadPoolExecutor(2, "passwords", give_way, (_NICENESS,))
        self._backlog = Backlog(limits.passwords_waiting)

    async def hash(self, password: str) -> str:
        if not SHORTEST <= len(password) <= LONGEST:
            raise Refusal(
                "bad-password", message("refused-password-length", least=SHORTEST, most=LONGEST)
            )
        return await self._run(lambda: self._hasher.hash(password))

    async def verify(self, password: str, stored: str | None) -> bool:
        if stored is None:
            await self.hash(secrets.token_hex())  # An unknown name takes as long as a known one.
            return False
        return await self._run(lambda: self._hasher.verify(password, stored))

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def _run(self, hashing: Callable[[], T]) -> T:
        with self._backlog.place():
            return await asyncio.wrap_future(self._threads.submit(hashing))
