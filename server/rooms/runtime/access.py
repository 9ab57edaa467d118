"""What one visitor may do in a room, which is all that a page needs from the server that has it."""

from dataclasses import dataclass

from server.games.kit.contract import Json
from server.games.kit.seats import PlayerId
from server.i18n.message import Text
from server.rooms.model.membership import entry_refusal, is_closed_to
from server.rooms.model.state import RoomState


@dataclass(frozen=True, slots=True)
class RoomAccess:
    code: str
    night_id: str
    game: str
    must_watch: bool
    """Whoever comes in now has no seat until the next game."""
    ended: bool
    is_host: bool
    is_member: bool
    is_known: bool
    entry_refusal: tuple[str, Text] | None
    """The reason and the message, if the visitor may not take a seat."""
    club_id: str | None
    shows_season: bool
    kind: str | None
    """That of its policy, if it has no host."""
    settings: Json
    """Those of a room with no host, whose page fetches its game before it connects."""
    is_hidden: bool
    """The visitor must not learn that there is such a room."""
    server: str | None = None
    """None is this one."""


def access_to(room: RoomState, visitor: PlayerId | None, *, is_known: bool) -> RoomAccess:
    refusal = entry_refusal(room, visitor, wants_seat=True)
    return RoomAccess(
        room.code,
        room.night_id,
        room.game.name,
        must_watch=room.running is not None and not room.rules.open_seats,
        ended=room.ended,
        is_host=visitor in room.hosts,
        is_member=room.includes(visitor),
        is_known=is_known,
        entry_refusal=(refusal.reason, refusal.message) if refusal else None,
        club_id=room.club.id if room.club else None,
        shows_season=room.options.show_season,
        kind=room.policy.kind if room.policy else None,
        settings=room.settings.model_dump(mode="json") if room.policy else {},
        is_hidden=is_closed_to(room, visitor),
    )
