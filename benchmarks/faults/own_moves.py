"""What one player does next in a sprint or in Speed Painting, with no regard for the others."""

from functools import lru_cache
from random import Random

from benchmarks.faults.moves import paint_move, sprint_move
from benchmarks.serving import Json
from server.games.acrylogic.canvas import grid_from_view
from server.games.acrylogic.solving.solver import solutions

_solutions = lru_cache(solutions)


def own_move(view: Json, rng: Random) -> Json | None:
    """None if they can only wait."""
    me = next((one for one in view["players"] if one["id"] == view["you"]), None)
    phase = view["phase"]
    if me is None or phase not in ("looking", "painting", "review") or me["left"]:
        return None
    if any(one["bot"] for one in view["players"]):  # Bots take minutes.
        return {"type": "leave"}
    if phase == "looking":
        return None if me["found"] or me["passed"] else sprint_move(view, rng).command
    if phase == "review":
        return None if me["ready"] else {"type": "ready"}
    if me["announced"]:
        return None
    announce = {"type": "announce", "round": view["round"]}
    if view["settings"]["time_trial"]:
        return _right_stroke(view) or announce
    # The grid is all but sure to be wrong, so its speed does not leave the game unrated.
    return paint_move(view, rng).command if me["progress"] < view["grid"]["size"] ** 2 else announce


def _right_stroke(view: Json) -> Json | None:
    (solution,) = _solutions(grid_from_view(view["grid"]))
    for row, paints in enumerate(solution):
        for column, paint in enumerate(paints):
            right = {"number": paint.number, "color": paint.color}
            if view["squares"][row][column] != right:
                square = {"round": view["round"], "row": row, "column": column}
                return {"type": "paint", **square, **right}
    return None
