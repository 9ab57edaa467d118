"""The daily grid: a time trial that grows harder through the week."""

from server.games.acrylogic.solving.plan import plan_magazine
from server.games.acrylogic.speed_painting.settings import SpeedPaintingSettings
from server.games.acrylogic.speed_painting.state import State
from server.games.acrylogic.speed_painting.time_trial import WRONG_ANNOUNCEMENT
from server.games.kit.daily import Daily
from server.i18n.message import Text, message

LIMIT_S = 3600

_WEEK = (
    ("3x3", "beginner"),
    ("3x3", "easy"),
    ("3x3", "medium"),
    ("4x4", "easy"),
    ("4x4", "medium"),
    ("4x4", "hard"),
    ("4x4", "hard"),
)
_MOST_CROSSES = 9


def _describe(settings: SpeedPaintingSettings) -> Text:
    ((size, level),) = plan_magazine(settings.grids, settings.level)
    return message("daily-grid", size=size, level=message(f"level-{level}"))


def _marks(state: State) -> str:
    """Only the announcements, since even the order of the squares would hint at where to begin."""
    return "❌" * min(len(state.round.rejected), _MOST_CROSSES) + "✅" * len(state.round.announced)


def _ran_out(state: State) -> bool:
    return state.round.ending is not None and state.round.ending.why == "time"


DAILY = Daily(
    week=[
        {"time_trial": True, "grids": grids, "level": level, "round_limit_s": LIMIT_S}
        for grids, level in _WEEK
    ],
    describe=_describe,
    terms=message("daily-grid-terms", penalty=WRONG_ANNOUNCEMENT // 1000, minutes=LIMIT_S // 60),
    marks=_marks,
    ran_out=_ran_out,
    follows_date=True,
)
