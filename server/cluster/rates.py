"""Limits that hold across servers. While Redis is away, each server counts by itself."""

from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from datetime import timedelta

from limits import RateLimitItem
from limits.aio.storage import RedisStorage
from limits.aio.strategies import FixedWindowRateLimiter
from redis.asyncio import Redis
from redis.exceptions import RedisError

from server.cluster.tenure import Tenure
from server.web.rates import Rates

_FORGOTTEN_AFTER = timedelta(days=1)


class SharedRates(Rates):
    def __init__(self, redis: Redis, tenure: Tenure) -> None:
        super().__init__()
        self._redis = redis
        self._tenure = tenure
        storage = RedisStorage(
            "redis://",
            implementation="redispy",
            key_prefix="gamenight:rates",
            connection_pool=redis.connection_pool,  # type: ignore[arg-type]
        )
        self._shared = FixedWindowRateLimiter(storage)

    async def _hit(self, limit: RateLimitItem, *who: str) -> bool:
        is_allowed_here = await super()._hit(limit, *who)
        with suppress(RedisError):
            return is_allowed_here and await self._shared.hit(limit, *who)
        return is_allowed_here

    async def _test(self, limit: RateLimitItem, *who: str) -> bool:
        is_allowed_here = await super()._test(limit, *who)
        with suppress(RedisError):
            return is_allowed_here and await self._shared.test(limit, *who)
        return is_allowed_here

    async def _swap_counts(self, keys: Collection[str]) -> Counter[str]:
        """Each server keeps its own count, so one that dies takes its sockets with it."""
        pipeline = self._redis.pipeline(transaction=False)
        for key in keys:
            name = f"gamenight:sockets:{key}"
            pipeline.hset(name, self._tenure.me, str(self._sockets[key]))
            pipeline.expire(name, _FORGOTTEN_AFTER)
            pipeline.hgetall(name)
        elsewhere: Counter[str] = Counter()
        with suppress(RedisError):
            for key, counts in zip(keys, (await pipeline.execute())[2::3], strict=True):
                for server in self._tenure.servers - {self._tenure.me}:
                    elsewhere[key] += int(counts.get(server.encode(), 0))
        return elsewhere
