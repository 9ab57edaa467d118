"""What any change to a club does before it writes, and after."""

from sqlalchemy import Connection

from server.errors import Refusal
from server.i18n.message import message
from server.storage.clubs.log import Act
from server.storage.clubs.roster import role_in
from server.storage.live.rooms import revise_rooms
from server.storage.tables import rooms


def require_organizer(db: Connection, act: Act) -> None:
    """A route has checked this already, but they may have been stepped down since."""
    if act.actor is not None and role_in(db, act.club_id, act.actor) != "organizer":
        raise not_organizer()


def not_organizer() -> Refusal:
    return Refusal("not-organizer", message("refused-not-organizer"))


def revise_club_rooms(db: Connection, club_id: str) -> None:
    """Ended ones too, since phones and the big screen stay on a night's last page."""
    revise_rooms(db, rooms.c.club_id == club_id)
