"""Limits that hold across servers. While Redis is away, each server counts by itself.

Sockets are counted in exchanges with Redis, one at a time, each for all that have come or gone
since the last. So a crowd that reconnects costs few round trips, and closing waits for none.
"""

import asyncio
from collections import Counter
from collections.abc import Collection
from contextlib import suppress

from limits import RateLimitItem
from limits.aio.storage import RedisStorage
from limits.aio.strategies import FixedWindowRateLimiter
from redis.asyncio import Redis
from redis.exceptions import RedisError

from server.cluster.lease_keeper import LeaseKeeper
from server.limits import Limits
from server.storage.live.leases import ServerId
from server.web.security.rate_limits import RateLimiter

_RECOUNT_EVERY_S = 5


class SharedRateLimiter(RateLimiter):
    def __init__(self, redis: Redis, lease_keeper: LeaseKeeper, limits: Limits) -> None:
        super().__init__(limits)
        self._redis = redis
        self._lease_keeper = lease_keeper
        storage = RedisStorage(
            "redis://",
            implementation="redispy",
            key_prefix="gamenight:rates",
            connection_pool=redis.connection_pool,  # type: ignore[arg-type]
        )
        self._shared = FixedWindowRateLimiter(storage)
        self._changed: set[str] = set()
        self._has_changed = asyncio.Event()
        self._waiting: list[asyncio.Future[Counter[str]]] = []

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

    def _share_counts(self, keys: Collection[str]) -> None:
        self._changed.update(keys)
        self._has_changed.set()

    async def _counts_elsewhere(self, keys: Collection[str]) -> Counter[str]:
        """They have just been shared, so the next exchange covers them."""
        self._waiting.append(asyncio.get_running_loop().create_future())
        counts = await self._waiting[-1]
        return Counter({key: counts[key] for key in keys})

    async def exchange_counts(self) -> None:
        while await self._has_changed.wait():
            self._has_changed.clear()
            keys, waiting, self._changed, self._waiting = self._changed, self._waiting, set(), []
            counts = await self._swap_counts(keys)
            for one in waiting:
                if not one.cancelled():
                    one.set_result(counts)

    async def _swap_counts(self, keys: Collection[str]) -> Counter[str]:
        """Each server keeps its own counts, so one that dies takes its sockets with it."""
        pipeline = self._redis.pipeline(transaction=False)
        for server in self._lease_keeper.servers - {self._lease_keeper.me}:
            pipeline.hmget(_counts_of(server), list(keys))
        pipeline.hset(
            _counts_of(self._lease_keeper.me), mapping={key: self._sockets[key] for key in keys}
        )
        elsewhere: Counter[str] = Counter()
        with suppress(RedisError):
            for counts in (await pipeline.execute())[:-1]:
                elsewhere.update({key: int(n or 0) for key, n in zip(keys, counts, strict=True)})
        return elsewhere

    async def keep_counts_true(self) -> None:
        """Whatever Redis has missed or forgotten is put right within a few seconds."""
        name = _counts_of(self._lease_keeper.me)
        while True:
            pipeline = self._redis.pipeline()
            pipeline.delete(name)
            pipeline.hset(name, mapping={"": 0, **self._sockets})
            pipeline.expire(name, 3 * _RECOUNT_EVERY_S)
            with suppress(RedisError):
                await pipeline.execute()
            await asyncio.sleep(_RECOUNT_EVERY_S)


def _counts_of(server: ServerId) -> str:
    return f"gamenight:sockets:{server}"
