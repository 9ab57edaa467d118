"""The standings of a night, over games whose scores cannot be compared.

Each game gives a player up to 100 points: the share of that game's rivals whom they beat, with a
tie counting half. So a win is 100 and a last place 0, whatever the game and however many play.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import floor

from server.games.kit.seats import PlayerId


@dataclass(frozen=True, slots=True)
class NightStanding:
    player: PlayerId
    rank: int
    exact_points: Fraction
    games: int
    wins: int

    @property
    def points(self) -> int:
        """Rounded to be shown, with a half going up as people expect."""
        return floor(self.exact_points + Fraction(1, 2))


def night_points(rank_of: Mapping[PlayerId, int]) -> dict[PlayerId, Fraction]:
    count, rivals = Counter(rank_of.values()), len(rank_of) - 1
    points = {}
    for rank, sharing in count.items():
        beaten = sum(many for other, many in count.items() if other > rank)
        points[rank] = Fraction(100 * beaten + 50 * (sharing - 1), rivals)
    return {player: points[rank] for player, rank in rank_of.items()}


def night_standings(games: Iterable[Mapping[PlayerId, int]]) -> list[NightStanding]:
    """From each game's ranks, best first."""
    totals: dict[PlayerId, Fraction] = defaultdict(Fraction)
    played, wins = Counter[PlayerId](), Counter[PlayerId]()
    for rank_of in games:
        for player, points in night_points(rank_of).items():
            totals[player] += points
        played.update(rank_of.keys())
        wins.update(player for player, rank in rank_of.items() if rank == 1)
    best_first = sorted(totals.items(), key=lambda item: -item[1])
    ordered = [total for _, total in best_first]
    return [
        NightStanding(player, ordered.index(total) + 1, total, played[player], wins[player])
        for player, total in best_first
    ]
