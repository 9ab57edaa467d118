"""A player who shows the first match that it sees, and passes when it finds none."""

from collections.abc import Hashable
from random import Random

from server.games.acuity.board import match_view
from server.games.acuity.bot_perception import PERCEPTION, choose, search, visible_matches
from server.games.kit.contract import Json, Move, Strength, own_entry, people_are_waiting
from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms, ms

_DONE = "found", "passed"
_HURRY = 6
"""How much quicker it is once only bots are looking, so that no person has to wait for them."""
_HURRIED_PASS: Ms = 1000


def moment(view: Json, me: PlayerId) -> Hashable:
    return view["tile_number"], _is_free(view, me), people_are_waiting(view, *_DONE)


def move(view: Json, me: PlayerId, strength: Strength, rng: Random) -> Move | None:
    if not _is_free(view, me):
        return None
    perception, found = PERCEPTION[strength], visible_matches(view, me, view["tile"])
    this_tile = {"tile_number": view["tile_number"]}
    patience = ms(min(perception.patience_s, view["settings"]["tile_s"]))
    seen_after, is_hurried = search(perception, found, rng), people_are_waiting(view, *_DONE)
    if seen_after is None or seen_after >= patience:
        return Move(_HURRIED_PASS if is_hurried else patience, {"type": "pass", **this_tile})
    claim = choose(perception, view, found, rng)
    after = seen_after // _HURRY if is_hurried else seen_after
    return Move(after, {"type": "show", **this_tile, **match_view(claim)})


def _is_free(view: Json, me: PlayerId) -> bool:
    if view["tile"] is None or view["find"] or view["back_in_ms"] is not None:
        return False
    return not own_entry(view, me)["passed"]
