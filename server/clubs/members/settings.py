"""What organizers decide about the club itself: its name, its invitation and its seasons."""

from sqlalchemy import Connection, update

from server.clubs.changing import require_organizer
from server.errors import Refusal
from server.i18n.message import message
from server.storage.clubs.clubs import Season, add_season, club_inviting, new_invitation, seasons_of
from server.storage.clubs.log import Act, note
from server.storage.live.revisions import revise_club_rooms
from server.storage.tables import clubs, seasons

MAX_TITLE_LENGTH = 60
MAX_SEASONS = 1000
MAX_BEST_NIGHTS = 1000


def rename_club(db: Connection, act: Act, name: str) -> None:
    require_organizer(db, act)
    renamed = update(clubs).where(clubs.c.id == act.club_id, clubs.c.name != name)
    if db.execute(renamed.values(name=name)).rowcount:
        note(db, act, "club-renamed", name=name)
        revise_club_rooms(db, act.club_id)


def replace_invitation(db: Connection, act: Act, old: str) -> None:
    """Naming the old one keeps a page that is out of date from spoiling a link just sent out."""
    require_organizer(db, act)
    if (club := club_inviting(db, old)) and club.id == act.club_id:
        db.execute(update(clubs).where(clubs.c.id == club.id).values(invitation=new_invitation()))
        note(db, act, "invitation-replaced")


def begin_season(db: Connection, act: Act, name: str | None, best_nights: int | None) -> Season:
    require_organizer(db, act)
    if len(seasons_of(db, act.club_id)) >= MAX_SEASONS:
        raise Refusal("too-many-seasons", message("refused-too-many-seasons", most=MAX_SEASONS))
    season = add_season(db, act.club_id, name, best_nights, act.at)
    note(db, act, "season-begun", season=season.id)
    revise_club_rooms(db, act.club_id)
    return season


def end_season(
    db: Connection, act: Act, ending: str, name: str | None, best_nights: int | None
) -> None:
    """Begins the next one, unless that season has been ended already."""
    if seasons_of(db, act.club_id)[-1].id == ending:
        begin_season(db, act, name, best_nights)


def change_season(
    db: Connection, act: Act, season_id: str, name: str | None, best_nights: int | None
) -> None:
    """Only the current one, since a past season's title has been won."""
    require_organizer(db, act)
    season = seasons_of(db, act.club_id)[-1]
    if season.id != season_id:
        raise Refusal("season-over", message("refused-season-over"))
    if (season.name, season.best_nights) != (name, best_nights):
        changed = update(seasons).where(seasons.c.id == season.id)
        db.execute(changed.values(name=name, best_nights=best_nights))
        note(db, act, "season-changed", season=season.id)
        revise_club_rooms(db, act.club_id)
