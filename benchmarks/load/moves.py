"""What a room's players do next, in about the mix that people play."""

from dataclasses import dataclass, field
from itertools import product
from random import Random
from typing import Protocol

from benchmarks.serving import Json
from server.games.acrylogic.canvas import grid_from_view
from server.games.acrylogic.grid import Solution
from server.games.acrylogic.paints import palette
from server.games.acrylogic.solving.solver import solutions
from server.games.acuity.board import board_from_view, claims, match_view, matches

PENCILED = 0.2
"""The share of squares that get a pencil mark first."""
CORRECTED = 0.1
"""The share of squares that are painted wrong first."""
POINTED = 0.5
WRONG_CALLS = 0.1

Move = tuple[str, Json]
"""A player's id, and their command."""


class Players(Protocol):
    def next_move(self, view: Json) -> Move | None: ...


@dataclass
class SpeedPaintingPlayers:
    rng: Random
    all_seen: bool
    """Leaves out the strokes that only their painter sees."""
    _round: tuple[int, int] = (0, 0)
    _strokes: dict[str, list[Json]] = field(default_factory=dict)

    def next_move(self, view: Json) -> Move | None:
        if view["phase"] == "review":
            waiting = next(one["id"] for one in view["players"] if not one["ready"])
            return waiting, {"type": "ready", "round": view["round"]}
        if view["phase"] != "painting":
            return None
        if self._round != (this_round := (view["game_number"], view["round"])):
            solution = solutions(grid_from_view(view["grid"]), limit=1)[0]
            self._round = this_round
            self._strokes = {
                one["id"]: strokes_for(solution, self.rng, all_seen=self.all_seen)
                for one in view["players"]
            }
        painter = self.rng.choice([one for one, left in self._strokes.items() if left])
        return painter, {**self._strokes[painter].pop(), "round": view["round"]}


def strokes_for(solution: Solution, rng: Random, *, all_seen: bool) -> list[Json]:
    """Last first."""
    size = len(solution)
    strokes: list[Json] = [{"type": "announce"}]
    for row, column in product(range(size), repeat=2):
        square, right = {"row": row, "column": column}, solution[row][column]
        strokes.append({"type": "paint", **square, **right._asdict()})
        if not all_seen and rng.random() < CORRECTED:
            wrong = rng.choice([paint for paint in palette(size) if paint != right])
            strokes.append({"type": "paint", **square, **wrong._asdict()})
        if not all_seen and rng.random() < PENCILED:
            strokes.append({"type": "pencil", **square, "numbers": [1, 2]})
    return strokes


@dataclass
class RelaxPaintingPlayers:
    """They all paint the first grid, so every stroke changes what each of them sees."""

    rng: Random
    all_seen: bool

    def next_move(self, view: Json) -> Move | None:
        size = view["grid"]["size"]
        square = {"round": 1, "row": self.rng.randrange(size), "column": self.rng.randrange(size)}
        painted = view["squares"][square["row"]][square["column"]]
        paint = self.rng.choice([it for it in palette(size) if it._asdict() != painted])
        return self.rng.choice(view["players"])["id"], {
            "type": "paint",
            **square,
            **paint._asdict(),
        }


@dataclass
class AcuityPlayers:
    rng: Random
    all_seen: bool
    """Leaves out pointing, which only the caller sees."""
    _steps: list[Json] = field(default_factory=list)

    def next_move(self, view: Json) -> Move | None:
        this_tile = {"tile_number": view["tile_number"]}
        if view["phase"] == "between":
            return view["flipper"], {"type": "flip", **this_tile}
        if view["phase"] != "looking" or view["challenge"]:
            return None
        if view["floor"]:
            return (view["floor"], self._steps.pop() | this_tile) if self._steps else None
        free = [one["id"] for one in view["players"] if not one["sitting_out"]]
        board = board_from_view(view["board"])
        if not (right := matches(board, view["tile"])):
            return self.rng.choice(free), {"type": "challenge", **this_tile}
        claim = self.rng.choice(claims(board) if self.rng.random() < WRONG_CALLS else right)
        self._steps = [{"type": "show", **match_view(claim)}]
        if not self.all_seen and self.rng.random() < POINTED:
            self._steps.append({"type": "point", "row": claim.row, "column": claim.column})
        return self.rng.choice(free), {"type": "call", **this_tile}
