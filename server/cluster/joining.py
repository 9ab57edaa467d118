"""Becoming one of several servers."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from functools import partial

import redis
from redis.asyncio import BlockingConnectionPool, Redis

from server.background import running_in_background
from server.cluster.lease_keeper import LeaseKeeper
from server.cluster.rate_limits import SharedRateLimiter
from server.cluster.router import ClusterRouter
from server.rooms.runtime.registry import RoomRegistry, RoomRouter
from server.rooms.runtime.services import RoomServices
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
async def join(
    url: str, services: RoomServices
) -> AsyncIterator[tuple[RoomRegistry, RoomRouter, RateLimiter]]:
    # The bus has its own connections, or it would wait behind every request that is counted.
    async with (
        _connect(url) as for_bus,
        _connect(url) as for_rates,
        aclosing(LeaseKeeper(services.database, services.limits)) as keeper,
    ):
        rooms = RoomRegistry(services, keeper)
        router = ClusterRouter(services, rooms, for_bus, keeper)
        rates = SharedRateLimiter(for_rates, keeper, services.limits)
        jobs = (
            partial(keeper.keep, on_renewal=router.relay.note_living, on_lapse=rooms.wake_all),
            rates.exchange_counts,
            rates.keep_counts_true,
            *router.relay.bus.jobs,
        )
        await keeper.renew()
        async with rooms.open(), running_in_background(*jobs):
            yield rooms, router, rates
        await keeper.resign()
        await router.relay.bus.flush()  # It tells the relayed sockets to reconnect.


def _connect(url: str) -> Redis:
    pool = BlockingConnectionPool.from_url(url, timeout=_PATIENCE_S, socket_timeout=_PATIENCE_S)
    return Redis.from_pool(pool)
