"""Each change is one transaction, with its entry in the log. Made twice, it does no more."""

import hmac
from datetime import datetime

from sqlalchemy import Connection

from server.errors import Refusal
from server.games.kit.seats import PlayerId
from server.i18n.message import message
from server.storage.clubs.clubs import Club, Season, add_club, add_season, find_club
from server.storage.clubs.log import Act, note
from server.storage.clubs.roster import ADMITTED, add_visitors, role_in, set_role
from server.web.lookups import unknown_club

MAX_TITLE_LENGTH = 60


def found_club(
    db: Connection, name: str, founder: PlayerId, now: datetime, *, is_public: bool = False
) -> Club:
    club = add_club(db, name, now, is_public=is_public)
    add_visitors(db, club.id, [founder], now)
    set_role(db, club.id, [founder], "organizer", now)
    note(db, Act(club.id, founder, now), "founded")
    return club


def join_club(
    db: Connection, club_id: str, invitation: str, player: PlayerId, now: datetime
) -> None:
    club, typed = find_club(db, club_id), invitation.encode(errors="replace")
    if club is None or not hmac.compare_digest(club.invitation.encode(), typed):
        raise unknown_club()
    role = role_in(db, club_id, player)
    if role == "removed":
        raise Refusal("removed", message("refused-removed-from-club"))
    if role not in ADMITTED:
        add_visitors(db, club_id, [player], now)
        set_role(db, club_id, [player], "member", now)
        note(db, Act(club_id, player, now), "joined")


def begin_season(db: Connection, act: Act, name: str | None, best_nights: int | None) -> Season:
    season = add_season(db, act.club_id, name, best_nights, act.at)
    note(db, act, "season-begun", season=season.id)
    return season
