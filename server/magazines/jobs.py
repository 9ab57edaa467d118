"""Making, checking and explaining grids for players, in processes of their own."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from random import Random

from server.errors import Refusal
from server.games.acrylogic.explaining.hints import explain
from server.games.acrylogic.explaining.steps import Step
from server.games.acrylogic.grid import Grid
from server.games.acrylogic.magazine import Level, Puzzle
from server.games.acrylogic.solving.budget import TooHardError
from server.games.acrylogic.solving.diagnosis import Ambiguity, Conflict, diagnose
from server.games.acrylogic.solving.generator import generate_puzzles
from server.games.acrylogic.solving.plan import Plan
from server.i18n.message import message
from server.magazines.file_format import MagazineError, read_magazine, to_magazine
from server.magazines.queries import PackedMagazine, pack
from server.workers import Workers


class MagazineJobs:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._workers = Workers(2)
        self._for_one_grid = Workers(2)  # These never wait behind the check of a whole file.

    async def generate(self, plan: Plan) -> AsyncIterator[Puzzle]:
        """A job for each grid, so that progress shows and others get their turn in between."""
        made: list[Puzzle] = []
        for size, level in plan:
            rng = Random(self._rng.getrandbits(256))
            made.append(await self._workers.run(_another_puzzle, size, level, made, rng))
            yield made[-1]

    async def read(
        self, file: bytes | str, untitled: str, *, with_lines: bool = True
    ) -> PackedMagazine:
        """A refusal names the line of a faulty grid, which is no help if nobody saw the file."""
        try:
            return await self._workers.run(_read, file, untitled, with_lines)
        except MagazineError as error:
            raise Refusal("bad-magazine", error.message) from None

    async def diagnose(self, grid: Grid) -> Puzzle | Ambiguity | Conflict:
        try:
            return await self._for_one_grid.run(diagnose, grid)
        except TooHardError:
            raise Refusal("bad-magazine", message("editor-too-hard")) from None

    async def explain(self, grid: Grid) -> list[Step]:
        return await self._for_one_grid.run(explain, grid)

    async def aclose(self) -> None:
        await asyncio.gather(self._workers.aclose(), self._for_one_grid.aclose())


def _another_puzzle(size: int, level: Level, made: Sequence[Puzzle], rng: Random) -> Puzzle:
    return next(generate_puzzles(((size, level),), rng, unlike=made))


def _read(file: bytes | str, untitled: str, with_lines: bool) -> PackedMagazine:
    return pack(to_magazine(read_magazine(file), untitled, with_lines=with_lines))
