"""What a club's games add up to, as a pure fold over them in the order in which they ended.

It depends only on the games that are not voided, and on which players are one member. Visitors and
the removed are in it like anyone else, so admitting or removing someone changes nobody's figures.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import NamedTuple

from server.clubs.tables.game import ClubGame, by_member
from server.clubs.tables.night import ClubNight
from server.clubs.tables.rivals import Rivalries
from server.games.kit.results import RecordAttempt, Standing
from server.games.kit.seats import PlayerId
from server.rankings.night import NightTotal, add_to_night
from server.rankings.ratings import ALL_TIME, is_between_rivals
from server.rankings.totals import LEAD_LASTS, RatingChange, RatingTotal, RivalryTotal, Totals

RULES_VERSION = 1
"""Raise it when the same games would add up to anything else, so that snapshots are made again."""

RECENT_GAMES = 30
"""So many games' rating changes are kept, for the rooms in which they were just played."""


class ClubRecord(NamedTuple):
    team: tuple[PlayerId, ...]
    attempt: RecordAttempt
    game_id: int
    set_at: datetime


class Career(NamedTuple):
    """Over all games between rivals, rated or not."""

    games: int = 0
    wins: int = 0
    streak: int = 0
    """Wins since the last game that they played and did not win."""
    best_streak: int = 0


@dataclass(slots=True)
class ClubTotals:
    nights: dict[str, dict[str, ClubNight]] = field(default_factory=dict)
    """By season and night. One that goes on past a season's end has a part in each."""
    careers: dict[PlayerId, Career] = field(default_factory=dict)
    ratings: dict[str, dict[PlayerId, RatingTotal]] = field(default_factory=dict)
    """By game and member."""
    rating_changes: dict[int, dict[PlayerId, RatingChange]] = field(default_factory=dict)
    """By the id of a recent rated game, and member."""
    leads: list[tuple[PlayerId, PlayerId, int, datetime]] = field(default_factory=list)
    """Who leads whom today, by how much and since when. It makes repeated wins count for less."""
    rivalries: Rivalries = field(default_factory=Rivalries)
    records: dict[str, dict[str, ClubRecord]] = field(default_factory=dict)
    """Each team's best, by contest and the team's ids joined by commas."""

    def copy(self) -> "ClubTotals":
        """As deep as `add` reaches, which is many times as fast as `deepcopy`."""
        return ClubTotals(
            {
                season: {one: replace(night) for one, night in nights.items()}
                for season, nights in self.nights.items()
            },
            dict(self.careers),
            {game: dict(ladder) for game, ladder in self.ratings.items()},
            self.rating_changes,
            self.leads,
            self.rivalries.copy(),
            {contest: dict(board) for contest, board in self.records.items()},
        )

    def add(self, game: ClubGame, member_ids: Mapping[PlayerId, PlayerId]) -> None:
        placed = by_member(game, member_ids)
        gained = dict.fromkeys(placed, NightTotal())
        if is_between_rivals(game.unrated, len(placed)):
            add_to_night(gained, {member: one.rank for member, one in placed.items()})
            people = [Standing(one, 0, it.rank) for one, it in placed.items() if it.is_counted]
            self._add_careers(people)
            self.rivalries.add(people)
            self._rate(game, people)
        of_season = self.nights.setdefault(game.season_id, {})
        of_season.setdefault(game.night_id, ClubNight(game.night_id, game.at)).add(gained, games=1)
        # A member on two devices must not pass for a smaller team.
        if game.attempt and len(placed) == len(game.results):
            self._add_record(ClubRecord(tuple(sorted(placed)), game.attempt, game.id, game.at))

    def _add_careers(self, people: Sequence[Standing]) -> None:
        for one in people:
            games, wins, streak, best = self.careers.get(one.player, Career())
            has_won = one.rank == 1
            streak = streak + 1 if has_won else 0
            self.careers[one.player] = Career(games + 1, wins + has_won, streak, max(best, streak))

    def _rate(self, game: ClubGame, people: Sequence[Standing]) -> None:
        """By the server's own fold, which is handed just what bears on this game."""
        ladder = self.ratings.setdefault(game.game, {})
        totals = Totals(periods=lambda _: (ALL_TIME,))
        for one in people:
            totals.ratings[game.game, ALL_TIME, one.player] = ladder.get(one.player, RatingTotal())
        totals.rivalries = {
            (member, rival): RivalryTotal(0, 0, 0, lead, since)
            for member, rival, lead, since in self.leads
            if since > game.at - LEAD_LASTS
        }
        is_rated = not game.unrated and len(people) > 1
        weight = totals.weigh(people, game.at, game.length) if is_rated else {}
        changes = totals.add(game.game, people, game.at, weight)
        self.leads = [(*pair, it.lead, it.lead_since) for pair, it in totals.rivalries.items()]
        if changes:
            ladder.update((member, total) for (*_, member), total in totals.ratings.items())
            recent = [*self.rating_changes.items(), (game.id, changes)]
            self.rating_changes = dict(recent[-RECENT_GAMES:])

    def _add_record(self, record: ClubRecord) -> None:
        board, team = self.records.setdefault(record.attempt.contest, {}), ",".join(record.team)
        if team not in board or record.attempt.value < board[team].attempt.value:
            board[team] = record
