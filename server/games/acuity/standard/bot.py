"""A player who looks, calls and shows, and challenges when it finds nothing."""

from collections.abc import Hashable
from random import Random

from server.games.acuity.board import match_view
from server.games.acuity.bot_perception import (
    PERCEPTION,
    Perception,
    choose,
    search,
    visible_matches,
)
from server.games.kit.contract import Json, Move, Strength, own_entry
from server.games.kit.seats import PlayerId
from server.games.kit.timing import ms


def moment(view: Json, me: PlayerId) -> Hashable:
    # Its own call counts too: a bot that is wrong and back in at once never sees itself sit out.
    return view["tile_number"], _is_free(view, me), bool(view["call"]), bool(view["challenge"])


def move(view: Json, me: PlayerId, strength: Strength, rng: Random) -> Move | None:
    # It leaves the flip to the clock, so that people have the whole pause to see the last match.
    if not _is_free(view, me):
        return None
    if view["call"]:
        return None if view["call"]["shown"] else _show(view, me, PERCEPTION[strength], rng)
    if view["challenge"] and view["challenge"]["by"] == me:
        return None
    return _look(view, me, PERCEPTION[strength], rng)


def _is_free(view: Json, me: PlayerId) -> bool:
    held = (
        view["head_start_ends_in_ms"] is not None
        or view["snatch"]
        or own_entry(view, me)["sitting_out"]
    )
    return view["phase"] == "looking" and not held


def _look(view: Json, me: PlayerId, perception: Perception, rng: Random) -> Move | None:
    this_tile = {"tile_number": view["tile_number"]}
    seen_after = search(perception, visible_matches(view, me, view["tile"]), rng)
    if seen_after is not None:
        return Move(seen_after, {"type": "call", **this_tile})
    if view["challenge"]:
        return None
    return Move(
        ms(perception.patience_s * rng.uniform(0.8, 1.2)), {"type": "challenge", **this_tile}
    )


def _show(view: Json, me: PlayerId, perception: Perception, rng: Random) -> Move:
    claim = choose(perception, view, visible_matches(view, me, view["tile"]), rng)
    # Showing within the time to point makes pointing needless.
    allowed_s = min(view["settings"]["point_s"], view["settings"]["show_s"], 2.5)
    return Move(
        ms(allowed_s * rng.uniform(0.5, 0.75)),
        {"type": "show", "tile_number": view["tile_number"], **match_view(claim)},
    )
