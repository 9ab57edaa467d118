"""Counting requests and open sockets against their limits."""

from collections import Counter
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager

from limits import RateLimitItem, parse
from limits.aio.storage import MemoryStorage
from limits.aio.strategies import FixedWindowRateLimiter
from starlette.requests import HTTPConnection

from server import metrics
from server.errors import Refusal
from server.i18n.message import message
from server.limits import Limits, Rate

_ALL = ""


def address_of(request: HTTPConnection) -> str:
    return request.client.host if request.client else ""


class RateLimiter:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._limiter = FixedWindowRateLimiter(MemoryStorage())
        self._sockets: Counter[str] = Counter()

    async def spend(self, rate: Rate, who: str) -> None:
        if not await self._hit(self._limit_of(rate), rate.name, who):
            raise too_many(rate)

    async def is_spent(self, rate: Rate, who: str) -> bool:
        return not await self._test(self._limit_of(rate), rate.name, who)

    @asynccontextmanager
    async def socket(self, address: str, player: str | None) -> AsyncIterator[None]:
        most = {f"at {address}": self._limits.sockets_an_address}
        if player:
            most[player] = self._limits.sockets_a_player
        self._sockets.update((_ALL, *most))
        try:
            counts = Counter({key: self._sockets[key] for key in (_ALL, *most)})
            self._share_counts(most)
            counts += await self._counts_elsewhere(most)
            is_full = counts[_ALL] > self._limits.sockets
            if is_full or any(counts[key] > most[key] for key in most):
                raise Refusal("too-many-sockets", message("refused-too-many-sockets"))
            with metrics.SOCKETS.track_inprogress():
                yield
        finally:
            for key in (_ALL, *most):
                self._sockets[key] -= 1
                if not self._sockets[key]:
                    del self._sockets[key]
            self._share_counts(most)

    def _limit_of(self, rate: Rate) -> RateLimitItem:
        return parse(self._limits.rates.get(rate, rate.default))

    async def _hit(self, limit: RateLimitItem, *who: str) -> bool:
        return await self._limiter.hit(limit, *who)

    async def _test(self, limit: RateLimitItem, *who: str) -> bool:
        return await self._limiter.test(limit, *who)

    def _share_counts(self, keys: Collection[str]) -> None:
        """Any other servers will be told how many sockets these have here."""

    async def _counts_elsewhere(self, keys: Collection[str]) -> Counter[str]:
        """How many sockets these have on any other servers."""
        return Counter()


def too_many(rate: Rate) -> Refusal:
    return Refusal("rate-limited", message(f"refused-rate-{rate.name}"))
