"""Rooms of every mode play on two servers, while those, PostgreSQL and Redis fail under them.
The errands go on beside them.

The seed fixes the outages. Which commands they catch depends on the machine.
"""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

from benchmarks.cluster import Cluster, scratch_cluster
from benchmarks.faults.audit import audit
from benchmarks.faults.cluster_room import BRISK, USUAL, ClusterRoom
from benchmarks.faults.database import transact
from benchmarks.faults.errands import Errands
from benchmarks.faults.forking import ForkedServer
from benchmarks.faults.ledger import Ledger
from benchmarks.faults.modes import MODES, NAMES
from benchmarks.faults.outages import Outage, inflict
from benchmarks.faults.page import Page, by_proxy
from benchmarks.serving import PATIENCE_S, Api, map_concurrently

GIVE_UP_AFTER_S = 60


@dataclass(frozen=True, slots=True)
class Wave:
    """Outages that overlap, and how the rooms came back from them."""

    outages: Sequence[Outage]
    back_s: list[float]
    """For each room, from the end of the last outage, in rising order. Never is infinity."""
    story: str
    """What the slowest room's sockets went through."""


@dataclass(frozen=True, slots=True)
class ClusterReport:
    waves: list[Wave]
    ledger: Ledger
    logs: list[str]


async def run_cluster(
    plan: Sequence[Sequence[Outage]], room_count: int, rng: Random
) -> ClusterReport:
    """Each wave of the plan begins once every room has come back from the one before."""
    ledger = Ledger()
    async with scratch_cluster("--trusted-proxies", "127.0.0.1", kind=ForkedServer) as cluster:
        assert cluster.postgres
        url, urls = cluster.postgres.url(), [server.url for server in cluster.servers]
        rooms = await map_concurrently(partial(_open_room, urls, ledger, rng), range(room_count))
        sockets: list[asyncio.Task[None]] = []

        async def begin(room: ClusterRoom) -> None:
            sockets.extend([tasks.create_task(page.stay_connected()) for page in room.pages])
            await room.begin()

        async with Api(urls[0]) as api, asyncio.TaskGroup() as tasks:
            errands = Errands(api.http, by_proxy(urls, rng), url, ledger, Random(rng.random()))
            async with asyncio.timeout(PATIENCE_S):
                await map_concurrently(begin, rooms)
                await errands.begin()
            waves = [await _play_through(outages, cluster, rooms, ledger) for outages in plan]
            for socket in sockets:
                socket.cancel()
            await errands.finish(PATIENCE_S)
        for server in cluster.servers:
            await server.stop()
        transact(url, lambda db: audit(db, ledger, cluster.servers))
        return ClusterReport(waves, ledger, [one.log.read_text() for one in cluster.servers])


async def _open_room(urls: list[str], ledger: Ledger, rng: Random, number: int) -> ClusterRoom:
    mode = MODES[number % len(MODES)]
    # Each room has its own address, or hundreds of them would meet the limit on guests.
    async with Api(rng.choice(urls), {"X-Forwarded-For": f"2001:db8::{number:x}"}) as api:
        guests = [await api.guest(name) for name in NAMES[: mode.players]]
        code = await api.open_room(guests[0], mode.game, **mode.settings)
    pages = [Page(guest, code, by_proxy(urls, Random(rng.random())), ledger) for guest in guests]
    pace = BRISK if number < len(MODES) else USUAL  # One room of each mode is brisk.
    return ClusterRoom(mode, pages, pace, ledger, Random(rng.random()))


async def _play_through(
    outages: Sequence[Outage], cluster: Cluster, rooms: list[ClusterRoom], ledger: Ledger
) -> Wave:
    are_over = asyncio.Event()
    async with asyncio.TaskGroup() as tasks:
        playing = [tasks.create_task(room.play(are_over)) for room in rooms]
        await inflict(outages, cluster)
        ended_at = time.monotonic()
        ledger.counts.update(f"outages: {one.kind} {one.part.rstrip(' 12')}" for one in outages)
        ledger.counts_at_last_stop = ledger.counts.copy()
        are_over.set()
        _, stuck = await asyncio.wait(playing, timeout=GIVE_UP_AFTER_S)
        if stuck:
            ledger.faults.append(f"{len(stuck)} rooms did not play on")
        for task in stuck:
            task.cancel()
    back_s = {room: (room.back_at or float("inf")) - ended_at for room in rooms}
    slowest = max(rooms, key=back_s.__getitem__)
    return Wave(outages, sorted(back_s.values()), _story(slowest, ended_at))


def _story(room: ClusterRoom, ended_at: float) -> str:
    events = sorted((at, page.guest.name, it) for page in room.pages for at, it in page.history)
    lines = [f"{at - ended_at:+6.1f} s {name}: {event}" for at, name, event in events]
    ended = time.strftime("%X", time.localtime(time.time() - time.monotonic() + ended_at))
    heading = f"{room.mode.name} in {room.pages[0].code}. The last outage ended at {ended}."
    return "\n".join([heading, *lines])
