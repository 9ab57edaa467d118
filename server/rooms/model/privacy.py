"""What a host decides about who sees the room, its history and its club."""

from server.errors import Refusal
from server.games.kit.seats import PlayerId
from server.i18n.message import message
from server.rooms.model.club import RoomClub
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


def club_known_to(room: RoomState, viewer: PlayerId | None) -> RoomClub | None:
    """The public night on which a private club was founded stays open to anyone with its code."""
    club = room.club
    if club is None or club.is_public or room.audience != "public" or room.options.show_season:
        return club
    is_visiting = viewer in club.people and not room.ended
    return club if is_visiting or (viewer and club.member(viewer)) else None


def require_host_in_club(room: RoomState) -> None:
    if not (room.club and room.host and room.club.member(room.host)):
        raise Refusal("not-member", message("refused-season-not-member"))
