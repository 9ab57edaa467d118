"""What a new magazine will hold: the size and level of each grid, in order."""

import re
from math import ceil

from server.games.acrylogic.magazine import LEVELS, Level
from server.games.acrylogic.paints import SIZES
from server.i18n.message import message
from server.validation import InvalidError

Plan = tuple[tuple[int, Level], ...]

MAX_PLANNED_GRIDS = 30
DEFAULT_GRIDS = "3x3:2,4x4:3"
"""About a quarter of an hour in a race, by the estimate in docs/settings.md."""

_GRIDS_BEFORE_EXPERT = 6

_PART = re.compile(r"([0-9]{1,4})[x×]([0-9]{1,4})(?::([0-9]{1,9}))?")


class PlanError(InvalidError):
    """A magazine that cannot be made."""


def plan_magazine(grids: str | None, level: Level | None) -> Plan:
    """Plan `grids` such as `3x3:4,4x4:2`, all at `level` or else climbing in level."""
    sizes = _sizes(DEFAULT_GRIDS if grids is None else grids)
    levels = [level] * len(sizes) if level else _climb(len(sizes))
    return tuple(zip(sizes, levels, strict=True))


def _climb(count: int) -> list[Level]:
    """Evenly up from beginner, skipping no level. Only a long magazine gets as far as expert."""
    top = min(count - 1, LEVELS.index("expert" if count > _GRIDS_BEFORE_EXPERT else "hard"))
    rise = top / max(count - 1, 1)
    return [LEVELS[ceil(index * rise - 0.5)] for index in range(count)]


def _sizes(grids: str) -> list[int]:
    sizes: list[int] = []
    for part in "".join(grids.lower().split()).split(","):
        match = _PART.fullmatch(part)
        if match is None:
            raise PlanError(message("invalid-plan"))
        width, height, count = int(match[1]), int(match[2]), int(match[3] or 1)
        if width != height or width not in SIZES:
            raise PlanError(message("invalid-plan-size", size=f"{width}×{height}"))
        if count == 0:
            raise PlanError(message("invalid-plan-none", size=width))
        if len(sizes) + count > MAX_PLANNED_GRIDS:
            raise PlanError(message("invalid-plan-too-long", most=MAX_PLANNED_GRIDS))
        sizes += [width] * count
    return sizes
