"""The server's totals from nothing: what closing each game would have made of them, had every
merge, void and ban been so from the start.

A game's weight depends on who had beaten whom that day. So after a correction the weights are
worked out again too, which is why any correction can be undone. Otherwise the stored ones hold.
"""

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import asdict, dataclass, field
from itertools import groupby, permutations
from typing import Any

from sqlalchemy import Connection, Table, bindparam, select

from server.games.kit.contract import Json
from server.games.kit.results import Accuracy, Standing
from server.games.kit.seats import PlayerId
from server.rankings.ratings import is_between_rivals
from server.rankings.totals import CareerTotal, RatingChange, Totals
from server.storage.history.records import Best, team_key
from server.storage.history.scope import COUNTS_ON_SERVER
from server.storage.history.time_zone import stored_periods
from server.storage.history.totals import NOT_RATED, Rows, rows_of
from server.storage.tables import (
    careers,
    early_accuracies,
    games,
    players,
    ratings,
    records,
    results,
    rivalries,
    rooms,
)

Key = tuple[Table, tuple[str, ...]]
"""Where one total is stored."""

Played = Sequence[Any]
"""The results of one game, each with what the fold needs of the game."""

_ROWS_AT_ONCE = 2000
_RESULTS = (
    select(results, games.c.closing_number, games.c.unrated, games.c.length, games.c.attempt)
    .add_columns(COUNTS_ON_SERVER.label("is_on_server"))
    .select_from(results.join(games).join(rooms))
    .where(games.c.closing_number > bindparam("after"))
    .where(COUNTS_ON_SERVER | results.c.rating_after.is_not(None))
    .order_by(games.c.closing_number, results.c.player_id)
    .execution_options(yield_per=_ROWS_AT_ONCE)
)
_MERGES = select(players.c.id, players.c.merged_into).where(players.c.merged_into.is_not(None))


@dataclass(slots=True)
class Fold:
    merges: Mapping[PlayerId, PlayerId]
    banned: Set[PlayerId]
    weighs_again: bool
    totals: Totals
    records: dict[tuple[str, str], Best] = field(default_factory=dict)
    """By contest and team."""
    last_closing: int = 0

    @property
    def rows(self) -> Rows:
        """With those of deleted players, and careers that have an early accuracy but no game."""
        return rows_of(self.totals) | {records: self.records}

    def later_games(self, db: Connection) -> Iterator[Played]:
        """Those yet to be added that count on the server, or that were rated and no longer do."""
        rows = db.execute(_RESULTS, {"after": self.last_closing})
        return (list(game) for _, game in groupby(rows, key=lambda row: row.closing_number))

    def add(self, played: Played) -> list[Json]:
        """Gives the rating columns of those results that are stored otherwise."""
        game, changes = played[0], {}
        self.last_closing = game.closing_number
        if game.is_on_server and game.attempt:
            self._add_attempt(played)
        if game.is_on_server and is_between_rivals(game.unrated, len(played)):
            changes = self._add_contest(played)
        wrong = []
        for row in played:
            right = asdict(changes[row.player_id]) if row.player_id in changes else NOT_RATED
            if any(getattr(row, name) != value for name, value in right.items()):
                wrong.append({"of_game": row.game_id, "of_player": row.player_id, **right})
        return wrong

    def totals_touched_by(self, played: Played) -> list[Key]:
        """All that closing this game can have changed."""
        game, people = played[0], [row.player_id for row in played]
        ladders = [(game.game, period) for period in self.totals.periods(game.finished_at)]
        return [
            *((rivalries, pair) for pair in permutations(people, 2)),
            *((careers, (player, game.game)) for player in people),
            *((ratings, (*ladder, player)) for ladder in ladders for player in people),
            *([(records, (game.attempt["contest"], team_key(people)))] if game.attempt else []),
        ]

    def _add_attempt(self, played: Played) -> None:
        game, team = played[0], [row.player_id for row in played]
        key = game.attempt["contest"], team_key(team)
        new = Best(game.game_id, game.attempt["value"], game.attempt["perfect"])
        if self.banned.isdisjoint(team) and new.beats(self.records.get(key)):
            self.records[key] = new

    def _add_contest(self, played: Played) -> dict[PlayerId, RatingChange]:
        game, at = played[0], played[0].finished_at
        rivals = [row for row in played if row.counted and row.player_id not in self.banned]
        people = list(map(_standing, rivals))
        deleted = [row.player_id for row in rivals if row.after_deletion]
        self.totals.start_afresh(game.game, deleted, at)
        is_rated = not game.unrated and len(people) > 1
        weight = {row.player_id: row.weight for row in rivals} if is_rated else {}
        if is_rated and (self.weighs_again or None in weight.values()):
            weight = self.totals.weigh(people, at, game.length)
        changes = self.totals.add(game.game, people, at, weight)
        if is_rated:
            self.totals.qualify(game.game, people, at, game.length)
        self._forget_second_seats(played)
        return changes

    def _forget_second_seats(self, played: Played) -> None:
        """A merged id has a result only beside its owner's, and keeps nothing from it."""
        if merged := {row.player_id for row in played if row.player_id in self.merges}:
            for table, key in self.totals_touched_by(played):
                if table is not records and not merged.isdisjoint(key):
                    self.rows[table].pop(key, None)


def begin_fold(db: Connection, *, weighs_again: bool) -> Fold:
    merges = {row.id: row.merged_into for row in db.execute(_MERGES)}
    banned = set(db.scalars(select(players.c.id).where(players.c.banned)))
    fold = Fold(merges, banned, weighs_again, Totals(periods=stored_periods(db)))
    for row in db.execute(select(early_accuracies)):
        key = merges.get(row.player_id, row.player_id), row.game
        fold.totals.careers[key] = fold.totals.careers.get(key, CareerTotal()).plus(_accuracy(row))
    return fold


def _standing(row: Any) -> Standing:
    return Standing(
        row.player_id, row.score, row.rank, accuracy=_accuracy(row), departure=row.departure
    )


def _accuracy(row: Any) -> Accuracy:
    return Accuracy(row.right_answers, row.wrong_answers, row.took_ms)
