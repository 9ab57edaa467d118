"""What the players were told, kept on their side for the audit."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from sqlalchemy import Table

from benchmarks.serving import Json

Receipt = tuple[str, str, str]
"""A room's code, a player and a command's id."""

Placing = tuple[int, int, int | None]
"""Score, rank, and rating afterwards."""

CHAT_MARK = "Good game "
"""Every line of chat begins with it."""


class Written(NamedTuple):
    """Exactly so many rows must have these values."""

    table: str
    values: Json
    times: int


class ClubTables(NamedTuple):
    """As the API gave them, once all was done in that club."""

    standings: list[Json]
    rankings: list[Json]


@dataclass
class Ledger:
    counts: Counter[str] = field(default_factory=Counter)
    counts_at_last_stop: Counter[str] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)
    acknowledged: set[Receipt] = field(default_factory=set)
    overtaken: set[Receipt] = field(default_factory=set)
    """Refused since their game was over, as one also is that was stored and lost its answer."""
    written: list[Written] = field(default_factory=list)
    placings: dict[tuple[str, int, str], Placing] = field(default_factory=dict)
    """By room code, game number and player."""
    rated_games: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By game and player."""
    rated_otherwise: set[str] = field(default_factory=set)
    """Those who are shown a club's ratings, or whose own the operator goes on to change."""
    club_tables: dict[str, ClubTables] = field(default_factory=dict)
    heard: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By listener and line of chat."""

    def expect(self, table: Table, times: int = 1, **values: object) -> None:
        self.written.append(Written(table.name, values, times))

    def note_finish(self, view: Json, mode: str) -> None:
        """Noted twice, it counts once."""
        game = view["code"], view["game_number"]
        if (*game, view["players"][0]["id"]) in self.placings:
            return
        self.counts[f"games finished: {mode}"] += 1
        self.counts[f"games rated: {view['game']}"] += view["unrated"] is None
        for one in view["players"]:
            rating = one["rating"] and one["rating"]["after"]
            self.placings[*game, one["id"]] = one["score"], one["rank"], rating
            self.rated_games[view["game"], one["id"]] += rating is not None
