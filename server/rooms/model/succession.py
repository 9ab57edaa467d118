"""How a room passes from one host to the next, so that nobody waits on one who has walked off.

A host loses the room in one of four ways: by handing it over, by leaving, by being away, or by
not answering someone who asks for it. Only one who was away gets it back by returning.

A host who sits out is an organizer, such as a teacher whose phone sleeps while they walk around.
Whoever stands in for one can keep the games going, but can do nothing to the people in the room,
nor end its night, until the organizer has been away for long, or has for that long not taken the
room back, which they can do at will. A big screen that was left open must not count for ever.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from server.errors import Refusal
from server.games.kit.seats import PlayerId
from server.games.kit.timing import Deadline, Ms, earliest, sooner
from server.i18n.message import message
from server.rooms.model.commands import ByHost, EndNight, Moderation, Remove, SetDoor
from server.rooms.model.play import Play
from server.rooms.model.state import HostRequest, RoomState

HOST_GRACE: Ms = 30_000
"""How long a host may be away, or take to answer a request."""

ORGANIZER_GRACE: Ms = 600_000
"""How long an organizer must be gone before their stand-in may do all that a host may."""

STALLED_AFTER: Ms = 120_000
"""How long a game with no clock running must stand still before anyone may ask to host."""

HAS_LEFT: Ms = -HOST_GRACE
"""A host who leaves counts as away since this long ago, so the first person at hand takes over."""


def hand_over(room: RoomState, heir: PlayerId) -> RoomState:
    """If the heir is a former host, this ends the claims of all who stood in for them."""
    # A host who has left, or has never come in, is forgotten here.
    away = {one: since for one, since in room.away.items() if room.includes(one)}
    earlier = tuple(takewhile(lambda one: one != heir, room.former_hosts))
    overdue = room.overdue.intersection(earlier)
    return room._replace(
        host=heir, away=away, host_request=None, former_hosts=earlier, overdue=overdue
    )


def reinstate(room: RoomState, player: PlayerId) -> RoomState:
    """Gives the room back to this player, if they are a former host."""
    return hand_over(room, player) if player in room.former_hosts else room


def awaited_organizer(room: RoomState) -> PlayerId | None:
    """The organizer to whom the host must leave the people in the room, if any."""
    for one in room.former_hosts:
        if one in room.spectators and one not in room.overdue:
            return one
    return None


def is_run_from_screen(room: RoomState) -> bool:
    return room.host in room.spectators and room.host in room.at_big_screen


def require_authority(room: RoomState, command: ByHost) -> None:
    """Refuses what a stand-in must leave to the organizer."""
    if isinstance(command, Remove) and (member := room.member(command.player)) and member.bot:
        return
    if isinstance(command, Moderation | Remove | SetDoor | EndNight):
        require_full_authority(room)


def require_full_authority(room: RoomState) -> None:
    if awaited_organizer(room):
        raise Refusal("standing-in", message("refused-stand-in"))


def ask_to_host(room: RoomState, player: PlayerId, now: Ms) -> RoomState:
    if room.host is None:
        raise Refusal("no-host", message("refused-no-host"))
    if player in room.former_hosts:
        return reinstate(room, player)
    if (play := room.running) and play.paused_at is None and _is_moving(play, now):
        raise Refusal("wrong-phase", message("refused-ask-later"))
    request = room.host_request
    if player == room.host or (request and request.player == player and not request.is_declined):
        return room
    if request:
        raise Refusal("already-asked", message("refused-already-asked"))
    return room._replace(host_request=HostRequest(player, now + HOST_GRACE))


def decline_request(room: RoomState) -> RoomState:
    assert room.host_request
    return room._replace(host_request=replace(room.host_request, is_declined=True))


def deadline(room: RoomState) -> Deadline[RoomState] | None:
    """When the host has been away or silent for too long, and the room that follows."""
    stand_in = answer = None
    if room.host and room.host in room.away and (heir := next(_candidates(room), None)):
        at = room.away[room.host] + HOST_GRACE
        stand_in = Deadline(at, lambda: _take_over(room, heir, at))
    if request := room.host_request:
        answer = Deadline(request.ends_at, lambda: _run_out(room, request))
    return earliest(stand_in, answer, _organizer_deadline(room))


def _organizer_deadline(room: RoomState) -> Deadline[RoomState] | None:
    organizer = awaited_organizer(room)
    if organizer is None:
        return None
    since = sooner(room.away.get(organizer), room.displaced_at.get(organizer))
    if since is None:
        return None
    return Deadline(
        since + ORGANIZER_GRACE, lambda: room._replace(overdue=room.overdue | {organizer})
    )


def _is_moving(play: Play, now: Ms) -> bool:
    """Or whoever was losing could take the room from a host who is only thinking."""
    return play.deadline is not None or now < play.last_event_at + STALLED_AFTER


def _candidates(room: RoomState) -> Iterator[PlayerId]:
    """The people who are here, and first of them one who has asked for the job."""
    asker = room.host_request and room.host_request.player
    people = [*(one.id for one in room.members if not one.bot), *sorted(room.spectators)]
    present = (player for player in people if player not in room.away)
    return iter(sorted(present, key=lambda player: player != asker))


def _run_out(room: RoomState, request: HostRequest) -> RoomState:
    if request.is_declined or request.player not in _candidates(room):
        return room._replace(host_request=None)
    return _take_over(room, request.player, request.ends_at)


def _take_over(room: RoomState, heir: PlayerId, now: Ms) -> RoomState:
    assert room.host
    is_only_away = room.away.get(room.host, HAS_LEFT) != HAS_LEFT
    keeps_claim = is_only_away or room.host in room.spectators
    former_hosts = room.hosts if keeps_claim else room.former_hosts
    displaced_at = {**room.displaced_at, room.host: now}
    return hand_over(room._replace(former_hosts=former_hosts, displaced_at=displaced_at), heir)
