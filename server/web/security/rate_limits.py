"""How often, and how many. Fifty phones behind one address come near none of these."""

from collections import Counter
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from dataclasses import dataclass

from limits import RateLimitItem, parse
from limits.aio.storage import MemoryStorage
from limits.aio.strategies import FixedWindowRateLimiter
from starlette.requests import HTTPConnection

from server import metrics
from server.errors import Refusal

MAX_SOCKETS = 20_000
MAX_SOCKETS_A_PLAYER = 30
MAX_SOCKETS_AN_ADDRESS = 10_000
_ALL = ""


@dataclass(frozen=True, slots=True)
class Rate:
    of: str
    limit: str


GUESTS_AN_ADDRESS = Rate("new guests from this address", "1000 per 10 minutes")
ROOMS_A_PLAYER = Rate("new rooms", "100 per 10 minutes")
ROOMS_AN_ADDRESS = Rate("new rooms from this address", "1000 per 10 minutes")
WRONG_CODES_AN_ADDRESS = Rate("wrong room codes from this address", "200 per 10 minutes")
SIGN_INS_A_NAME = Rate("tries at this password", "10 per 5 minutes")
SIGN_INS_AN_ADDRESS = Rate("tries to sign in from this address", "200 per 10 minutes")
ACCOUNT_CHANGES_A_PLAYER = Rate("changes to this account", "30 per 10 minutes")
MAGAZINES_A_PLAYER = Rate("new magazines", "200 per 10 minutes")
MAGAZINES_AN_ADDRESS = Rate("new magazines from this address", "500 per 10 minutes")
GRID_CHECKS_AN_ADDRESS = Rate("grid checks from this address", "3000 per 10 minutes")


def address_of(request: HTTPConnection) -> str:
    return request.client.host if request.client else ""


class RateLimiter:
    def __init__(self) -> None:
        self._limiter = FixedWindowRateLimiter(MemoryStorage())
        self._sockets: Counter[str] = Counter()

    async def spend(self, rate: Rate, who: str) -> None:
        if not await self._hit(parse(rate.limit), rate.of, who):
            raise too_many(rate)

    async def is_spent(self, rate: Rate, who: str) -> bool:
        return not await self._test(parse(rate.limit), rate.of, who)

    @asynccontextmanager
    async def socket(self, address: str, player: str | None) -> AsyncIterator[None]:
        most = {f"at {address}": MAX_SOCKETS_AN_ADDRESS}
        if player:
            most[player] = MAX_SOCKETS_A_PLAYER
        self._sockets.update((_ALL, *most))
        try:
            counts = Counter({key: self._sockets[key] for key in (_ALL, *most)})
            counts += await self._swap_counts(most)
            if counts[_ALL] > MAX_SOCKETS or any(counts[key] > most[key] for key in most):
                raise Refusal("too-many-sockets", "Too many connections are open. Close some tabs.")
            with metrics.SOCKETS.track_inprogress():
                yield
        finally:
            for key in (_ALL, *most):
                self._sockets[key] -= 1
                if not self._sockets[key]:
                    del self._sockets[key]
            await self._swap_counts(most)

    async def _hit(self, limit: RateLimitItem, *who: str) -> bool:
        return await self._limiter.hit(limit, *who)

    async def _test(self, limit: RateLimitItem, *who: str) -> bool:
        return await self._limiter.test(limit, *who)

    async def _swap_counts(self, keys: Collection[str]) -> Counter[str]:
        """Tells any other servers how many sockets these have here, and learns how many there."""
        return Counter()


def too_many(rate: Rate) -> Refusal:
    return Refusal(
        "rate-limited", f"There have been too many {rate.of}. Try again in a few minutes."
    )
