"""Real servers on loopback, with the PostgreSQL and the Redis that they need.

async with scratch_cluster(servers=2) as cluster:
    owner, relay = cluster.servers  # The first that is asked for a room owns it.
"""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

from benchmarks.services import Postgres, Redis, free_port
from benchmarks.serving import Server, scratch_server


@dataclass(frozen=True, slots=True)
class Cluster:
    servers: list[Server]
    postgres: Postgres | None
    redis: Redis | None


@asynccontextmanager
async def scratch_cluster(
    *options: str, servers: int = 2, postgresql: bool = False, kind: type[Server] = Server
) -> AsyncIterator[Cluster]:
    """Each server gets these options of `serve`, and keeps its port when it is started again.

    A lone server has no Redis, and is on SQLite unless `postgresql` is asked for.
    """
    async with AsyncExitStack() as running:
        postgres = redis = None
        if postgresql or servers > 1:
            postgres = running.enter_context(Postgres())
            options += "--database-url", postgres.url()
        if servers > 1:
            redis = running.enter_context(Redis())
            options += "--redis-url", redis.url
        started = [
            await running.enter_async_context(
                scratch_server("--port", str(free_port()), *options, kind=kind)
            )
            for _ in range(servers)
        ]
        yield Cluster(started, postgres, redis)
