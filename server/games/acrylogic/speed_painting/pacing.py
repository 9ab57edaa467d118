"""Speed Painting's paces, and a model of how long it takes. docs/settings.md gives the method."""

from math import ceil, sqrt

from server.games.acrylogic.magazine import LEVELS, Level
from server.games.acrylogic.solving.plan import Plan, PlanError, plan_magazine
from server.games.acrylogic.speed_painting.bot import SKILLS
from server.games.acrylogic.speed_painting.helps import HEAD_START
from server.games.acrylogic.speed_painting.rules import FULL_GAME_GRIDS
from server.games.acrylogic.speed_painting.settings import SpeedPaintingSettings
from server.games.kit.contract import Strength
from server.games.kit.order_statistics import expected_place
from server.games.kit.pacing import Paces, Pacing

_FRESH = {"magazine": None, "level": None, "round_limit_s": 600}

PACES: Paces = {
    # If most newcomers are stuck, the closing clock never starts. The shorter limit ends such a
    # round, and it also keeps a first game out of the ratings.
    "relaxed": _FRESH
    | {"grids": "3x3:3", "level": "beginner", "round_limit_s": 300, "closing_s": 60},
    "standard": _FRESH | {"grids": None, "closing_s": 120},
    "quick": _FRESH | {"grids": "3x3:2", "closing_s": 30},
}

REVIEW_S = 25
"""A guess at how long people look at a round's result. Bots do not look."""

_ANNOUNCING_S = 2
_SPREAD_OF_A_SQUARE = 0.3
"""The standard deviation of one square's time, as a share of its mean."""


def _seconds(settings: SpeedPaintingSettings, players: int, strength: Strength) -> float | None:
    plan = _plan(settings)
    if plan is None or settings.time_trial:
        return None
    painting = sum(_round_s(settings, *grid, players, strength) for grid in plan)
    head_start_s = HEAD_START / 1000 if settings.given("head-start", settings.helps) else 0
    return painting + len(plan) * (settings.countdown_s + head_start_s + REVIEW_S)


def _round_s(
    settings: SpeedPaintingSettings, size: int, level: Level, players: int, strength: Strength
) -> float:
    """A round lasts until all but one have announced, or until one of its clocks runs out."""
    squares = size**2
    effort = (size / 3) * (1 + 0.25 * LEVELS.index(level))
    mean = SKILLS[strength].seconds_a_square * effort * (squares + 0.5) + _ANNOUNCING_S

    def announces_at(place: int) -> float:
        return mean * (1 + expected_place(place, players) * _SPREAD_OF_A_SQUARE / sqrt(squares))

    ends = [announces_at(players - 1)]
    if settings.closing_s:
        ends.append(announces_at(ceil(players / 2)) + settings.closing_s)
    if settings.round_limit_s:
        ends.append(settings.round_limit_s)
    return min(ends)


def _length(settings: SpeedPaintingSettings, _players: int) -> float:
    plan = _plan(settings)
    return len(plan) / FULL_GAME_GRIDS if plan else 1


def _plan(settings: SpeedPaintingSettings) -> Plan | None:
    """Settings do not say what a stored magazine holds, and old ones may break today's limits."""
    try:
        return None if settings.magazine else plan_magazine(settings.grids, settings.level)
    except PlanError:
        return None


PACING = Pacing[SpeedPaintingSettings](
    paces=lambda settings: {} if settings.time_trial else PACES, seconds=_seconds, length=_length
)
