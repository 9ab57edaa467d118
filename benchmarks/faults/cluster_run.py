"""Rooms of every mode play on two servers, while those, PostgreSQL and Redis fail under them.

The seed fixes the outages. Which commands they catch depends on the machine.
"""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

import psycopg

from benchmarks.cluster import Cluster, scratch_cluster
from benchmarks.faults.cluster_room import BRISK, USUAL, ClusterRoom
from benchmarks.faults.forking import ForkedServer
from benchmarks.faults.ledger import Ledger
from benchmarks.faults.outages import Outage, inflict
from benchmarks.faults.page import Page
from benchmarks.faults.run import MODES, NAMES
from benchmarks.serving import PATIENCE_S, Api, map_concurrently

GIVE_UP_AFTER_S = 60


@dataclass(frozen=True, slots=True)
class ClusterReport:
    outages: Sequence[Outage]
    ledger: Ledger
    back_s: list[float]
    """For each room, from the end of the last outage, in rising order. Never is infinity."""
    story: str
    """What the slowest room's sockets went through, and the servers' logs."""


async def run_cluster(outages: Sequence[Outage], room_count: int, rng: Random) -> ClusterReport:
    ledger = Ledger()
    async with scratch_cluster("--trusted-proxies", "127.0.0.1", kind=ForkedServer) as cluster:
        rooms = await map_concurrently(partial(_open_room, cluster, ledger, rng), range(room_count))
        ended_at = await _play_through(outages, cluster, rooms, ledger)
        back_s = {room: (room.back_at or float("inf")) - ended_at for room in rooms}
        for server in cluster.servers:
            await server.stop()
            if server.tracebacks():
                ledger.faults.append(f"in a server's log:\n{server.log.read_text()}")
        assert cluster.postgres
        with psycopg.connect(cluster.postgres.url()) as db:
            ledger.audit(db)
        story = _story(max(rooms, key=back_s.__getitem__), ended_at, cluster)
    return ClusterReport(outages, ledger, sorted(back_s.values()), story)


async def _open_room(cluster: Cluster, ledger: Ledger, rng: Random, number: int) -> ClusterRoom:
    mode, urls = MODES[number % len(MODES)], [server.url for server in cluster.servers]
    # Each room has its own address, or hundreds of them would meet the limit on guests.
    async with Api(rng.choice(urls), {"X-Forwarded-For": f"2001:db8::{number:x}"}) as api:
        guests = [await api.guest(name) for name in NAMES[: mode.players]]
        code = await api.open_room(guests[0], mode.game, **mode.settings)
    pages = [Page(guest, code, urls, Random(rng.random())) for guest in guests]
    pace = BRISK if number < len(MODES) else USUAL  # One room of each mode is brisk.
    return ClusterRoom(mode, pages, pace, ledger, Random(rng.random()))


async def _play_through(
    outages: Sequence[Outage], cluster: Cluster, rooms: list[ClusterRoom], ledger: Ledger
) -> float:
    """Gives the moment at which the last outage ended."""
    are_over = asyncio.Event()
    sockets: list[asyncio.Task[None]] = []

    async def begin(room: ClusterRoom) -> None:
        sockets.extend([tasks.create_task(page.stay_connected()) for page in room.pages])
        await room.begin()

    async with asyncio.TaskGroup() as tasks:
        async with asyncio.timeout(PATIENCE_S):
            await map_concurrently(begin, rooms)
        playing = [tasks.create_task(room.play(are_over)) for room in rooms]
        await inflict(outages, cluster)
        ended_at = time.monotonic()
        are_over.set()
        _, stuck = await asyncio.wait(playing, timeout=GIVE_UP_AFTER_S)
        if stuck:
            ledger.faults.append(f"{len(stuck)} rooms did not play on")
        for task in (*sockets, *stuck):
            task.cancel()
    return ended_at


def _story(room: ClusterRoom, ended_at: float, cluster: Cluster) -> str:
    events = sorted((at, page.guest.name, it) for page in room.pages for at, it in page.history)
    lines = [f"{at - ended_at:+6.1f} s {name}: {event}" for at, name, event in events]
    ended = time.strftime("%X", time.localtime(time.time() - time.monotonic() + ended_at))
    heading = f"{room.mode.name} in {room.pages[0].code}. The last outage ended at {ended}."
    return "\n".join([heading, *lines, *(server.log.read_text() for server in cluster.servers)])
