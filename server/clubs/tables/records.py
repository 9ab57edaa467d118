"""A club's records: the games' own contests, and a few that any group has after two nights."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple, Self

from server.clubs.tables.night import ClubNight
from server.clubs.tables.totals import Career, ClubRecord
from server.games.kit.seats import PlayerId
from server.rankings.night import rounded

Kind = Literal["best-night", "most-wins-in-a-night", "winning-streak", "most-wins"]

_WORTH_TELLING = 2
"""One win is no record."""


class Holder(NamedTuple):
    member: PlayerId
    night: ClubNight | None = None
    """The first on which they did it, for a record of one night."""


class HouseRecord(NamedTuple):
    kind: Kind
    value: int = _WORTH_TELLING
    holders: tuple[Holder, ...] = ()

    def after(self, value: int, member: PlayerId, night: ClubNight | None = None) -> Self:
        if value > self.value:
            return self._replace(value=value, holders=(Holder(member, night),))
        if value == self.value and all(one.member != member for one in self.holders):
            return self._replace(holders=(*self.holders, Holder(member, night)))
        return self


def house_records(
    nights: Sequence[ClubNight], careers: Mapping[PlayerId, Career], listed: Collection[PlayerId]
) -> list[HouseRecord]:
    """The best night is by its total of night points, since any lone win is a mean of 100."""
    best_night, wins_in_a_night = HouseRecord("best-night"), HouseRecord("most-wins-in-a-night")
    for night in nights:
        # Hardly anyone comes near a record, and passing over the rest saves most of the time.
        near_best = (best_night.value - 1) * night.scale
        for member, (points, _, wins) in night.scores.items():
            if (points > near_best or wins >= wins_in_a_night.value) and member in listed:
                best_night = best_night.after(rounded(points, night.scale), member, night)
                wins_in_a_night = wins_in_a_night.after(wins, member, night)
    streak, most_wins = HouseRecord("winning-streak"), HouseRecord("most-wins")
    for member, career in careers.items():
        if member in listed:
            streak = streak.after(career.best_streak, member)
            most_wins = most_wins.after(career.wins, member)
    return [it for it in (best_night, wins_in_a_night, streak, most_wins) if it.holders]


def contest_board(records: Iterable[ClubRecord], listed: Collection[PlayerId]) -> list[ClubRecord]:
    """Best first, of the teams that are wholly `listed`."""
    theirs = [it for it in records if all(member in listed for member in it.team)]
    return sorted(theirs, key=lambda it: (it.attempt.value, it.set_at, it.game_id))
