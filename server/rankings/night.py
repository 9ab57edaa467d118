"""The standings of a night, over games whose scores cannot be compared.

Each game gives a player up to 100 points: the share of that game's rivals whom they beat, with a
tie counting half. So a win is 100 and a last place 0, whatever the game and however many play.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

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
        return rounded(*self.exact_points.as_integer_ratio())


def rounded(numerator: int, denominator: int) -> int:
    """Points as they are shown, with a half going up as people expect."""
    return (2 * numerator + denominator) // (2 * denominator)


def night_points(rank_of: Mapping[PlayerId, int]) -> dict[PlayerId, Fraction]:
    count, rivals = Counter(rank_of.values()), len(rank_of) - 1
    points, beaten = {}, 0
    for rank, sharing in sorted(count.items(), reverse=True):
        points[rank] = Fraction(100 * beaten + 50 * (sharing - 1), rivals)
        beaten += sharing
    return {player: points[rank] for player, rank in rank_of.items()}


class NightTotal(NamedTuple):
    points: Fraction = Fraction()
    games: int = 0
    wins: int = 0


def add_to_night(totals: dict[PlayerId, NightTotal], rank_of: Mapping[PlayerId, int]) -> None:
    """Adds one game, from its ranks."""
    for player, won in night_points(rank_of).items():
        points, games, wins = totals.get(player) or NightTotal()
        totals[player] = NightTotal(points + won, games + 1, wins + (rank_of[player] == 1))


def night_standings(totals: Mapping[PlayerId, NightTotal]) -> list[NightStanding]:
    """Best first. Those who tie stay in the order of `totals`."""
    # Floats compare many times as fast, so the fractions decide only what those cannot.
    best_first = sorted(
        totals.items(), key=lambda item: (float(item[1].points), item[1].points), reverse=True
    )
    rows: list[NightStanding] = []
    for place, (player, total) in enumerate(best_first, start=1):
        is_tied = rows and rows[-1].exact_points == total.points
        rows.append(NightStanding(player, rows[-1].rank if is_tied else place, *total))
    return rows
