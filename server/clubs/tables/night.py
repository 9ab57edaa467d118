"""One night of a club, kept in whole numbers so that five years of them add up quickly."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from fractions import Fraction
from math import lcm

from pydantic import NonNegativeInt, PositiveInt

from server.games.kit.seats import PlayerId
from server.rankings.night import NightStanding, NightTotal, night_standings

Score = tuple[NonNegativeInt, NonNegativeInt, NonNegativeInt]
"""Points times the night's `scale`, games between rivals, and wins. A plain tuple loads fastest."""


@dataclass(slots=True)
class ClubNight:
    id: str
    began_at: datetime
    """When its first game ended."""
    games: int = 0
    scale: PositiveInt = 1
    scores: dict[PlayerId, Score] = field(default_factory=dict)
    """For everyone with a result, even if in no game between rivals."""

    @property
    def totals(self) -> dict[PlayerId, NightTotal]:
        return {
            member: NightTotal(Fraction(points, self.scale), games, wins)
            for member, (points, games, wins) in self.scores.items()
        }

    @property
    def standings(self) -> list[NightStanding]:
        """Best first, with visitors and bots, as the room showed them."""
        return night_standings({one: it for one, it in self.totals.items() if it.games})

    def add(self, totals: Mapping[PlayerId, NightTotal], games: int) -> None:
        scale = lcm(self.scale, *(it.points.denominator for it in totals.values()))
        finer = scale // self.scale
        scores = {one: (it[0] * finer, it[1], it[2]) for one, it in self.scores.items()}
        for member, more in totals.items():
            points, played, wins = scores.get(member, (0, 0, 0))
            scores[member] = (
                points + int(more.points * scale),
                played + more.games,
                wins + more.wins,
            )
        self.games, self.scale, self.scores = self.games + games, scale, scores
