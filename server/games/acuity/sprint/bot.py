"""A player who shows the first match that it sees, and passes when it finds none."""

from collections.abc import Hashable
from random import Random

from server.games.acuity.board import match_view
from server.games.acuity.bot_perception import PERCEPTION, choose, search, visible_matches
from server.games.kit.contract import Json, Move, Strength, own_entry
from server.games.kit.seats import PlayerId
from server.games.kit.timing import ms


def moment(view: Json, me: PlayerId) -> Hashable:
    return view["tile_number"], _is_free(view, me)


def move(view: Json, me: PlayerId, strength: Strength, rng: Random) -> Move | None:
    if not _is_free(view, me):
        return None
    perception, found = PERCEPTION[strength], visible_matches(view, me, view["tile"])
    this_tile = {"tile_number": view["tile_number"]}
    seen_after = search(perception, found, rng)
    if seen_after is None:
        return Move(ms(perception.patience_s), {"type": "pass", **this_tile})
    claim = choose(perception, view, found, rng)
    return Move(seen_after, {"type": "show", **this_tile, **match_view(claim)})


def _is_free(view: Json, me: PlayerId) -> bool:
    if view["tile"] is None or view["find"] or view["back_in_ms"] is not None:
        return False
    return not own_entry(view, me)["passed"]
