"""How a bot looks for a match: as a person does, finding one sooner when there are many."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from server.games.acuity.board import Match, board_from_view, claims
from server.games.acuity.helps import allowed_matches
from server.games.acuity.tiles import Tile
from server.games.kit.contract import Json, Strength
from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms, ms


class Perception(NamedTuple):
    glance_s: float
    """The least time in which it sees anything."""
    search_s: float
    """The average time to find one particular natural match."""
    patience_s: float
    """About how long it looks before it decides that there is none."""
    slips: float
    """The chance that what it shows is wrong."""


PERCEPTION: Mapping[Strength, Perception] = {
    "easy": Perception(glance_s=7, search_s=70, patience_s=60, slips=0.15),
    "medium": Perception(glance_s=4, search_s=35, patience_s=45, slips=0.08),
    "hard": Perception(glance_s=2, search_s=14, patience_s=30, slips=0.03),
}

_TURNING_IS_HARDER_BY = 3


def visible_matches(view: Json, me: PlayerId, tile: Tile) -> list[Match]:
    helps = view["settings"]["helps"].get(me, ())
    return allowed_matches(board_from_view(view["board"]), tile, helps)


def search(perception: Perception, found: Sequence[Match], rng: Random) -> Ms | None:
    """How long it takes to see one of these matches. None when patience runs out first."""
    if not found:
        return None
    seconds = perception.glance_s + rng.expovariate(
        sum(map(_plainness, found)) / perception.search_s
    )
    return ms(seconds) if seconds < perception.patience_s else None


def choose(perception: Perception, view: Json, found: Sequence[Match], rng: Random) -> Match:
    """The match that it saw or, now and then, some other place that looked like one."""
    if not found or rng.random() < perception.slips:
        return rng.choice(claims(board_from_view(view["board"])))
    return rng.choices(found, weights=[_plainness(match) for match in found])[0]


def _plainness(match: Match) -> float:
    return 1 / _TURNING_IS_HARDER_BY if match.turn else 1
