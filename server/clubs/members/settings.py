"""What organizers decide about the club itself: its name, its invitation and its seasons."""

from sqlalchemy import Connection

from server.storage.clubs.clubs import Season, add_season
from server.storage.clubs.log import Act, note

MAX_TITLE_LENGTH = 60


def begin_season(db: Connection, act: Act, name: str | None, best_nights: int | None) -> Season:
    season = add_season(db, act.club_id, name, best_nights, act.at)
    note(db, act, "season-begun", season=season.id)
    return season
