"""A painter who solves the grid from its marks, then fills it in at a person's pace."""

from collections.abc import Hashable, Mapping
from functools import lru_cache
from random import Random
from typing import NamedTuple

from server.games.acrylogic.canvas import grid_from_view
from server.games.acrylogic.grid import Grid, Solution
from server.games.acrylogic.magazine import LEVELS
from server.games.acrylogic.paints import palette
from server.games.acrylogic.solving.solver import solutions
from server.games.kit.contract import Json, Move, Strength, own_entry, people_are_waiting
from server.games.kit.seats import PlayerId
from server.games.kit.timing import ms


class Skill(NamedTuple):
    seconds_a_square: float
    """On a beginner's 3×3. Larger and harder grids take longer for each square."""
    slips: float
    """The chance that a square is painted wrong."""


SKILLS: Mapping[Strength, Skill] = {
    "easy": Skill(9, 0.04),
    "medium": Skill(5.5, 0.02),
    "hard": Skill(3, 0.005),
}
_DONE = "announced", "gave_up"
_HURRY = 8
"""How much quicker it is once only bots are painting, so that no person has to wait for them."""


def moment(view: Json, me: PlayerId) -> Hashable:
    return view["phase"], view["round"], view["grid"] is None, people_are_waiting(view, *_DONE)


def move(view: Json, me: PlayerId, strength: Strength, rng: Random) -> Move | None:
    own, this_round = own_entry(view, me), {"round": view["round"]}
    if view["phase"] == "review" and not own["ready"]:
        return Move(ms(rng.uniform(1, 3)), {"type": "ready", **this_round})
    if view["phase"] != "painting" or view["grid"] is None or own["announced"]:
        return None
    empty = [
        (row, column)
        for row, cells in enumerate(view["squares"])
        for column, square in enumerate(cells)
        if square["number"] is None
    ]
    if not empty:
        return Move(ms(rng.uniform(1, 2.5)), {"type": "announce", **this_round})

    grid, skill = grid_from_view(view["grid"]), SKILLS[strength]
    row, column = rng.choice(empty)
    paint = _solve(grid)[row][column]
    if rng.random() < skill.slips:
        paint = rng.choice([other for other in palette(grid.size) if other != paint])
    effort = (grid.size / 3) * (1 + 0.25 * LEVELS.index(view["grid_level"]))
    # As for a person, the first squares take the thought and the last ones fall into place.
    pace = 0.5 + len(empty) / grid.size**2
    if people_are_waiting(view, *_DONE):
        pace /= _HURRY
    return Move(
        ms(skill.seconds_a_square * effort * pace * rng.uniform(0.5, 1.5)),
        {"type": "paint", **this_round, "row": row, "column": column, **paint._asdict()},
    )


@lru_cache(maxsize=1024)
def _solve(grid: Grid) -> Solution:
    return solutions(grid, limit=1)[0]
