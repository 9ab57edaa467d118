"""What the players were told, kept on their side, and its audit against the database."""

import sqlite3
from collections import Counter, defaultdict
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import psycopg

from benchmarks.serving import Json

AnyConnection = sqlite3.Connection | psycopg.Connection[tuple[Any, ...]]

Receipt = tuple[str, str, str]
"""A room's code, a player and a command's id."""

Placing = tuple[int, int, int | None]
"""Score, rank, and rating afterwards."""


@dataclass
class Ledger:
    counts: Counter[str] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)
    acknowledged: set[Receipt] = field(default_factory=set)
    placings: dict[tuple[str, int, str], Placing] = field(default_factory=dict)
    """By room code, game number and player."""
    rated_games: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By game and player."""

    def note_finish(self, view: Json, mode: str) -> None:
        self.counts[f"games finished: {mode}"] += 1
        self.counts[f"games rated: {view['game']}"] += view["unrated"] is None
        for one in view["players"]:
            rating = one["rating"] and one["rating"]["after"]
            key = view["code"], view["game_number"], one["id"]
            self.placings[key] = one["score"], one["rank"], rating
            self.rated_games[view["game"], one["id"]] += rating is not None

    def audit_sqlite(self, database: Path) -> None:
        with closing(sqlite3.connect(database)) as db:
            self._expect("SQLite's check", db.execute("PRAGMA integrity_check").fetchone(), ("ok",))
            self.audit(db)

    def audit(self, db: AnyConnection) -> None:
        """Every command must have had its answer by now."""
        self._audit_commands(db)
        self._audit_results(db)
        self._audit_ratings(db)

    def _audit_commands(self, db: AnyConnection) -> None:
        query = "SELECT room_code, player_id, command_id FROM journal WHERE command_id IS NOT NULL"
        stored = Counter(db.execute(query))
        self.faults += [f"lost: {one}" for one in self.acknowledged - stored.keys()]
        self.faults += [f"stored but refused: {one}" for one in stored.keys() - self.acknowledged]
        self.faults += [f"applied twice: {one}" for one, times in stored.items() if times > 1]

    def _audit_results(self, db: AnyConnection) -> None:
        rows = db.execute(
            "SELECT room_code, game_number, player_id, score, rank, rating_after"
            " FROM results JOIN games ON games.id = game_id"
        )
        stored = {row[:3]: row[3:] for row in rows}
        for key in stored.keys() | self.placings.keys():
            self._expect(f"the result {key}", stored.get(key), self.placings.get(key))

    def _audit_ratings(self, db: AnyConnection) -> None:
        rows = db.execute("SELECT game, player_id, games FROM ratings WHERE period = 'all'")
        stored = {(game, player): games for game, player, games in rows}
        for key in stored.keys() | self.rated_games.keys():
            self._expect(f"the rated games of {key}", stored.get(key, 0), self.rated_games[key])

        ratings: dict[tuple[str, str], int] = defaultdict(lambda: 1500)
        for game, player, before, after in db.execute(
            "SELECT game, player_id, rating_before, rating_after FROM results"
            " WHERE rating_after IS NOT NULL ORDER BY game_id"
        ):
            self._expect(f"the rating of {player} between games", before, ratings[game, player])
            ratings[game, player] = after

    def _expect(self, what: str, stored: object, expected: object) -> None:
        if stored != expected:
            self.faults.append(f"{what}: {stored}, but expected {expected}")
