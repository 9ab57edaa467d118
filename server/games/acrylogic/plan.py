"""What a new magazine will hold: the size and level of each grid, in order."""

import re
from collections.abc import Mapping

from server.games.acrylogic.magazine import LEVELS, Level

Plan = tuple[tuple[int, Level], ...]

MAX_PLANNED_GRIDS = 30
DEFAULT_GRIDS = "3x3:3,4x4:2"
OFFERED: Mapping[int, tuple[Level, ...]] = {3: LEVELS, 4: LEVELS, 5: LEVELS}

_PART = re.compile(r"([0-9]{1,4})[x×]([0-9]{1,4})(?::([0-9]{1,9}))?")


class PlanError(ValueError):
    """A magazine that cannot be made. The text is a sentence for a person."""


def plan_magazine(grids: str | None, level: Level | None) -> Plan:
    """Plan `grids` such as `3x3:4,4x4:2`, all at `level` or else climbing in level."""
    sizes = _sizes(DEFAULT_GRIDS if grids is None else grids)
    return tuple((size, level or LEVELS[min(i, 2)]) for i, size in enumerate(sizes))


def _sizes(grids: str) -> list[int]:
    sizes: list[int] = []
    for part in "".join(grids.lower().split()).split(","):
        match = _PART.fullmatch(part)
        if match is None:
            raise PlanError("Write the grids as sizes and counts, such as 3x3:4,4x4:2.")
        width, height, count = int(match[1]), int(match[2]), int(match[3] or 1)
        if width != height or width not in OFFERED:
            raise PlanError(f"There is no {width}×{height} grid: the sizes are 3×3, 4×4 and 5×5.")
        if len(sizes) + count > MAX_PLANNED_GRIDS:
            raise PlanError(f"A new magazine holds at most {MAX_PLANNED_GRIDS} grids.")
        sizes += [width] * count
    if not sizes:
        raise PlanError("A magazine needs at least one grid.")
    return sizes
