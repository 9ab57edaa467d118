"""What a finished game left behind, as its viewers see it."""

from server.rooms.model.play import Play
from server.rooms.model.state import RoomState
from server.rooms.sync.view_types import (
    RecordView,
    SummaryView,
)


def summary_view(room: RoomState, play: Play) -> SummaryView | None:
    if not (play.summary and play.result):
        return None
    summary, attempt = play.summary, play.result.attempt
    has_results = bool(play.result.standings)
    record: RecordView | None = None
    if attempt and summary.best:
        best, set_in = summary.best
        record = {"contest": attempt.contest, "best": best, "is_new": set_in == summary.game_id}
    return {
        "game_id": summary.game_id,
        "magazine_id": summary.magazine_id,
        "record": record,
        "is_off_the_records": bool(attempt and not summary.best),
        "length": play.result.length,
        "time_ms": play.result.time,
        "has_coach": has_results and room.game.coach(play.settings) is not None,
        "has_ghosts": has_results and play.rules.ghosts is not None,
        "abandoned_by": play.seats.host if play.result.abandoned else None,
    }
