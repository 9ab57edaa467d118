"""What a player can be praised for at the end of a night. rankings/awards.py shares them out."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Generic, Literal, TypeVar

from server.games.kit.seats import PlayerId, Seats
from server.games.kit.timing import Ms
from server.i18n.message import Text, message

Figures = Mapping[PlayerId, int]
Picture = Literal[
    "brush", "camera", "climb", "eye", "flag", "flame",
    "rosette", "stopwatch", "team", "tiles", "trophy", "turn",
]  # fmt: skip
"""They are drawn in static/award-pictures.js."""

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class Feat(Generic[T]):
    """Its figures are stored under its name, so the name, unit and meaning are for good."""

    name: str
    measure: Callable[[T], Figures]
    """From a finished game's state. Whoever has done nothing of the kind is left out."""
    keeps: Literal["total", "most", "least"] = "total"
    """How the figures of a night's games become one. With "least", lower is better."""
    minimum: int = 0
    """A figure below this is not worth telling."""
    picture: Picture
    title: Text
    """It must be true of anyone who has a figure."""
    best_title: Text | None = None
    """A superlative, for those whom nobody outdid."""
    detail: Callable[[int], Text]

    def combined(self, earlier: int, later: int) -> int:
        if self.keeps == "total":
            return earlier + later
        return max(earlier, later) if self.keeps == "most" else min(earlier, later)


def tenths(took: Ms) -> int:
    """Times are compared as they are shown, so that two that look equal are a tie."""
    return (took + 50) // 100


def least(figures: Iterable[tuple[PlayerId, int]]) -> Figures:
    return dict(sorted(figures, key=lambda one: -one[1]))


def most(figures: Iterable[tuple[PlayerId, int]]) -> Figures:
    return dict(sorted(figures, key=lambda one: one[1]))


def longest_run(successes: Iterable[bool]) -> int:
    return max((len(list(run)) for is_success, run in groupby(successes) if is_success), default=0)


def deficits_overcome(seats: Seats, scores: Figures, gains: Iterable[Figures]) -> Figures:
    """How far each winner once trailed, from what each round or tile did to the scores."""
    if seats.deserted:
        return {}
    best, so_far = max(scores.values()), dict.fromkeys(scores, 0)
    worst = {player: 0 for player in seats.remaining if scores[player] == best}
    for gained in gains:
        for player, points in gained.items():
            so_far[player] += points
        lead = max(so_far.values())
        worst = {player: max(behind, lead - so_far[player]) for player, behind in worst.items()}
    return {player: behind for player, behind in worst.items() if behind}


def from_behind(measure: Callable[[T], Figures]) -> Feat[T]:
    """Any game may have this one. It has no superlative, as games' points cannot be compared."""
    return Feat(
        name="from-behind",
        measure=measure,
        keeps="most",
        minimum=2,
        picture="climb",
        title=message("award-from-behind"),
        detail=lambda points: message("award-from-behind-detail", points=points),
    )
