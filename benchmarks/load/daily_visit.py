"""One stranger's visit: they open the daily, play it, finish, and read the table."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from random import Random
from time import perf_counter

import orjson

from benchmarks.load.light_browser import LightBrowser
from benchmarks.load.light_socket import LightSocket
from benchmarks.load.moves import strokes_for
from benchmarks.serving import Json, apply_patch
from server.games.acrylogic.canvas import grid_from_view
from server.games.acrylogic.solving.solver import solutions
from server.games.acuity.board import board_from_view, match_view, matches

TARGETS_MS = {
    "The home page": 100,
    "A guest and an attempt": 100,
    "The room's page": 100,
    "A script or style sheet": 100,
    "From the socket to the countdown": 1000,
    "A move": 50,
    "The last move, which stores the result": 50,
    "Rank and streak": 100,
    "Today's table": 100,
}
"""For the p99 of each step."""

Timings = defaultdict[str, list[float]]
"""In seconds, by step."""

# Everyone has the same puzzle, and the generator has no time to solve it for each of them.
_solve = cache(lambda grid: solutions(grid, limit=1)[0])


@cache
def _match(board_and_tile: bytes) -> Json:
    board, tile = orjson.loads(board_and_tile)
    return dict(match_view(matches(board_from_view(board), tile)[0]))


class Visit:
    _socket: LightSocket

    def __init__(self, url: str, address: str, rng: Random, timings: Timings) -> None:
        self.browser = LightBrowser(url, address)
        self._url = url
        self._rng = rng
        self._timings = timings
        self._view: Json = {"phase": None}
        self._answer: Json | None = None
        self._heard = asyncio.Event()
        self._sent = 0

    async def open_room(self, game: str) -> str:
        """The address of its page."""
        with self._timed("The home page"):
            await self.browser.ask("/")
        with self._timed("A guest and an attempt"):
            return (await self.browser.ask(f"/daily/{game}", "ready=1")).headers["location"]

    async def make(self, game: str, files: Sequence[str], play_s: float) -> None:
        """`files` are those that its browser lacks."""
        room = await self.open_room(game)
        with self._timed("The room's page"):
            await self.browser.ask(room)
        for file in files:
            with self._timed("A script or style sheet"):
                await self.browser.ask(file)
        self.browser.hang_up()
        address = f"ws{self._url.removeprefix('http')}/api/v1{room}/socket"
        self._socket = LightSocket(address, self._hear)
        with self._timed("From the socket to the countdown"):
            await self._socket.open(self.browser.identity)
            await self._until(lambda: self._view["phase"] not in (None, "lobby"))
        await (self._paint if game == "speed-painting" else self._sprint)(play_s)
        await self._until(lambda: self._view["phase"] == "finished")
        with self._timed("Rank and streak"):
            outcome = await self.browser.ask(f"{room}/daily")
        if orjson.loads(outcome.text)["rank"] is None:
            raise RuntimeError("A finished attempt is not on the table.")
        self._socket.abort()
        with self._timed("Today's table"):
            await self.browser.ask("/daily")
        self.browser.hang_up()

    async def _paint(self, play_s: float) -> None:
        await self._until(lambda: self._view["phase"] == "painting")
        solution = _solve(grid_from_view(self._view["grid"]))
        strokes = strokes_for(solution, self._rng, all_seen=False)
        think_s = play_s / len(strokes)
        while strokes:
            await asyncio.sleep(think_s * self._rng.uniform(0.5, 1.5))
            await self._move({**strokes.pop(), "round": 1}, is_last=not strokes)

    async def _sprint(self, play_s: float) -> None:
        await self._until(lambda: self._view["phase"] == "looking")
        tiles = self._view["tile_count"]
        for number in range(1, tiles + 1):
            await self._until(lambda: self._view["phase"] == "looking")
            await asyncio.sleep(play_s / tiles * self._rng.uniform(0.5, 1.5))
            place = _match(orjson.dumps([self._view["board"], self._view["tile"]]))
            show = {"type": "show", "tile_number": number, **place}
            await self._move(show, is_last=number == tiles)

    async def _move(self, command: Json, *, is_last: bool) -> None:
        self._sent += 1
        self._answer = None
        with self._timed("The last move, which stores the result" if is_last else "A move"):
            self._socket.send(orjson.dumps({**command, "id": f"{self._sent:020}"}))
            await self._until(lambda: self._answer is not None)
        if self._answer and self._answer["type"] != "ok":
            raise RuntimeError(f"{command['type']} was refused as {self._answer['reason']}.")

    def _hear(self, frame: bytes) -> None:
        message = orjson.loads(frame)
        match message["type"]:
            case "ping":
                self._socket.send(b'{"type":"pong","n":%d}' % message["n"])
            case "patch":
                apply_patch(self._view, message["patch"])
            case "view":
                self._view = message["view"]
            case _:
                self._answer = message
        self._heard.set()

    async def _until(self, holds: Callable[[], bool]) -> None:
        while not holds():
            self._heard.clear()
            await self._heard.wait()

    @contextmanager
    def _timed(self, step: str) -> Iterator[None]:
        began = perf_counter()
        yield
        self._timings[step].append(perf_counter() - began)
