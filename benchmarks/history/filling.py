"""Storing a past in bulk. The server's own way, a game at a time, would take many times as long.

So running totals are kept in memory here, and a test holds them to what the server writes.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from datetime import datetime
from itertools import count, permutations
from typing import Any

from sqlalchemy import Connection, Table, insert

from benchmarks.history.past import FIRST_NIGHT, PastGame, PastNight
from server.games.contract import Json
from server.games.results import Standing
from server.games.seats import PlayerId
from server.rankings.ratings import ALL_TIME, Pair, Skill, periods, rate, weights
from server.storage import tables
from server.storage.journal import Entry
from server.storage.ladders import LEAD_LASTS, RatingChange
from server.storage.players import Player

_GAMES_A_BATCH = 2000
_NOT_RATED = dict.fromkeys(RatingChange.__slots__)


def fill(db: Connection, players: Sequence[Player], nights: Iterable[PastNight]) -> None:
    books = _Books()
    books.new[tables.players] = [asdict(one) | {"created_at": FIRST_NIGHT} for one in players]
    for night in nights:
        books.add_night(night)
        if len(books.new[tables.games]) >= _GAMES_A_BATCH:
            _insert(db, books.new)
    _insert(db, books.new)
    _insert(db, {table: list(rows.values()) for table, rows in books.totals.items()})


def _insert(db: Connection, waiting: dict[Table, list[Json]]) -> None:
    for table in tables.metadata.sorted_tables:
        if rows := waiting.pop(table, None):
            db.execute(insert(table), rows)


class _Books:
    def __init__(self) -> None:
        self.new: dict[Table, list[Json]] = defaultdict(list)
        self.totals: dict[Table, dict[tuple[str, ...], Json]] = defaultdict(dict)
        self._game_ids = count(1)
        self._seqs = count(1)

    def add_night(self, night: PastNight) -> None:
        last = night.games[-1]
        self.new[tables.rooms].append(
            {"code": night.code, "night_id": night.code.encode().hex(), "present": 0}
            | {"game": last.game, "settings": last.settings, "game_number": len(night.games)}
            | {"host_id": night.players[0].id, "lineup": [], "removed": []}
            | {"locked": False, "listed": False, "ended": True, "created_at": night.began_at}
            | {"played_at": None if last.unrated else night.after(len(night.games))}
        )
        for number, game in enumerate(night.games, start=1):
            self._add_game(night, number, game)

    def _add_game(self, night: PastNight, number: int, past: PastGame) -> None:
        game_id, now, people = next(self._game_ids), night.after(number), past.result.standings
        self.new[tables.games].append(
            {"id": game_id, "room_code": night.code, "game_number": number, "game": past.game}
            | {"settings": past.settings, "deal": past.deal, "unrated": past.unrated}
            | {"started_at": night.after(number - 1), "started_ms": 0, "finished_at": now}
        )
        self.new[tables.seats] += [
            {"game_id": game_id, "player_id": player.id, "position": position}
            for position, player in enumerate(night.players)
        ]
        for at, player, event in past.happenings:
            seq = next(self._seqs)
            entry = Entry(night.code, number, seq, at, player, player and f"{seq:012}", event)
            self.new[tables.journal].append(entry._asdict())
        changes = {}
        if feat := past.result.feat:
            record = self._row(tables.records, feat.contest, people[0].player)
            if not record["game_id"] or feat.value < record["value"]:
                record.update(asdict(feat), game_id=game_id)
        else:
            self._add_to_careers(past.game, people)
            weight = weights(people, self._add_to_rivalries(people, now))
            changes = self._add_to_ratings(past.game, people, weight, now)
        self.new[tables.results] += [
            {"game_id": game_id, "player_id": one.player, "game": past.game, "finished_at": now}
            | {"score": one.score, "rank": one.rank}
            | (asdict(changes[one.player]) if changes else _NOT_RATED)
            for one in people
        ]

    def _add_to_careers(self, game: str, people: Sequence[Standing]) -> None:
        for one in people:
            career = self._row(tables.careers, one.player, game)
            _add(career, games=1, wins=one.rank == 1, took_ms=one.form.took)
            _add(career, right_answers=one.form.right, wrong_answers=one.form.wrong)

    def _add_to_rivalries(self, people: Sequence[Standing], now: datetime) -> dict[Pair, int]:
        leads = {}
        for one, rival in permutations(people, 2):
            row = self._row(tables.rivalries, one.player, rival.player)
            if not row["games"] or row["lead_since"] <= now - LEAD_LASTS:
                row.update(lead=0, lead_since=now)
            leads[one.player, rival.player] = row["lead"]
            won, lost = one.rank < rival.rank, one.rank > rival.rank
            _add(row, games=1, wins=won, losses=lost, lead=won - lost)
        return leads

    def _add_to_ratings(
        self, game: str, people: Sequence[Standing], weight: dict[PlayerId, float], now: datetime
    ) -> dict[PlayerId, RatingChange]:
        changes = {}
        for period in periods(now):
            rows = {
                one.player: self._row(tables.ratings, game, period, one.player) for one in people
            }
            before = {
                player: Skill(row["mu"], row["sigma"], row["games"]) if row["games"] else Skill()
                for player, row in rows.items()
            }
            after = rate(people, before, weight)
            for one in people:
                row, skill = rows[one.player], after[one.player]
                row.update(mu=skill.mu, sigma=skill.sigma, peak=max(row["peak"], skill.rating))
                _add(row, games=1, wins=one.rank == 1)
                if period == ALL_TIME:
                    changes[one.player] = RatingChange(
                        before[one.player].rating, skill.rating, skill.games, weight[one.player]
                    )
        return changes

    def _row(self, table: Table, *key: str) -> Json:
        """The row of totals with this primary key, which begins as all zeros."""
        rows = self.totals[table]
        if key not in rows:
            zeros: dict[str, Any] = dict.fromkeys(table.c.keys(), 0)
            rows[key] = zeros | dict(zip(table.primary_key.columns.keys(), key, strict=True))
        return rows[key]


def _add(row: Json, **amounts: int) -> None:
    for name, amount in amounts.items():
        row[name] += amount
