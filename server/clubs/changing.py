"""What any change to a club checks before it writes."""

from sqlalchemy import Connection

from server.errors import Refusal
from server.i18n.message import message
from server.storage.clubs.log import Act
from server.storage.clubs.roster import role_in


def require_organizer(db: Connection, act: Act) -> None:
    """A route has checked this already, but they may have been stepped down since."""
    if act.actor is not None and role_in(db, act.club_id, act.actor) != "organizer":
        raise not_organizer()


def not_organizer() -> Refusal:
    return Refusal("not-organizer", message("refused-not-organizer"))
