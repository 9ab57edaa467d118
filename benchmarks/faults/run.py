"""A room of each mode plays on one server, which is killed and started again under them.

The seed fixes the moments and the signals. Which commands they catch depends on the machine.
"""

import asyncio
import signal
from collections.abc import Awaitable, Callable
from random import Random

import httpx
from websockets.exceptions import InvalidHandshake

from benchmarks.faults.forking import ForkedServer
from benchmarks.faults.ledger import Ledger
from benchmarks.faults.room_driver import Mode, RoomDriver
from benchmarks.serving import PATIENCE_S, Api, Server, scratch_server

LONGEST_UPTIME_S = 1.5
MOST_COMMANDS_AWAITED = 100
"""The server also stays up for up to so many commands, or a slow one would never get to play."""
SHARE_OF_SIGTERMS = 0.2
NAMES = "Ada", "Ben", "Cy", "Di"

_DISCONNECTED = OSError, httpx.TransportError, InvalidHandshake
_LONG_CLOCKS = dict.fromkeys(("challenge_s", "point_s", "show_s", "pause_s", "tile_s"), 600)


def _acuity(variation: str, players: int, pile: int, **more: float) -> Mode:
    settings = {"countdown_s": 0, "variation": variation, "pile": pile}
    return Mode(variation, "acuity", players, settings | _LONG_CLOCKS | more)


def _speed_painting(players: int, grids: str, **more: float) -> Mode:
    settings = {"countdown_s": 0, "grids": grids, "level": "beginner", "round_limit_s": 0}
    return Mode("speed-painting", "speed-painting", players, settings | more)


# Nobody can match five tiles in a rated game, so nobody is left out of it for being too fast.
MODES = (
    _speed_painting(players=2, grids="3x3:1"),
    _speed_painting(players=3, grids="3x3:2"),
    _speed_painting(players=4, grids="3x3:1", closing_s=600),
    Mode("relax-painting", "relax-painting", 2, {}),
    _acuity("standard", players=3, pile=2, rounds=2),
    _acuity("points", players=2, pile=4),
    _acuity("race", players=2, pile=8),
    _acuity("sprint", players=2, pile=2, pause_s=0),  # Nobody can flip its tiles.
    _acuity("solitaire", players=1, pile=10),
    _acuity("cooperative", players=2, pile=10),
    _acuity("advanced-solitaire", players=1, pile=12),
)


async def run(
    kills: int,
    seed: int,
    kind: type[Server] = ForkedServer,
    on_kill: Callable[[int], object] = lambda _: None,
) -> Ledger:
    ledger, rng = Ledger(), Random(seed)
    async with scratch_server(kind=kind) as server:
        async with Api(server.url) as api:
            drivers = [await _driver(api, mode, ledger, rng) for mode in MODES]
        for number in range(1, kills + 1):
            how = signal.SIGTERM if rng.random() < SHARE_OF_SIGTERMS else signal.SIGKILL
            uptime = _uptime(
                ledger, rng.uniform(0, LONGEST_UPTIME_S), rng.randrange(MOST_COMMANDS_AWAITED)
            )
            await _play_until_killed(server, drivers, uptime, how)
            ledger.counts[f"stops by {how.name}"] += 1
            on_kill(number)
            await server.start()
        async with Api(server.url) as api, asyncio.timeout(2 * PATIENCE_S):
            await asyncio.gather(*(one.play(api, lambda it: it.games_finished) for one in drivers))
        await server.stop()
        ledger.audit_sqlite(server.database)
        if server.tracebacks():
            ledger.faults.append(f"in the server's log:\n{server.log.read_text()}")
    return ledger


async def _driver(api: Api, mode: Mode, ledger: Ledger, rng: Random) -> RoomDriver:
    guests = [await api.guest(name) for name in NAMES[: mode.players]]
    return RoomDriver(mode, guests, ledger, Random(rng.random()))


async def _uptime(ledger: Ledger, seconds: float, commands: int) -> None:
    enough = len(ledger.acknowledged) + commands
    await asyncio.sleep(seconds)
    while len(ledger.acknowledged) < enough:  # noqa: ASYNC110 - polling falls between answers
        await asyncio.sleep(0.005)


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
