"""A room that plays one game after another through whatever befalls its servers.

It has one move under way at a time. A player who is cut off for long is away, which changes the
game, so a move may be refused here, and views are not compared as they are on a lone server.
"""

import asyncio
import time
from random import Random
from typing import NamedTuple

from benchmarks.faults.errands import comes_within
from benchmarks.faults.ledger import Ledger
from benchmarks.faults.modes import Mode
from benchmarks.faults.moves import next_move
from benchmarks.faults.page import Page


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

    async def begin(self) -> None:
        for _ in range(self._rng.randint(1, self._pace.longest_head_start)):
            await self._move()

    async def play(self, faults_are_over: asyncio.Event) -> None:
        """Afterwards everyone sends a command that needs no turn, and then the game must go on."""
        self.back_at = None
        while not await comes_within(faults_are_over, self._rng.uniform(0, 2 * self._pace.think_s)):
            await self._move()
        await asyncio.gather(*map(self._report_back, self.pages))
        self.back_at = time.monotonic()
        while not await self._move():
            pass
        await self._catch_up()

    async def _catch_up(self) -> None:
        await asyncio.gather(*(page.catch_up() for page in self.pages))
        if self.pages[0].view["phase"] == "finished":
            self._ledger.note_finish(self.pages[0].view, self.mode.name)

    async def _move(self) -> bool:
        await self._catch_up()
        pages = {page.guest.id: page for page in self.pages}
        move = next_move({player: page.view for player, page in pages.items()}, self._rng)
        return await pages[move.player].do(move.command)

    async def _report_back(self, page: Page) -> None:
        while not await page.do({"type": "still_here"}):
            pass
