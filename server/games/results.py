"""How a game came out, and the reasons for which it may not count towards ratings."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from server.games.seats import PlayerId, Seats

Unrated = Literal[
    "too-few-people",
    "per-grid-penalty",
    "short-clock",
    "everyone-left",
    "too-fast",
]

WHY_UNRATED: Mapping[Unrated, str] = {
    "too-few-people": "Ratings need at least two people, and bots are left out.",
    "per-grid-penalty": "With one penalty for each grid, announcing junk can beat honest play.",
    "short-clock": "A clock is set shorter than its default.",
    "everyone-left": "Everyone left before the end.",
    "too-fast": "Play faster than a person's is left out of the ratings.",
}


@dataclass(frozen=True, slots=True)
class Standing:
    player: PlayerId
    score: int
    rank: int
    too_fast: bool = False
    """Played as only a script can, and so is left out of ratings and records."""


@dataclass(frozen=True, slots=True)
class Result:
    standings: tuple[Standing, ...]


def ranks(
    scores: Mapping[PlayerId, int], last: frozenset[PlayerId] = frozenset()
) -> dict[PlayerId, int]:
    """Highest first, with `last` below everyone else. Equal scores share a rank: 1, 1, 3."""
    merit = {player: (0, 0) if player in last else (1, score) for player, score in scores.items()}
    first_with: dict[tuple[int, int], int] = {}
    for rank, value in enumerate(sorted(merit.values(), reverse=True), start=1):
        first_with.setdefault(value, rank)
    return {player: first_with[value] for player, value in merit.items()}


def result_by_score(
    seats: Seats, scores: Mapping[PlayerId, int], too_fast: frozenset[PlayerId]
) -> Result:
    rank = ranks(scores, last=seats.left)
    return Result(
        tuple(
            Standing(player, scores[player], rank[player], player in too_fast)
            for player in seats.players
        )
    )
