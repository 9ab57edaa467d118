"""The standings of a night, over games whose scores cannot be compared.

Each game gives a player up to 100 points: the share of that game's rivals whom they beat, with a
tie counting half. So a win is 100 and a last place 0, whatever the game and however many play.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from server.games.results import ranks
from server.games.seats import PlayerId


@dataclass(frozen=True, slots=True)
class NightStanding:
    player: PlayerId
    rank: int
    points: int
    games: int
    wins: int


def night_points(rank_of: Mapping[PlayerId, int]) -> dict[PlayerId, int]:
    count, rivals = Counter(rank_of.values()), len(rank_of) - 1
    beaten = {
        rank: sum(many for other, many in count.items() if other > rank) + (count[rank] - 1) / 2
        for rank in count
    }
    return {player: round(100 * beaten[rank] / rivals) for player, rank in rank_of.items()}


def night_standings(games: Iterable[Mapping[PlayerId, int]]) -> list[NightStanding]:
    """From each game's ranks, best first."""
    points, played, wins = Counter[PlayerId](), Counter[PlayerId](), Counter[PlayerId]()
    for rank_of in games:
        points.update(night_points(rank_of))
        played.update(rank_of.keys())
        wins.update(player for player, rank in rank_of.items() if rank == 1)
    return [
        NightStanding(player, rank, points[player], played[player], wins[player])
        for player, rank in sorted(ranks(points).items(), key=lambda item: item[1])
    ]
