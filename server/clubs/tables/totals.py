"""What a club's games add up to, as a pure fold over them in the order in which they ended.

It depends only on the games that are not voided, and on which players are one member. Visitors and
the removed are in it like anyone else, so admitting or removing someone changes nobody's figures.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from server.games.kit.results import RecordAttempt, Standing, Unrated
from server.games.kit.seats import PlayerId
from server.rankings.night import NightTotal, add_to_night
from server.rankings.ratings import ALL_TIME, is_between_rivals
from server.rankings.totals import Totals


class Placed(NamedTuple):
    seat: PlayerId
    rank: int
    is_counted: bool
    """False for a bot or a script."""


class ClubGame(NamedTuple):
    id: int
    night_id: str
    season_id: str
    game: str
    at: datetime
    unrated: Unrated | None
    length: float
    attempt: RecordAttempt | None
    results: list[Placed]
    """Best first."""


@dataclass(slots=True)
class ClubNight:
    """A night that goes on past a season's end is one of these in each season."""

    id: str
    began_at: datetime
    totals: dict[PlayerId, NightTotal] = field(default_factory=dict)
    """For everyone with a result, even if in no game between rivals."""


class ClubRecord(NamedTuple):
    value: int
    game_id: int
    set_at: datetime


def _all_time(_: datetime) -> tuple[str, ...]:
    return (ALL_TIME,)


@dataclass(slots=True)
class ClubTotals:
    ladders: Totals = field(default_factory=lambda: Totals(periods=_all_time))
    nights: dict[str, dict[str, ClubNight]] = field(default_factory=dict)
    """By the ids of the season and the night."""
    records: dict[tuple[str, tuple[PlayerId, ...]], ClubRecord] = field(default_factory=dict)
    """By contest and team."""

    def add(self, game: ClubGame, member_ids: Mapping[PlayerId, PlayerId]) -> None:
        placed = _by_member(game, member_ids)
        of_season = self.nights.setdefault(game.season_id, {})
        night = of_season.setdefault(game.night_id, ClubNight(game.night_id, game.at))
        for member in placed:
            night.totals.setdefault(member, NightTotal())
        if game.attempt:
            self._add_attempt(game, game.attempt, tuple(sorted(placed)))
        if not is_between_rivals(game.unrated, len(placed)):
            return
        add_to_night(night.totals, {member: one.rank for member, one in placed.items()})
        people = [Standing(member, 0, one.rank) for member, one in placed.items() if one.is_counted]
        is_rated = not game.unrated and len(people) > 1
        weight = self.ladders.weigh(people, game.at, game.length) if is_rated else {}
        self.ladders.add(game.game, people, game.at, weight)

    def _add_attempt(
        self, game: ClubGame, attempt: RecordAttempt, team: tuple[PlayerId, ...]
    ) -> None:
        best = self.records.get((attempt.contest, team))
        # A member on two devices must not pass for a smaller team.
        if len(team) == len(game.results) and (best is None or attempt.value < best.value):
            self.records[attempt.contest, team] = ClubRecord(attempt.value, game.id, game.at)


def _by_member(game: ClubGame, member_ids: Mapping[PlayerId, PlayerId]) -> dict[PlayerId, Placed]:
    """A member who had two seats, as when a phone died, keeps the better. The other is left out."""
    placed: dict[PlayerId, Placed] = {}
    for one in game.results:
        placed.setdefault(member_ids.get(one.seat, one.seat), one)
    return placed
