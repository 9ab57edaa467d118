"""Who has a rank on each ladder, worked out from the stored results, and the server's time zone.

No rating changes here. It has its own copy of the rules in `server/rankings/qualifying.py`, so that
it does the same whatever becomes of those.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from itertools import groupby, product
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

_PARTS = 30
_RATED_RESULTS = sa.text(
    "SELECT game_id, player_id, departure, after_deletion, merged_into,"
    " games.game, games.finished_at, length"
    " FROM results JOIN games ON games.id = game_id JOIN players ON players.id = player_id"
    " WHERE rating_after IS NOT NULL ORDER BY closing_number, game_id"
).columns(finished_at=sa.DateTime)
_STORE = sa.text(
    "UPDATE ratings SET is_ranked = :is_ranked, ranked_from = :ranked_from, played = :played,"
    " proven = :proven, met = :met, met_established = :met_established"
    " WHERE game = :game AND period = :period AND player_id = :player"
)


@dataclass(slots=True)
class _Progress:
    games: int = 0
    is_ranked: bool = False
    ranked_from: int = 0
    played: int = 0
    proven: int = 0
    met: str = ""
    met_established: str = ""

    @property
    def is_established(self) -> bool:
        return self.played >= 3 * _PARTS and self.met.count(",") == 1

    def play(self, parts: int, opponents: list[str]) -> None:
        if not self.is_ranked:
            self.played += parts
            self.met = _joined(self.met, opponents, 2)

    def prove(self, parts: int, established: list[str]) -> None:
        if self.is_ranked:
            return
        self.proven += parts if established else 0
        self.met_established = _joined(self.met_established, established, 3)
        has_played = self.played >= 5 * _PARTS and self.proven >= 3 * _PARTS
        if has_played and self.met_established.count(",") == 2:
            self.is_ranked, self.ranked_from = True, self.games


_Ladders = defaultdict[tuple[str, str, str], _Progress]


def upgrade() -> None:
    op.create_table("time_zones", sa.Column("name", sa.Text(), primary_key=True))
    op.drop_index("ix_ratings_game_period_mu_player_id", "ratings")
    _add_to_ratings("is_ranked", sa.Boolean(), sa.false())
    for name in ("ranked_from", "played", "proven"):
        _add_to_ratings(name, sa.Integer(), "0")
    for name in ("met", "met_established"):
        _add_to_ratings(name, sa.Text(), "")
    _rank_the_past()
    in_order = ["game", "period", "is_ranked", "mu", "player_id"]
    op.create_index(f"ix_ratings_{'_'.join(in_order)}", "ratings", in_order)


def _add_to_ratings(name: str, kind: Any, default: Any) -> None:
    op.add_column("ratings", sa.Column(name, kind, nullable=False, server_default=default))


def _rank_the_past() -> None:
    db, ladders = op.get_bind(), _Ladders(_Progress)
    for _, played in groupby(db.execute(_RATED_RESULTS), key=lambda row: row.game_id):
        _add_game(ladders, list(played))
    rows = [
        {"game": game, "period": period, "player": player, **asdict(progress)}
        for (game, period, player), progress in sorted(ladders.items())
    ]
    if rows:
        db.execute(_STORE, rows)


def _add_game(ladders: _Ladders, played: Sequence[Any]) -> None:
    game, at, parts = played[0].game, played[0].finished_at, round(played[0].length * _PARTS)
    periods = "all", f"{at:%Y}", f"{at:%Y-%m}"
    for row, period in product(played, periods):
        if row.after_deletion or row.merged_into:  # Either is rated as a newcomer each time.
            ladders.pop((game, period, row.player_id), None)
        ladders[game, period, row.player_id].games += 1
    stayed = sorted(row.player_id for row in played if parts and not row.departure)
    for player, period in product(stayed, periods):
        ladders[game, period, player].play(parts, [one for one in stayed if one != player])
    established = [one for one in stayed if ladders[game, "all", one].is_established]
    for player, period in product(stayed, periods):
        ladders[game, period, player].prove(parts, [one for one in established if one != player])


def _joined(known: str, more: list[str], most: int) -> str:
    return ",".join(list(dict.fromkeys([*filter(None, known.split(",")), *more]))[:most])
