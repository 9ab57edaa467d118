"""Who is in a room, as people come and go."""

from collections.abc import Iterator
from dataclasses import replace

from server.errors import Refusal
from server.games.kit.seats import HostChanged, PlayerId, Presence, PresenceChanged, SeatEvent
from server.games.kit.timing import Deadline, Ms
from server.generated_names import is_generated
from server.i18n.message import message
from server.rooms.model import succession
from server.rooms.model.state import RoomState
from server.storage.people.players import Player

SEAT_GRACE: Ms = 120_000
"""Between games, how long a seat is kept for someone whose phone has gone to sleep."""

MAX_APPLICANTS = 100


def entry_refusal(room: RoomState, player: PlayerId | None, *, wants_seat: bool) -> Refusal | None:
    if player in room.removed:
        return Refusal("removed", message("refused-removed"))
    if not wants_seat or player in room.hosts or room.includes(player):
        return None
    if room.locked:
        return Refusal("room-locked", message("refused-room-locked"))
    if _needs_approval(room, player) and len(_other_applicants(room, player)) >= MAX_APPLICANTS:
        return Refusal("room-full", message("refused-too-many-applicants"))
    return None


def arrive(room: RoomState, player: Player, *, wants_seat: bool = True) -> RoomState:
    if player.id in room.away:
        room = room._replace(away=_without(room, player.id))
    room = succession.reinstate(room, player.id)
    if player.id in room.spectators:
        return room.welcoming(player)
    if not wants_seat or room.member(player.id) or not room.can_seat(player.id):
        return room
    if entry_refusal(room, player.id, wants_seat=True):
        return room
    if _needs_approval(room, player.id):
        applicants = {one.id: one for one in (*room.applicants, player)}
        return room._replace(applicants=(*applicants.values(),))
    return room.seating(player)


def admit(room: RoomState, player: PlayerId) -> RoomState:
    if room.includes(player):
        return room
    applicant = next((one for one in room.applicants if one.id == player), None)
    if applicant is None:
        raise Refusal("unknown-player", message("refused-not-waiting"))
    if not room.can_seat(player):
        raise Refusal("too-many-players", message("refused-seats-taken"))
    return room._replace(applicants=_other_applicants(room, player)).seating(applicant)


def admit_all(room: RoomState) -> RoomState:
    """In order of arrival. Those for whom there is no seat watch, as in any full room."""
    for applicant in room.applicants:
        if room.can_seat(applicant.id):
            room = room.seating(applicant)
    return room._replace(applicants=())


def set_seat(room: RoomState, player: PlayerId, *, playing: bool) -> RoomState:
    if room.ended:
        raise Refusal("night-over", message("refused-night-over"))
    if room.running:
        raise Refusal("wrong-phase", message("refused-game-under-way"))
    if not playing:
        if player in room.spectators:
            return room
        # Any socket of a host with no seat shows that they are here, the big screen's too.
        away = _without(room, player) if player == room.host else room.away
        room = _free_seat(room, player)._replace(spectators=room.spectators | {player}, away=away)
        return _without_generated_name(room, player) if player == room.hosts[0] else room
    if room.member(player):
        return room
    arrival = room.arrival(player)
    if arrival is None or not room.can_seat(player):
        raise Refusal("too-many-players", message("refused-seats-taken"))
    return room._replace(spectators=room.spectators - {player}).seating(arrival)


def drop_out(room: RoomState, player: PlayerId, now: Ms) -> RoomState:
    if room.applicants:
        room = room._replace(applicants=_other_applicants(room, player))
    if player in room.away or not (room.includes(player) or player == room.host):
        return room
    return room._replace(away={**room.away, player: now})


def leave(room: RoomState, player: PlayerId) -> RoomState:
    """For good, whether by choice or not, so that no claim to host the room remains."""
    room = _free_seat(room, player)
    gone = {player: succession.HAS_LEFT} if player == room.host else {}
    former_hosts = tuple(other for other in room.former_hosts if other != player)
    return room._replace(
        away={**room.away, **gone},
        former_hosts=former_hosts,
        spectators=room.spectators - {player},
        applicants=_other_applicants(room, player),
    )


def rename(room: RoomState, player: Player) -> RoomState:
    def renamed(other: Player) -> Player:
        return player if other.id == player.id else other

    play = room.play and replace(room.play, players=tuple(map(renamed, room.play.players)))
    standings = tuple((renamed(other), standing) for other, standing in room.standings)
    members, arrivals = tuple(map(renamed, room.members)), tuple(map(renamed, room.arrivals))
    return room._replace(members=members, arrivals=arrivals, play=play, standings=standings)


def deadline(room: RoomState) -> Deadline[RoomState] | None:
    """When someone has been away for too long to keep their seat, and the room that follows."""
    guests = [one for one in room.away if one != room.host and one not in room.spectators]
    # In a locked room, whoever lost their seat could not come back for it.
    if not guests or room.running or room.locked:
        return None
    longest = min(guests, key=room.away.__getitem__)
    return Deadline(room.away[longest] + SEAT_GRACE, lambda: _free_seat(room, longest))


def seat_events(room: RoomState) -> Iterator[SeatEvent]:
    """What the running game has yet to be told about its players."""
    play = room.running
    if play is None:
        return
    seats = play.seats
    if seats.host != room.host:
        yield HostChanged(room.host)
    members = {member.id for member in room.members}
    for player in play.players:
        presence: Presence = "away" if player.id in room.away else "connected"
        if player.id not in members or (player.id in seats.left and not play.rules.open_seats):
            presence = "left"
        if player.id not in seats.players or seats.presence(player.id) != presence:
            # A bot never leaves of its own accord.
            is_removed = presence == "left" and (player.id in room.removed or bool(player.bot))
            yield PresenceChanged(player.id, presence, is_removed)


def _needs_approval(room: RoomState, player: PlayerId | None) -> bool:
    """Whoever has had a seat tonight has been let in already."""
    return room.options.approve_arrivals and not (player in room.hosts or room.arrival(player))


def _other_applicants(room: RoomState, player: PlayerId | None) -> tuple[Player, ...]:
    return tuple(one for one in room.applicants if one.id != player)


def _without_generated_name(room: RoomState, organizer: PlayerId) -> RoomState:
    given = room.given_names.items()
    kept = {one: name for one, name in given if not (one == organizer and is_generated(name))}
    return room._replace(given_names=kept)


def _free_seat(room: RoomState, player: PlayerId) -> RoomState:
    members = tuple(member for member in room.members if member.id != player)
    return room._replace(members=members, away=_without(room, player))


def _without(room: RoomState, player: PlayerId) -> dict[PlayerId, Ms]:
    return {other: since for other, since in room.away.items() if other != player}
