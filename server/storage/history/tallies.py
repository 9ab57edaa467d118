"""What a night's games add up to. It is stored as each ends, so that nobody adds them again."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from sqlalchemy import Connection, bindparam, select

from server.games.catalog import GAMES
from server.games.kit.contract import Json
from server.games.kit.results import Unrated
from server.games.kit.seats import Departure, PlayerId
from server.rankings.feats import Progress, add_contest
from server.rankings.night import (
    NightStanding,
    NightTotal,
    add_to_night,
    night_points,
    night_standings,
)
from server.rankings.ratings import is_between_rivals
from server.storage.engine.upsert import upsert
from server.storage.tables import night_tallies

Absence = Departure | Literal["never-came"]
"""Why a seat was empty at the end of a game."""

_TALLIES = select(night_tallies).where(night_tallies.c.room_code.in_(bindparam("codes")))


@dataclass(frozen=True, slots=True)
class NightGame:
    id: int
    game: str
    settings: Json
    unrated: Unrated | None
    ranks: dict[PlayerId, int] = field(default_factory=dict)
    absences: dict[PlayerId, Absence] = field(default_factory=dict)
    """With a host who abandoned the game, even one who had no seat in it."""
    uncounted: set[PlayerId] = field(default_factory=set)
    """Bots, and whoever played too fast for a person."""
    feats: dict[PlayerId, Mapping[str, int]] = field(default_factory=dict)
    """For everyone with a result, or for nobody if the game is from before feats were kept."""

    @property
    def counts(self) -> bool:
        return is_between_rivals(self.unrated, len(self.ranks))

    @property
    def winners(self) -> list[PlayerId]:
        return [player for player, rank in self.ranks.items() if rank == 1]

    @property
    def points(self) -> dict[PlayerId, Fraction]:
        return night_points(self.ranks) if self.counts else {}


@dataclass(slots=True)
class Tally:
    games: int = 0
    games_together: int = 0
    totals: dict[PlayerId, NightTotal] = field(default_factory=dict)
    """For everyone with a result, even if in no game that counts."""
    progress: dict[PlayerId, Progress] = field(default_factory=dict)
    barred: set[PlayerId] = field(default_factory=set)
    """Who can win no award: bots, scripts, and anyone whom the host removed from a game."""
    feats: dict[str, dict[PlayerId, int]] | None = field(default_factory=dict)
    """None once a game has none, since no total or best could then be vouched for."""

    @property
    def standings(self) -> list[NightStanding]:
        return night_standings({one: it for one, it in self.totals.items() if it.games})

    def add(self, game: NightGame) -> None:
        self.games += 1
        self.games_together += len(game.ranks) > 1
        is_team = len(game.ranks) > 1 and game.unrated == "no-rivals"
        for player in game.ranks:
            self.totals.setdefault(player, NightTotal())
            games, team_games, *rest = self.progress.get(player) or Progress()
            self.progress[player] = Progress(games + 1, team_games + is_team, *rest)
        if game.counts:
            add_to_night(self.totals, game.ranks)
            add_contest(self.progress, game.ranks, game.points, self.standings)
        self.barred |= game.uncounted
        self.barred.update(one for one, why in game.absences.items() if why == "removed")
        self._add_feats(game)

    def _add_feats(self, game: NightGame) -> None:
        if self.feats is None or not game.feats or game.game not in GAMES:
            self.feats = None
            return
        for feat in GAMES[game.game].feats:
            for player, figures in game.feats.items():
                if (figure := figures.get(feat.name)) is not None:
                    kept = self.feats.setdefault(feat.name, {})
                    kept[player] = feat.combined(kept[player], figure) if player in kept else figure


def save_tally(db: Connection, code: str, tally: Tally) -> None:
    # As text, since they can outgrow the integers of JSON.
    totals = [
        (one, str(points.numerator), str(points.denominator), *rest)
        for one, (points, *rest) in tally.totals.items()
    ]
    row = {
        "room_code": code,
        "games": tally.games,
        "games_together": tally.games_together,
        "players": totals,
        "progress": {one: list(it) for one, it in tally.progress.items()},
        "barred": sorted(tally.barred),
        "feats": tally.feats,
    }
    upsert(db, night_tallies, [row])


def stored_tallies(db: Connection, codes: Sequence[str]) -> dict[str, Tally]:
    return {
        row.room_code: Tally(
            row.games,
            row.games_together,
            {
                one: NightTotal(_fraction(above, below), *rest)
                for one, above, below, *rest in row.players
            },
            {one: Progress(*figures) for one, figures in row.progress.items()},
            set(row.barred),
            row.feats,
        )
        for row in db.execute(_TALLIES, {"codes": codes})
    }


@lru_cache(maxsize=4096)  # A tally is read twice as a game ends, and little of it has changed.
def _fraction(numerator: str, denominator: str) -> Fraction:
    return Fraction(int(numerator), int(denominator))
