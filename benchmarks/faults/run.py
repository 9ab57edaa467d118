"""A room of each mode plays on one server, which is killed and started again under them.
The errands go on beside them.

The seed fixes the moments and the signals. Which commands they catch depends on the machine.
"""

import asyncio
import signal
import sqlite3
import sys
from collections.abc import Awaitable
from contextlib import closing
from pathlib import Path
from random import Random

import httpx
from websockets.exceptions import WebSocketException

from benchmarks.faults.audit import audit
from benchmarks.faults.database import transact
from benchmarks.faults.errands import Errands
from benchmarks.faults.forking import ForkedServer
from benchmarks.faults.ledger import Ledger
from benchmarks.faults.modes import MODES, NAMES, Mode
from benchmarks.faults.room_driver import RoomDriver
from benchmarks.serving import PATIENCE_S, Api, Server, scratch_server

MEAN_UPTIME_S = 0.5
"""Most are shorter, and a few are long enough for a new worker to make a grid."""
MOST_COMMANDS_AWAITED = 50
"""The server also stays up for up to so many commands, or a slow one would never get to play."""
SHARE_OF_SIGTERMS = 0.2

_DISCONNECTED = OSError, httpx.TransportError, WebSocketException
_TRY_AGAIN_AFTER_S = 0.02


def run_seed(
    seed: int, kills: int, kind: type[Server] = ForkedServer, keep: Path | None = None
) -> Ledger:
    """`keep` is where to leave a copy of the database."""
    return asyncio.run(_run(kills, Random(seed), kind, keep))


async def _run(kills: int, rng: Random, kind: type[Server], keep: Path | None) -> Ledger:
    ledger, is_up = Ledger(), asyncio.Event()

    async def way(_failures: int) -> str:
        """A page's growing waits would miss most uptimes, and each start has a new port."""
        await asyncio.sleep(_TRY_AGAIN_AFTER_S)
        await is_up.wait()
        return server.url

    async def uptime(seconds: float, commands: int) -> None:
        enough = len(ledger.acknowledged) + commands
        await asyncio.sleep(seconds)
        while len(ledger.acknowledged) < enough:  # noqa: ASYNC110 - polling falls between answers
            await asyncio.sleep(0.005)
        is_up.clear()

    async with scratch_server(kind=kind) as server, Api(server.url) as first:
        is_up.set()
        url = f"sqlite:///{server.database}"
        drivers = [await _driver(first, mode, ledger, rng) for mode in MODES]
        errands = Errands(first.http, way, url, ledger, Random(rng.random()))
        await errands.begin()
        for number in range(1, kills + 1):
            how = signal.SIGTERM if rng.random() < SHARE_OF_SIGTERMS else signal.SIGKILL
            up = uptime(rng.expovariate(1 / MEAN_UPTIME_S), rng.randrange(MOST_COMMANDS_AWAITED))
            await _play_until_killed(server, drivers, up, how)
            ledger.counts[f"stops by {how.name}"] += 1
            print(number, end="\r", file=sys.stderr)
            await server.start()
            is_up.set()
        ledger.counts_at_last_stop = ledger.counts.copy()
        async with Api(server.url) as api, asyncio.timeout(2 * PATIENCE_S):
            playing = (one.play(api, lambda it: it.has_played_again) for one in drivers)
            await asyncio.gather(errands.finish(PATIENCE_S), *playing)
        await server.stop()
        transact(url, lambda db: audit(db, ledger, [server]))
        if keep:
            with closing(sqlite3.connect(server.database)) as db:
                db.execute("VACUUM INTO ?", [str(keep)])
    return ledger


async def _driver(api: Api, mode: Mode, ledger: Ledger, rng: Random) -> RoomDriver:
    guests = [await api.guest(name) for name in NAMES[: mode.players]]
    return RoomDriver(mode, guests, ledger, Random(rng.random()))


async def _play_until_killed(
    server: Server, drivers: list[RoomDriver], uptime: Awaitable[None], how: signal.Signals
) -> None:
    is_stopping = False

    async def play(driver: RoomDriver) -> None:
        try:
            await driver.play(api, until=lambda _: False)
        except _DISCONNECTED:
            if not is_stopping:
                raise

    async with Api(server.url) as api, asyncio.timeout(PATIENCE_S), asyncio.TaskGroup() as playing:
        for driver in drivers:
            playing.create_task(play(driver))
        await uptime
        is_stopping = True
        await server.stop(how)
