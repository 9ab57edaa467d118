"""What a host decides about who sees the room, its history and its club."""

from server.errors import Refusal
from server.i18n.message import message
from server.rooms.model.state import RoomState
from server.storage.live.rooms import Audience


def set_audience(room: RoomState, audience: Audience) -> RoomState:
    """People have played on the promise of an audience, so it cannot change behind them."""
    if audience == room.audience:
        return room
    if room.club:
        raise Refusal("audience-fixed", message("refused-audience-of-club"))
    if room.has_played:
        raise Refusal("audience-fixed", message("refused-audience-fixed"))
    return room._replace(audience=audience, listed=False)


def require_listable(room: RoomState) -> None:
    """Whoever walks into a room sees its night, so listing it would make that public."""
    if room.audience != "public":
        raise Refusal("not-public", message("refused-listing-private-room"))


def require_host_in_club(room: RoomState) -> None:
    if not (room.club and room.club.member(room.host)):
        raise Refusal("not-member", message("refused-season-not-member"))
