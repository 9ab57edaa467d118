"""The coach's word on one grid of a game: the one asked for, or that with the most to learn."""

from collections.abc import Sequence
from dataclasses import dataclass

from server.games.acrylogic.coaching.mistakes import Mistakes, first_mistakes
from server.games.acrylogic.coaching.notes import Work, observe
from server.games.acrylogic.coaching.pace import Pace, pace_of
from server.games.acrylogic.coaching.stalls import Stall, WayOut, longest_stall, way_out
from server.games.acrylogic.speed_painting.round import Round
from server.games.kit.coaching import Coach
from server.games.kit.timing import Ms


@dataclass(frozen=True, slots=True)
class Review:
    work: Work
    mistakes: Mistakes
    stall: Stall | None

    @property
    def round(self) -> Round:
        return self.work.round

    @property
    def need(self) -> tuple[bool, bool, Ms]:
        """An error that stood to the end teaches most, then any error, then a long stall."""
        error = self.mistakes.error
        stood = error is not None and error.stood_for is None
        return stood, error is not None, self.stall.lasted if self.stall else 0


@dataclass(frozen=True, slots=True)
class Advice:
    reviews: list[Review]
    shown: Review
    way_out: WayOut | None
    """Only the grid that is shown has the solver's time spent on it."""
    pace: Pace


def advise(works: list[Work], _earlier: Sequence[list[Work]], asked: int) -> Advice | None:
    """None if the player painted nothing."""
    reviews = [Review(work, first_mistakes(work), longest_stall(work)) for work in works]
    if not reviews:
        return None
    shown = max(reviews, key=lambda review: (review.round.number == asked, review.need))
    way = way_out(shown.round.puzzle, shown.stall.canvas) if shown.stall else None
    return Advice(reviews, shown, way, pace_of(shown.work))


COACH = Coach(observe=observe, advise=advise, template="coach/painting.html")
