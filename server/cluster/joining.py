"""Becoming one of several servers."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import redis
from redis.asyncio import BlockingConnectionPool, Redis

from server.background import running_in_background
from server.cluster.lease_keeper import LeaseKeeper
from server.cluster.rate_limits import SharedRateLimiter
from server.cluster.rooms import ClusterRooms
from server.rooms.runtime.registry import RoomRegistry
from server.rooms.runtime.room import RoomServices
from server.storage.engine.migrate import OperatorError
from server.web.security.rate_limits import RateLimiter

_PATIENCE_S = 2


def require_redis(url: str) -> None:
    try:
        with redis.Redis.from_url(url, socket_timeout=_PATIENCE_S) as client:
            client.ping()
    except (redis.RedisError, ValueError) as error:
        raise OperatorError(f"Cannot reach Redis: {str(error).rstrip('.')}.") from None


@asynccontextmanager
async def join(url: str, services: RoomServices) -> AsyncIterator[tuple[RoomRegistry, RateLimiter]]:
    pool = BlockingConnectionPool.from_url(url, timeout=_PATIENCE_S, socket_timeout=_PATIENCE_S)
    async with Redis.from_pool(pool) as client:
        lease_keeper = LeaseKeeper(services.database)
        rates = SharedRateLimiter(client, lease_keeper)
        async with running_in_background(rates.keep_counts_true):
            yield ClusterRooms(services, client, lease_keeper), rates
