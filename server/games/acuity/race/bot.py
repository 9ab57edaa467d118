"""A racer who works through its hand, holds what it cannot find, and answers declarations."""

from collections.abc import Hashable
from random import Random

from server.games.acuity.board import match_view
from server.games.acuity.bot_perception import PERCEPTION, choose, search, visible_matches
from server.games.kit.contract import Json, Move, Strength, own_entry
from server.games.kit.seats import PlayerId
from server.games.kit.timing import ms


def moment(view: Json, me: PlayerId) -> Hashable:
    # Not the board: a rival's turn can spoil what the bot saw, just as it can for a person.
    return view["phase"], own_entry(view, me)["sitting_out"], bool(view["declaration"])


def move(view: Json, me: PlayerId, strength: Strength, rng: Random) -> Move | None:
    own, declaration, perception = own_entry(view, me), view["declaration"], PERCEPTION[strength]
    if view["phase"] != "looking" or own["sitting_out"] or own["beaten"]:
        return None
    if declaration and declaration["by"] == me:
        return None
    in_hand = [tile for tile in view["hand"] if not tile["held"]]
    if not (in_hand or declaration):
        return Move(ms(rng.uniform(1, 3)), {"type": "declare"})

    may_hold = not declaration and len(view["hand"]) - len(in_hand) < view["most_held"]
    own_tiles = in_hand if may_hold else view["hand"]
    tile = rng.choice(declaration["tiles"] if declaration else own_tiles)
    this_tile = {"tile_number": tile["tile_number"]}
    found = visible_matches(view, me, tile["tile"])
    seen_after = search(perception, found, rng)
    if seen_after is not None:
        claim = match_view(choose(perception, view, found, rng))
        return Move(seen_after, {"type": "show", **this_tile, **claim})
    if declaration:
        return None
    # When it may hold no more, this changes nothing, and the bot goes on to another tile.
    return Move(
        ms(perception.patience_s), {"type": "hold", **this_tile, "held": may_hold or tile["held"]}
    )
