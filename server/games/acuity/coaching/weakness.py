"""Whether a player is weaker at one kind of match, by more than luck would explain.

A weakness can show in three ways: that kind takes longer, tiles that call for it are missed, or it
is passed over for another. Each must be both large and unlikely before it is told.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import median_low
from typing import Literal, NamedTuple

from server.games.acuity.board import MatchKind, kind_of
from server.games.acuity.coaching import chance
from server.games.acuity.coaching.looks import KINDS, Look
from server.games.kit.timing import Ms

FEWEST_TILES = 20
FEWEST_OF_A_KIND = 5
MOST_TILES = 100
"""Only the latest count, so that a weakness which has been mended is soon forgotten."""

_LUCK = 0.005
"""It is this low because there are eight tests, and any of them could raise a false alarm."""
_SLOWER_BY = 1.5
_MISSED_MORE_BY = 1 / 3
_TAKEN_AT_MOST = 1 / 2
"""As a share of what an even eye would take."""


class Tally(NamedTuple):
    kind: MatchKind
    found: int
    typical: Ms | None
    missed: int
    """Tiles whose plainest match was of this kind."""


class Weakness(NamedTuple):
    kind: MatchKind
    sign: Literal["slower", "missed", "passed-over"]
    figures: dict[str, int]
    """Those that show it, named as in the sentence for its sign."""
    luck: float


@dataclass(frozen=True, slots=True)
class Profile:
    tiles: int
    tallies: list[Tally]
    weakness: Weakness | None
    fewest_tiles: int = FEWEST_TILES
    fewest_of_a_kind: int = FEWEST_OF_A_KIND

    @property
    def is_too_early(self) -> bool:
        return self.tiles < self.fewest_tiles


def profile_of(latest_first: Sequence[Look]) -> Profile:
    looks = [look for look in latest_first if look.is_settled][:MOST_TILES]
    signs = _signs(looks) if len(looks) >= FEWEST_TILES else ()
    surest = min(
        (one for one in signs if one.luck <= _LUCK), key=lambda one: one.luck, default=None
    )
    return Profile(len(looks), [_tally(looks, kind) for kind in KINDS], surest)


def _tally(looks: Sequence[Look], kind: MatchKind) -> Tally:
    times = _times(looks, kind)
    return Tally(
        kind,
        found=sum(kind_of(look.found) == kind for look in looks if look.found),
        typical=median_low(times) if times else None,
        missed=sum(look.plainest == kind for look in looks if look.is_missed),
    )


def _times(looks: Sequence[Look], *kinds: MatchKind) -> list[Ms]:
    finds = ((kind_of(look.found), look.took) for look in looks if look.found)
    return [took for kind, took in finds if kind in kinds and took is not None]


def _signs(looks: Sequence[Look]) -> Iterator[Weakness]:
    for kind in KINDS:
        yield from _slower(looks, kind)
        yield from _missed(looks, kind)
    # To take a match that needs no turn over one that does is good play.
    yield from _passed_over(looks, "edge")
    yield from _passed_over(looks, "corner")


def _slower(looks: Sequence[Look], kind: MatchKind) -> Iterator[Weakness]:
    times, others = _times(looks, kind), _times(looks, *(one for one in KINDS if one != kind))
    if min(len(times), len(others)) < FEWEST_OF_A_KIND:
        return
    figures = {"typical": median_low(times), "usual": median_low(others)}
    if figures["typical"] >= _SLOWER_BY * figures["usual"]:
        yield Weakness(kind, "slower", figures, chance.of_being_slower(times, others))


def _missed(looks: Sequence[Look], kind: MatchKind) -> Iterator[Weakness]:
    these = [look.is_missed for look in looks if look.plainest == kind]
    others = [look.is_missed for look in looks if look.plainest != kind]
    if min(len(these), len(others)) < FEWEST_OF_A_KIND:
        return
    missed, elsewhere = sum(these), sum(others)
    if missed / len(these) - elsewhere / len(others) >= _MISSED_MORE_BY:
        luck = chance.of_so_many(missed, len(these), total=missed + elsewhere, among_all=len(looks))
        figures = {"missed": missed, "tiles": len(these), "elsewhere": elsewhere}
        yield Weakness(kind, "missed", figures | {"others": len(others)}, luck)


def _passed_over(looks: Sequence[Look], kind: MatchKind) -> Iterator[Weakness]:
    """Of the matches with no turn, an even eye takes each kind about as often as it is there."""
    taken = [kind_of(look.found) for look in looks if look.found and not look.found.turn]
    offers = [
        [kind_of(one) for one in look.matches if not one.turn] for look in looks if look.found
    ]
    tiles = sum(kind in offer for offer in offers)
    if not tiles:
        return
    count, share = taken.count(kind), sum(one.count(kind) for one in offers) / sum(map(len, offers))
    if count <= _TAKEN_AT_MOST * share * len(taken):
        figures = {"taken": count, "tiles": tiles}
        yield Weakness(kind, "passed-over", figures, chance.of_so_few(count, len(taken), share))
