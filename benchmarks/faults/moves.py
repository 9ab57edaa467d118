"""A legal next move in any mode, chosen from the views alone, and what it must then show.

Every move changes a view, so it can always be told whether one took effect.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random

from benchmarks.serving import Json
from server.games.acrylogic.paints import colors, numbers
from server.games.acuity.advanced_solitaire import free_spots
from server.games.acuity.board import board_from_view, claims, match_view, matches
from server.games.acuity.outcomes import MATCHES_TO_JUDGE_SPEED
from server.games.kit.contract import own_entry

Views = Mapping[str, Json]
"""By player."""


@dataclass(frozen=True, slots=True)
class Move:
    player: str
    command: Json
    effect: Callable[[Json], bool]

    def shows(self, view: Json) -> bool:
        """Whether the player's view is as this move, made once, must leave it."""
        try:
            return self.effect(view)
        except (LookupError, TypeError):  # The view is of another phase altogether.
            return False


def next_move(views: Views, rng: Random) -> Move:
    """The views must stay as they are, as the move compares later ones with them."""
    view = views[rng.choice(list(views))]
    host, phase = view["host"], view["phase"]
    if view["host_request"]:
        return Move(host, {"type": "stay_host"}, lambda new: new["host_request"] is None)
    if phase in ("lobby", "finished"):
        number = view["game_number"] + (phase == "finished")
        return Move(
            host,
            {"type": "start"},
            lambda new: new["game_number"] == number and new["phase"] != "lobby",
        )
    if phase == "paused":
        return Move(host, {"type": "resume"}, lambda new: new["phase"] != "paused")
    if rng.random() < 0.02:
        return Move(host, {"type": "pause"}, lambda new: new["phase"] == "paused")
    if rng.random() < 0.02:
        listed = not view["listed"]
        return Move(
            host, {"type": "set_door", "listed": listed}, lambda new: new["listed"] == listed
        )
    if rng.random() < 0.03:
        return _moderation(view, rng)
    mode = view["settings"].get("variation", view["game"])
    return _BY_MODE[mode](views, view, rng)


def ask_to_host(player: str) -> Move:
    return Move(
        player, {"type": "ask_to_host"}, lambda new: new["host_request"]["player"] == player
    )


def _moderation(view: Json, rng: Random) -> Move:
    host, player = view["host"], view["you"]
    is_named, is_muted = not view["options"]["generated_names"], player not in view["muted"]
    name = f"Player {rng.randbytes(4).hex()}"
    switch = Move(
        host,
        {"type": "set_options", "generated_names": is_named},
        lambda new: new["options"]["generated_names"] == is_named,
    )
    mute = Move(
        host,
        {"type": "mute", "player": player, "muted": is_muted},
        lambda new: (player in new["muted"]) == is_muted,
    )
    rename = Move(
        host,
        {"type": "rename", "player": player, "name": name},
        lambda new: own_entry(new, player)["name"] == name,
    )
    return rng.choice((switch, mute, rename))


def _speed_painting(views: Views, view: Json, rng: Random) -> Move:
    this = {"round": view["round"]}
    if view["phase"] == "review":
        return Move(
            view["host"],
            {"type": "next", **this},
            lambda new: new["phase"] == "finished" or new["round"] == view["round"] + 1,
        )
    me = rng.choice([one["id"] for one in view["players"] if not one["announced"]])
    if own_entry(view, me)["progress"] < view["grid"]["size"] ** 2:
        return paint_move(views[me], rng)
    # The grid is all but sure to be wrong, so its speed does not leave the game unrated.
    return Move(me, {"type": "announce", **this}, lambda new: own_entry(new, me)["announced"])


def _relax_painting(views: Views, view: Json, rng: Random) -> Move:
    if rng.random() < 0.04 and any(grid["progress"] for grid in view["grids"]):
        return Move(view["host"], {"type": "finish"}, lambda new: new["phase"] == "finished")
    if rng.random() < 0.1 or view["grids"][view["round"] - 1]["solved"]:
        other = view["round"] % view["rounds"] + 1
        return Move(
            view["you"], {"type": "look", "round": other}, lambda new: new["round"] == other
        )
    return paint_move(view, rng)


def paint_move(view: Json, rng: Random) -> Move:
    """Mostly an empty square. Painting over one is what would expose a repeated command."""
    size, squares = view["grid"]["size"], view["squares"]
    every = [(row, column) for row in range(size) for column in range(size)]
    empty = [(row, column) for row, column in every if None in squares[row][column].values()]
    row, column = rng.choice(empty if empty and rng.random() < 0.8 else every)
    paints = ({"number": n, "color": color} for n in numbers(size) for color in colors(size))
    paint = rng.choice([one for one in paints if one != squares[row][column]])
    return Move(
        view["you"],
        {"type": "paint", "round": view["round"], "row": row, "column": column, **paint},
        lambda new: new["squares"][row][column] == paint,
    )


