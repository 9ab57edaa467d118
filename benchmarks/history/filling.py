"""Storing a past in bulk. The server's own way, a game at a time, would take many times as long.

So the totals are written only once, at the end, and a test holds them to what the server writes.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from itertools import count

from sqlalchemy import Connection, Table, insert

from benchmarks.history.past import FIRST_NIGHT, PastGame, PastNight
from server.games.kit.contract import Json
from server.games.kit.seats import PlayerId
from server.rankings.totals import RatingChange, Totals
from server.storage import tables
from server.storage.history.totals import rows_of, store_totals
from server.storage.live.journal import Entry
from server.storage.people.namesakes import number_namesakes
from server.storage.people.players import Player

_GAMES_A_BATCH = 2000
_NOT_RATED = dict.fromkeys(RatingChange.__slots__)


def fill(db: Connection, players: Sequence[Player], nights: Iterable[PastNight]) -> None:
    history = _HistoryRows()
    history.new[tables.players] = [asdict(one) | {"created_at": FIRST_NIGHT} for one in players]
    for night in nights:
        history.add_night(night)
        if len(history.new[tables.games]) >= _GAMES_A_BATCH:
            _insert(db, history.new)
    _insert(db, history.new)
    _insert(db, {tables.records: list(history.records.values())})
    store_totals(db, rows_of(history.totals))
    for player in players:
        number_namesakes(db, [player.id])


def _insert(db: Connection, waiting: dict[Table, list[Json]]) -> None:
    for table in tables.metadata.sorted_tables:
        if rows := waiting.pop(table, None):
            db.execute(insert(table), rows)


class _HistoryRows:
    def __init__(self) -> None:
        self.new: dict[Table, list[Json]] = defaultdict(list)
        self.totals = Totals()
        self.records: dict[tuple[str, PlayerId], Json] = {}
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
            | {"closing_number": game_id, "is_attempt_kept": True}
            | {"attempt": past.result.attempt and asdict(past.result.attempt)}
        )
        self.new[tables.seats] += [
            {"game_id": game_id, "player_id": player.id, "position": position}
            for position, player in enumerate(night.players)
        ]
        for at, player, event in past.events:
            seq = next(self._seqs)
            entry = Entry(night.code, number, seq, at, player, player and f"{seq:012}", event)
            self.new[tables.journal].append(entry._asdict())
        changes = {}
        if attempt := past.result.attempt:
            team = people[0].player
            best = self.records.get((attempt.contest, team))
            if best is None or attempt.value < best["value"]:
                self.records[attempt.contest, team] = asdict(attempt) | {
                    "team": team,
                    "game_id": game_id,
                }
        else:
            changes = self.totals.add(past.game, people, now, self.totals.weigh(people, now, 1))
            self.totals.qualify(past.game, people, now, 1)
        self.new[tables.results] += [
            {"game_id": game_id, "player_id": one.player, "game": past.game, "finished_at": now}
            | {"score": one.score, "rank": one.rank}
            | {"right_answers": one.accuracy.right, "wrong_answers": one.accuracy.wrong}
            | {"took_ms": one.accuracy.took}
            | (asdict(changes[one.player]) if changes else _NOT_RATED)
            for one in people
        ]
