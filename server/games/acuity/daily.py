"""The daily sprint: ten tiles, with the usual board and clock."""

from server.games.acuity.settings import AcuitySettings
from server.games.acuity.sprint.hunt import Hunt
from server.games.acuity.sprint.state import State
from server.games.kit.daily import Daily
from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms
from server.i18n.message import message

SOLO_SPRINT = {"variation": "sprint", "pause_s": 2}
"""Alone, there is little to look at between two tiles."""

_QUICK: Ms = 10_000


def _marks(state: State) -> str:
    return "".join(_mark(hunt, state.seats.players[0]) for hunt in state.past)


def _mark(hunt: Hunt, player: PlayerId) -> str:
    if player not in hunt.finds:
        return "❌"
    return "⚡" if hunt.finds[player].took < _QUICK else "✅"


DAILY = Daily(
    week=[SOLO_SPRINT] * 7,
    describe=lambda settings: message("daily-sprint", tiles=settings.pile_size),
    terms=message("daily-sprint-terms", seconds=round(AcuitySettings().tile_s)),
    marks=_marks,
)
