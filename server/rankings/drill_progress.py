"""What a player's tries at one drill show, and no more than they show."""

from collections.abc import Sequence
from datetime import datetime
from statistics import median_low
from typing import Literal, NamedTuple

from server.games.kit.timing import Ms

COMPARED_TRIES = 3
"""So many first tries are compared with so many last. Chance puts them all ahead 1 time in 20."""


class Score(NamedTuple):
    right: int
    asked: int
    took_ms: Ms
    pace_ms: Ms | None
    """The usual time for a right answer. Guessing is quick, so it needs most of them right."""

    @property
    def is_perfect(self) -> bool:
        return self.right == self.asked


class DrillTry(NamedTuple):
    number: int
    """A player's first at a drill is 1."""
    score: Score
    finished_at: datetime


class Trend(NamedTuple):
    direction: Literal["quicker", "slower", "unclear"]
    first_ms: Ms
    lately_ms: Ms


class DrillProgress(NamedTuple):
    latest: DrillTry
    best: DrillTry
    """The fewest missed, and of those the quickest."""
    trend: Trend | None
    """None until there are enough tries to tell."""


def score_of(answers: Sequence[tuple[bool, Ms]]) -> Score:
    """From whether each answer was right, and how long it took."""
    times = [took for is_right, took in answers if is_right]
    pace = median_low(times) if 2 * len(times) > len(answers) else None
    return Score(len(times), len(answers), sum(took for _, took in answers), pace)


def progress_of(tries: Sequence[DrillTry]) -> DrillProgress:
    """They are in order. Only the best, the first few and the last few need be there."""
    best = min(tries, key=lambda one: (one.score.asked - one.score.right, one.score.took_ms))
    paces = [one.score.pace_ms for one in tries if one.score.pace_ms is not None]
    return DrillProgress(tries[-1], best, _trend(paces))


def _trend(paces: Sequence[Ms]) -> Trend | None:
    if len(paces) < 2 * COMPARED_TRIES:
        return None
    first, lately = paces[:COMPARED_TRIES], paces[-COMPARED_TRIES:]
    usual = median_low(first), median_low(lately)
    if max(lately) < min(first):
        return Trend("quicker", *usual)
    return Trend("slower" if min(lately) > max(first) else "unclear", *usual)
