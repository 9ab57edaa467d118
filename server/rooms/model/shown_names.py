"""What a room calls everyone: by the host's word, else by its club's, else by their own."""

from server.games.kit.seats import PlayerId
from server.i18n.message import Text
from server.names import DELETED_NAME, shown_name
from server.rooms.model.state import RoomState
from server.storage.people.players import Player, numbered_names


def shown_names(room: RoomState) -> dict[PlayerId, Text]:
    """Namesakes are numbered, and each keeps the same number all night."""
    club, people = room.club, [*room.night_players.values()]
    if club:  # It is a visitor who gets the number, even one who came first.
        people.sort(key=lambda one: club.member(one.id) is None)
    same_as = _same_members(room)
    called = [_called(room, one) for one in people if one.id not in same_as]
    told = numbered_names(called, for_strangers=room.is_among_strangers)
    names = {one: shown_name(name) for one, name in told.items()}
    return names | {one: names[first] for one, first in same_as.items()}


def basis_of_names(room: RoomState) -> object:
    """All that `shown_names` reads. While this is equal, so are the names."""
    here = room.club and room.people.difference(room.away)
    return room.arrivals, room.standings, room.given_names, room.is_among_strangers, room.club, here


def _called(room: RoomState, player: Player) -> Player:
    member = room.club.member(player.id) if room.club else None
    return player.called(room.given_names.get(player.id) or (member.name if member else None))


def _same_members(room: RoomState) -> dict[PlayerId, PlayerId]:
    """A member's devices that are not here, each with the one whose name it shares."""
    if room.club is None:
        return {}
    here = room.people.difference(room.away)
    first: dict[PlayerId, PlayerId] = {}
    same_as = {}
    for one in sorted(room.night_players.values(), key=lambda one: one.id not in here):
        member = room.club.member(one.id)
        if member is None or one.id in room.given_names or one.name == DELETED_NAME:
            continue
        if first.setdefault(member.id, one.id) != one.id and one.id not in here:
            same_as[one.id] = first[member.id]
    return same_as
