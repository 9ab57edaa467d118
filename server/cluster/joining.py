"""Becoming one of several servers."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import redis
from redis.asyncio import BlockingConnectionPool, Redis

from server.background import doing
from server.cluster.lease_keeper import Tenure
from server.cluster.rate_limits import SharedRates
from server.cluster.rooms import SharedHouse
from server.rooms.runtime.registry import House
from server.rooms.runtime.room import Services
from server.storage.engine.migrate import Unusable
from server.web.security.rate_limits import Rates

_PATIENCE_S = 2


def require_redis(url: str) -> None:
    try:
        with redis.Redis.from_url(url, socket_timeout=_PATIENCE_S) as client:
            client.ping()
    except (redis.RedisError, ValueError) as error:
        raise Unusable(f"Cannot reach Redis: {str(error).rstrip('.')}.") from None


@asynccontextmanager
async def join(url: str, services: Services) -> AsyncIterator[tuple[House, Rates]]:
    pool = BlockingConnectionPool.from_url(url, timeout=_PATIENCE_S, socket_timeout=_PATIENCE_S)
    async with Redis.from_pool(pool) as client:
        tenure = Tenure(services.database)
        rates = SharedRates(client, tenure)
        async with doing(rates.keep_counts_true):
            yield SharedHouse(services, client, tenure), rates
