import asyncio
import time
from unittest.mock import Mock

from redis.asyncio import Redis

from server.background import running_in_background
from server.cluster import peer_bus
from server.cluster.messages import Leave
from tests.support.waiting import PATIENCE_S

BEAT_S = 0.2


def test_a_pause_of_its_own_does_not_make_a_listener_drop_its_subscription(redis, monkeypatch):
    monkeypatch.setattr(peer_bus, "BEAT_S", BEAT_S)

    async def count_subscriptions():
        async with Redis.from_url(redis.url) as client, asyncio.timeout(PATIENCE_S):
            heard = asyncio.Queue()
            bus = peer_bus.PeerBus(client, "me", Mock(deliver=lambda *it: heard.put_nowait(it)))
            async with running_in_background(*bus.jobs):
                for pause_s in (0, 5 * BEAT_S):
                    time.sleep(pause_s)  # noqa: ASYNC251 - the whole process stands still
                    while not await client.pubsub_channels():
                        pass
                    bus.send("me", Leave(1))
                    await heard.get()
                return (await client.info("commandstats"))["cmdstat_subscribe"]["calls"]

    assert asyncio.run(count_subscriptions()) == 1
