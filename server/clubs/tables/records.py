"""A club's records: the games' own contests, and a few that any group has after two nights."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from server.clubs.tables.night import ClubNight
from server.clubs.tables.totals import Career, ClubRecord
from server.games.kit.seats import PlayerId

Kind = Literal["best-night", "most-wins-in-a-night", "winning-streak", "most-wins"]

_WORTH_TELLING = 2
"""One win is no record."""


class Holder(NamedTuple):
    member: PlayerId
    night: ClubNight | None = None
    """The first on which they did it, for a record of one night."""


class HouseRecord(NamedTuple):
    kind: Kind
    value: int
    holders: list[Holder]


def house_records(
    nights: Sequence[ClubNight], careers: Mapping[PlayerId, Career], listed: Collection[PlayerId]
) -> list[HouseRecord]:
    """The best night is by its total of night points, since any lone win is a mean of 100."""
    nightly = [
        (member, night, (2 * points + night.scale) // (2 * night.scale), wins)
        for night in nights
        for member, (points, _, wins) in night.scores.items()
        if member in listed
    ]
    theirs = [(member, it) for member, it in careers.items() if member in listed]
    found = [
        _best("best-night", [(points, one, night) for one, night, points, _ in nightly]),
        _best("most-wins-in-a-night", [(wins, one, night) for one, night, _, wins in nightly]),
        _best("winning-streak", [(it.best_streak, one, None) for one, it in theirs]),
        _best("most-wins", [(it.wins, one, None) for one, it in theirs]),
    ]
    return [record for record in found if record.value >= _WORTH_TELLING]


def contest_board(records: Iterable[ClubRecord], listed: Collection[PlayerId]) -> list[ClubRecord]:
    """Best first, of the teams that are wholly `listed`."""
    theirs = [it for it in records if all(member in listed for member in it.team)]
    return sorted(theirs, key=lambda it: (it.attempt.value, it.set_at, it.game_id))


def _best(kind: Kind, entries: Sequence[tuple[int, PlayerId, ClubNight | None]]) -> HouseRecord:
    best = max((value for value, _, _ in entries), default=0)
    holders: dict[PlayerId, Holder] = {}
    for value, member, night in entries:
        if value == best:
            holders.setdefault(member, Holder(member, night))
    return HouseRecord(kind, best, list(holders.values()))
