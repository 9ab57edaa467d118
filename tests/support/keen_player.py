"""A player who gets on with whatever game is in front of them, and cuts nothing short."""

from server.games.acuity.advanced_solitaire import free_spots
from server.games.acuity.board import board_from_view
from tests.support.answers import right_matches, solve

THINKING_S = 10
"""Long enough that nobody takes this player for a script."""
MOST_MOVES = 150


def finish_the_game(seat, thinking_s=THINKING_S):
    """With no help from anybody else. Gives the final view."""
    for _ in range(MOST_MOVES):
        if move(seat, thinking_s)["phase"] == "finished":
            return seat.view
    raise AssertionError(f"The game has stalled: {seat.view}")


def become_host(seat):
    for _ in range(6):  # A game must stand still for a while first.
        if seat.catch_up()["host"] != seat.id:
            seat.ask("ask_to_host")
            seat.wait(30)
    assert seat.view["host"] == seat.id


def move(seat, thinking_s):
    """Thinks for a while, and then tries the obvious thing. Gives the view that follows."""
    view = seat.wait(thinking_s)
    if view["phase"] == "paused" or (view["game"], view["phase"]) == ("relax-painting", "painting"):
        become_host(seat)
        seat.do("resume" if view["phase"] == "paused" else "finish")
    else:
        for kind, fields in commands(view):
            seat.ask(kind, **fields)
    return seat.catch_up()


def commands(view):
    match view["phase"]:
        case "painting":
            this_round = {"round": view["round"]}
            return [*(("paint", this_round | one) for one in solve(view)), ("announce", this_round)]
        case "review":
            return [("ready", {})]
        case "looking":
            return _IN_ACUITY[view["settings"]["variation"]](view)
    return []


def _showing(view, tiles):
    for one in tiles:
        if found := right_matches(view, one["tile"]):
            return [("show", {"tile_number": one["tile_number"], **found[0]})]
    return []


def _hunt(view):
    this_tile, show = {"tile_number": view["tile_number"]}, _showing(view, [view])
    return [("call", this_tile), *show] if show else [("challenge", this_tile)]


def _race(view):
    tiles = view["declaration"]["tiles"] if view["declaration"] else view["hand"]
    holds = [("hold", {"tile_number": one["tile_number"]}) for one in view["hand"]]
    return _showing(view, tiles) or [*holds, ("declare", {})]


def _clear(view):
    tiles = [view, *view["aside"]] if view["tile"] else view["aside"]
    return _showing(view, tiles) or [("set_aside", {"tile_number": view["tile_number"]})]


def _grow(view):
    row, column = min(free_spots(board_from_view(view["board"])))
    spot = {"tile_number": view["tile_number"], "row": row, "column": column}
    return _showing(view, [view]) or [("lay", spot)]


_IN_ACUITY = {
    **dict.fromkeys(("standard", "points"), _hunt),
    "race": _race,
    "sprint": lambda view: _showing(view, [view]),
    **dict.fromkeys(("solitaire", "cooperative"), _clear),
    "advanced-solitaire": _grow,
}
