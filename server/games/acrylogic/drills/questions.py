"""What number, or what color, goes in this square of a part-painted grid?"""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal

from server.errors import Refusal
from server.games.acrylogic.canvas import SquareView
from server.games.acrylogic.drills.positions import Position, find_position
from server.games.acrylogic.explaining.steps import Step
from server.games.acrylogic.grid import Grid, Square
from server.games.acrylogic.paints import colors, numbers
from server.games.acrylogic.solving.budget import Budget, TooHardError
from server.games.acrylogic.solving.candidates import Paints, aspects, listed
from server.games.acrylogic.solving.techniques.deduction import Technique
from server.i18n.message import message

DRILL_STEPS = 5_000_000
"""Many times what the rarest technique needs on average."""


@dataclass(frozen=True, slots=True)
class SquareQuestion:
    grid: Grid
    squares: tuple[tuple[SquareView, ...], ...]
    square: Square
    part: Literal["number", "color"]
    answer: str
    steps: tuple[Step, ...]

    @property
    def choices(self) -> Sequence[str]:
        values = numbers if self.part == "number" else colors
        return [str(value) for value in values(self.grid.size)]


def make_questions(
    technique: Technique, sizes: Sequence[int], most_steps: int, rng: Random
) -> list[SquareQuestion]:
    """One of each size. Small grids come first, and among those the shortest reasoning."""
    budget = Budget(DRILL_STEPS)
    try:
        positions = [find_position(technique, size, most_steps, rng, budget) for size in sizes]
    except TooHardError:
        raise Refusal("busy", message("drills-not-made")) from None
    positions.sort(key=lambda position: (position.grid.size, len(position.steps)))
    return [_ask_about(position) for position in positions]


def _ask_about(position: Position) -> SquareQuestion:
    grid, painted, goal, steps = position
    part: Literal["number", "color"] = (
        "number" if goal.paints in aspects(grid.size).number.families else "color"
    )
    squares = [_known(grid.size, paints) for paints in painted.candidates]
    rows = tuple(tuple(squares[at : at + grid.size]) for at in range(0, len(squares), grid.size))
    answer = str(_known(grid.size, goal.paints)[part])
    return SquareQuestion(grid, rows, painted.place(goal.square), part, answer, steps)


def _known(size: int, paints: Paints) -> SquareView:
    member, (number, color) = listed(size, paints)[0], aspects(size)
    return {
        "number": member.number if number.is_known(paints) else None,
        "color": member.color if color.is_known(paints) else None,
    }
