"""Who is in a room, as people come and go.

A person in a room is a member, who has a seat in its next game, or a spectator, who has chosen to
sit out. An applicant is not in it until the host lets them in, and anyone else only watches.
Someone whose sockets have closed is `away`. Between games their seat lapses after a while, but
during a game it is kept.

Nothing here touches the running game. After each change, `seat_events` compares the room with that
game's seats, and gives the events that bring the game up to date.
"""

from collections.abc import Iterator
from dataclasses import replace

from server.errors import Refusal
from server.games.kit.seats import HostChanged, PlayerId, Presence, PresenceChanged, SeatEvent
from server.games.kit.timing import Deadline, Ms
from server.i18n.message import message
from server.rooms.model import lobby, naming, succession
from server.rooms.model.state import RoomState
from server.storage.people.players import Player

SEAT_GRACE: Ms = 120_000
"""Between games, how long a seat is kept for someone whose phone has gone to sleep."""

MAX_APPLICANTS = 100
MAX_SPECTATORS = 200


def entry_refusal(room: RoomState, player: PlayerId | None, *, wants_seat: bool) -> Refusal | None:
    if is_closed_to(room, player):
        return unknown_room()
    if player in room.removed:
        return Refusal("removed", message("refused-removed"))
    if not wants_seat or player in room.hosts or room.includes(player):
        return None
    if room.policy and lobby.is_night_full(room):
        return lobby.night_too_long()
    if room.locked:
        return Refusal("room-locked", message("refused-room-locked"))
    if _needs_approval(room, player) and len(_other_applicants(room, player)) >= MAX_APPLICANTS:
        return Refusal("room-full", message("refused-too-many-applicants"))
    return None


def unknown_room() -> Refusal:
    """The one answer for a room that is not there and for one that is hidden from the asker."""
    return Refusal("unknown-room", message("refused-unknown-room"))


def is_closed_to(room: RoomState, player: PlayerId | None) -> bool:
    return room.policy is not None and room.policy.only_for not in (None, player)


def require_in_room(room: RoomState, player: PlayerId) -> None:
    if not room.includes(player):
        raise Refusal("not-seated", message("refused-no-seat"))


def arrive(room: RoomState, player: Player, *, wants_seat: bool = True) -> RoomState:
    if player.id in room.away:
        room = room._replace(away=_without(room, player.id))
    if player.id in room.silences:
        silences = {one: it for one, it in room.silences.items() if one != player.id}
        room = room._replace(silences=silences)
    room = succession.reinstate(room, player.id)
    if not wants_seat or room.includes(player.id) or not room.can_seat(player.id):
        return room
    if entry_refusal(room, player.id, wants_seat=True):
        return room
    if room.policy and room.running and not room.rules.open_seats:
        return room  # Its members are thus exactly those who are still in its game.
    if _needs_approval(room, player.id):
        applicants = {one.id: one for one in (*room.applicants, player)}
        return room._replace(applicants=(*applicants.values(),))
    return _seat(room, player)


def admit(room: RoomState, player: PlayerId) -> RoomState:
    if room.includes(player):
        return room
    applicant = room.applicant(player)
    if applicant is None:
        raise Refusal("unknown-player", message("refused-not-waiting"))
    if not room.can_seat(player):
        raise Refusal("too-many-players", message("refused-seats-taken"))
    return _seat(room._replace(applicants=_other_applicants(room, player)), applicant)


def admit_all(room: RoomState) -> RoomState:
    """In order of arrival. Those for whom there is no seat watch, as in any full room."""
    for applicant in room.applicants:
        if room.can_seat(applicant.id):
            room = _seat(room, applicant)
    return room._replace(applicants=())


def set_seat(room: RoomState, sender: Player, *, playing: bool) -> RoomState:
    """A host who has had only the big screen open comes into the room by this."""
    if room.ended:
        raise Refusal("night-over", message("refused-night-over"))
    if room.running:
        raise Refusal("wrong-phase", message("refused-game-under-way"))
    # A socket does not hear of a new avatar, so the room's own copy of the player is the newer.
    player = room.arrival(sender.id) or sender
    return _take_seat(room, player) if playing else _sit_out(room, player)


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
        if other.ghost_of == player.id:
            return other.following(player)
        return player if other.id == player.id else other

    play = room.play and replace(room.play, players=tuple(map(renamed, room.play.players)))
    standings = tuple((renamed(other), standing) for other, standing in room.standings)
    members, arrivals = tuple(map(renamed, room.members)), tuple(map(renamed, room.arrivals))
    applicants = tuple(map(renamed, room.applicants))
    if room.club:  # Their name on its roster may have changed with their own.
        room = room._replace(club=room.club.forgetting(player.id))
    return room._replace(
        members=members, arrivals=arrivals, applicants=applicants, play=play, standings=standings
    )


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


def _take_seat(room: RoomState, player: Player) -> RoomState:
    if room.member(player.id):
        return room
    if not room.can_seat(player.id):
        raise Refusal("too-many-players", message("refused-seats-taken"))
    room = room._replace(spectators=room.spectators - {player.id}, away=_without(room, player.id))
    return _seat(room, player)


def _sit_out(room: RoomState, player: Player) -> RoomState:
    if player.id in room.spectators:
        return room
    if len(room.spectators) >= MAX_SPECTATORS and player.id != room.host:
        raise Refusal("room-full", message("refused-too-many-spectators"))
    room = _free_seat(room.welcoming(player), player.id)
    return naming.after_sitting_out(
        room._replace(spectators=room.spectators | {player.id}), player.id
    )


def _seat(room: RoomState, player: Player) -> RoomState:
    return naming.name_newcomers(room.seating(player), [player])


def _free_seat(room: RoomState, player: PlayerId) -> RoomState:
    members = tuple(member for member in room.members if member.id != player)
    return room._replace(members=members, away=_without(room, player))


def _without(room: RoomState, player: PlayerId) -> dict[PlayerId, Ms]:
    return {other: since for other, since in room.away.items() if other != player}
