"""Hashing passwords. Each hash takes 64 MiB and a quarter of a second, so two at a time."""

import secrets

from anyio import CapacityLimiter, to_thread
from pwdlib import PasswordHash

from server.errors import Refusal

SHORTEST, LONGEST = 8, 200


class Passwords:
    def __init__(self) -> None:
        self._hasher = PasswordHash.recommended()
        self._limiter = CapacityLimiter(2)

    async def hash(self, password: str) -> str:
        if not SHORTEST <= len(password) <= LONGEST:
            raise Refusal("bad-password", f"A password has {SHORTEST} to {LONGEST} characters.")
        return await to_thread.run_sync(self._hasher.hash, password, limiter=self._limiter)

    async def verify(self, password: str, stored: str | None) -> bool:
        if stored is None:
            await self.hash(secrets.token_hex())  # An unknown name takes as long as a known one.
            return False
        return await to_thread.run_sync(
            self._hasher.verify, password, stored, limiter=self._limiter
        )
