"""When a room with no host starts a game, and with whom.

Its first game gathers from the first arrival. A later one gathers from the first `start`, which in
such a room asks for a rematch. That begins once all who are here have asked, or else on time and
without the others, so that nobody waits on someone who has walked off.
"""

from collections.abc import Iterable

from server.errors import Refusal
from server.games.kit.seats import PlayerId
from server.games.kit.timing import Deadline, Ms
from server.i18n.message import message
from server.rooms.model import lobby, membership
from server.rooms.model.state import Gathering, RoomState
from server.storage.people.players import Player


def kept_up(room: RoomState, now: Ms) -> RoomState:
    """With its gathering begun, cut short or called off, as those who are here call for."""
    if room.policy is None or room.running:
        return room
    entrants, gathering = _entrants(room), room.gathering
    if not entrants:
        gathering = None
    elif gathering is None:
        gathering = Gathering(now + room.policy.gather_ms)
    elif _has_played(room) and entrants == _present(room):
        gathering = gathering._replace(is_over=True)
    return room if gathering == room.gathering else room._replace(gathering=gathering)


def ask_for_rematch(room: RoomState, player: PlayerId, now: Ms) -> RoomState:
    assert room.policy
    if room.member(player) is None:
        raise Refusal("not-seated", message("refused-no-seat"))
    if room.running:
        raise Refusal("wrong-phase", message("refused-game-under-way"))
    if not _has_played(room):
        return room
    if not room.policy.has_rematch:
        raise Refusal("no-rematch", message("refused-no-rematch"))
    lobby.require_short_night(room)
    gathering = room.gathering or Gathering(now + room.policy.gather_ms)
    willing = sorted({*gathering.willing, player})
    return room._replace(gathering=gathering._replace(willing=willing))


def deadline(room: RoomState) -> Deadline[RoomState] | None:
    gathering = room.gathering
    if gathering is None or gathering.is_over:
        return None
    over = gathering._replace(is_over=True)
    return Deadline(gathering.starts_at, lambda: room._replace(gathering=over))


def is_due(room: RoomState) -> bool:
    return room.gathering is not None and room.gathering.is_over


def gathered(room: RoomState) -> RoomState:
    """The lobby of the next game, in which only the people who will play it have a seat."""
    entrants = _entrants(room)
    for member in room.members:
        if member not in entrants:
            room = membership.leave(room, member.id)
    room = lobby.put_away(room, room.play) if room.play else room
    return room._replace(gathering=None, has_played=True)


def with_rivals(room: RoomState, rivals: Iterable[Player]) -> RoomState:
    for rival in rivals:
        room = room.seating(rival)
    return room


def _has_played(room: RoomState) -> bool:
    """A game that was left before it showed anything is as good as never started."""
    return room.play is not None and room.play.participation.has_begun


def _present(room: RoomState) -> list[Player]:
    return [one for one in room.members if not one.bot and one.id not in room.away]


def _entrants(room: RoomState) -> list[Player]:
    if not _has_played(room):
        return _present(room)
    willing = room.gathering.willing if room.gathering else ()
    return [one for one in _present(room) if one.id in willing]