def _standard(views: Views, view: Json, rng: Random) -> Move:
    this, floor, challenge = {"tile_number": view["tile_number"]}, view["floor"], view["challenge"]
    if view["phase"] == "between":
        return Move(view["flipper"], {"type": "flip", **this}, lambda new: bool(new["tile"]))
    if floor:
        if (right := _match(views[floor], view, rng)) and rng.random() < 0.8:
            return Move(floor, right.command, lambda new: new["last"]["winner"] == floor)
        return Move(floor, _wrong_show(view, rng), lambda new: new["floor"] is None)
    free = [one["id"] for one in view["players"] if not one["sitting_out"]]
    me = rng.choice([one for one in free if not challenge or one != challenge["by"]])
    if not challenge and rng.random() < 0.2:
        return Move(me, {"type": "challenge", **this}, lambda new: bool(new["challenge"]))
    return Move(me, {"type": "call", **this}, lambda new: new["floor"] == me)


def _race(views: Views, view: Json, rng: Random) -> Move:
    found = [_match(one, tile, rng) for one in views.values() for tile in one["hand"]]
    stop = Move(view["host"], {"type": "end_round"}, lambda new: new["phase"] == "finished")
    return rng.choice([move for move in found if move] or [stop])


def _sprint(views: Views, view: Json, rng: Random) -> Move:
    me = rng.choice([one["id"] for one in view["players"] if not (one["found"] or one["passed"])])
    return sprint_move(views[me], rng)


def sprint_move(view: Json, rng: Random) -> Move:
    """Never a wrong match, which runs a short clock, nor so many as to be taken for a script."""
    me, number = view["you"], view["tile_number"]
    may_match = own_entry(view, me)["tiles"] + 1 < MATCHES_TO_JUDGE_SPEED
    if may_match and rng.random() < 0.7 and (move := _match(view, view, rng)):
        return move
    return Move(
        me,
        {"type": "pass", "tile_number": number},
        lambda new: new["tile_number"] == number + 1 or own_entry(new, me)["passed"],
    )


def _solitaire(views: Views, view: Json, rng: Random) -> Move:
    me = view["you"]
    if view["tile"] and len(views) == 1 and rng.random() < 0.3:
        misses = own_entry(view, me)["misses"] + 1
        return Move(me, _wrong_show(view, rng), lambda new: own_entry(new, me)["misses"] == misses)
    for tile in [view] * bool(view["tile"]) + view["aside"]:
        if move := _match(view, tile, rng):
            return move
    return Move(
        me,
        {"type": "set_aside", "tile_number": view["tile_number"]},
        lambda new: len(new["aside"]) == len(view["aside"]) + 1,
    )


def _advanced_solitaire(views: Views, view: Json, rng: Random) -> Move:
    if view["phase"] == "looking" and (move := _match(view, view, rng)):
        return move
    row, column = rng.choice(sorted(free_spots(board_from_view(view["board"]))))
    return Move(
        view["you"],
        {"type": "lay", "tile_number": view["tile_number"], "row": row, "column": column},
        lambda new: len(new["board"]) == len(view["board"]) + 1,
    )


def _match(view: Json, tile: Json, rng: Random) -> Move | None:
    me, found = view["you"], matches(board_from_view(view["board"]), tile["tile"])
    if not found:
        return None
    tiles = own_entry(view, me)["tiles"] + 1
    return Move(
        me,
        {"type": "show", "tile_number": tile["tile_number"], **match_view(rng.choice(found))},
        lambda new: own_entry(new, me)["tiles"] == tiles,
    )


def _wrong_show(view: Json, rng: Random) -> Json:
    board = board_from_view(view["board"])
    right = set(matches(board, view["tile"]))
    wrong = rng.choice([claim for claim in claims(board) if claim not in right])
    return {"type": "show", "tile_number": view["tile_number"], **match_view(wrong)}


_BY_MODE = {
    "speed-painting": _speed_painting,
    "relax-painting": _relax_painting,
    "standard": _standard,
    "points": _standard,
    "race": _race,
    "sprint": _sprint,
    "solitaire": _solitaire,
    "cooperative": _solitaire,
    "advanced-solitaire": _advanced_solitaire,
}
