"""A room that plays one game after another through whatever befalls its servers.

It has one move under way at a time. A player who is cut off for long is away, which changes the
game, so a move may be refused here, and views are not compared as they are on a lone server.
"""

import asyncio
import time
from contextlib import suppress
from random import Random
from typing import NamedTuple

from benchmarks.faults.ledger import Ledger
from benchmarks.faults.moves import next_move
from benchmarks.faults.page import Page
from benchmarks.faults.room_driver import Mode
from benchmarks.serving import Json


class Pace(NamedTuple):
    think_s: float
    """On average, before each move."""
    longest_head_start: int
    """In moves, which are made before the outages."""


BRISK = Pace(0.15, 30)
"""Its games end and start during the outages."""
USUAL = Pace(5, 1)


class ClusterRoom:
    def __init__(
        self, mode: Mode, pages: list[Page], pace: Pace, ledger: Ledger, rng: Random
    ) -> None:
        self.mode = mode
        self.pages = pages
        self.back_at: float | None = None
        """When the last of its players had a command acknowledged that was new after the faults."""
        self._pace, self._ledger, self._rng = pace, ledger, rng
        self._last_finished = 0

    async def begin(self) -> None:
        for _ in range(self._rng.randint(1, self._pace.longest_head_start)):
            await self._move()

    async def play(self, faults_are_over: asyncio.Event) -> None:
        """Afterwards everyone cheers, which needs no turn, and then the game must go on."""
        while not await self._think(faults_are_over):
            await self._move()
        await asyncio.gather(*map(self._cheer, self.pages))
        self.back_at = time.monotonic()
        while not await self._move():
            pass
        await self._catch_up()

    async def _catch_up(self) -> None:
        # An answer comes after every view before it, even the answer to nonsense.
        await asyncio.gather(*(page.ask(self._new({"type": "nothing"})) for page in self.pages))
        view = self.pages[0].view
        if view["phase"] == "finished" and view["game_number"] > self._last_finished:
            self._last_finished = view["game_number"]
            self._ledger.note_finish(view, self.mode.name)

    async def _think(self, interruption: asyncio.Event) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(self._rng.uniform(0, 2 * self._pace.think_s)):
                await interruption.wait()
        return interruption.is_set()

    async def _move(self) -> bool:
        await self._catch_up()
        pages = {page.guest.id: page for page in self.pages}
        move = next_move({player: page.view for player, page in pages.items()}, self._rng)
        return await self._do(pages[move.player], move.command)

    async def _cheer(self, page: Page) -> None:
        while not await self._do(page, {"type": "cheer", "emoji": "👏"}):
            pass

    async def _do(self, page: Page, fields: Json) -> bool:
        command = self._new(fields | {"game_number": page.view["game_number"]})
        answer = await page.ask(command)
        if answer["type"] != "ok":
            self._ledger.counts[f"commands refused as {answer['reason']}"] += 1
            return False
        self._ledger.counts["commands acknowledged"] += 1
        self._ledger.acknowledged.add((page.view["code"], page.guest.id, command["id"]))
        return True

    def _new(self, fields: Json) -> Json:
        return fields | {"id": self._rng.randbytes(12).hex()}
