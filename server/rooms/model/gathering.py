"""When a room with no host starts a game, and with whom.

Its first game gathers from the first arrival. That wait is cut short once there is company, and is
drawn out while all who are here are taking the lesson. A later game gathers from the first `start`,
which in such a room asks for a rematch. That begins once all who are here have asked, or else on
time and without the others, so that nobody waits on someone who has walked off.
"""

from collections.abc import Iterable

from server.errors import Refusal
from server.games.kit.seats import PlayerId
from server.games.kit.timing import Deadline, Ms
from server.i18n.message import message
from server.rooms.model import learning, lobby, membership
from server.rooms.model.play import Play
from server.rooms.model.state import Gathering, RoomState
from server.storage.people.players import Player

LONGEST_LESSON: Ms = 300_000


def kept_up(room: RoomState, now: Ms) -> RoomState:
    """With its gathering begun, put off, cut short or called off, as those here call for."""
    if room.policy is None or room.running or lobby.is_night_full(room):
        return room
    entrants = _entrants(room)
    if not entrants:
        return room._replace(gathering=None) if room.gathering else room
    gathering = room.gathering or Gathering(now + room.policy.gather_ms)
    if room.play and not _has_played(room):
        room = lobby.put_away(room, room.play)
    if room.play and _has_everyone_asked(room, room.play):
        gathering = gathering._replace(is_over=True)
    elif not gathering.is_over:
        gathering = _retimed(room, gathering, now)
    return room if gathering == room.gathering else room._replace(gathering=gathering)


def ask_for_rematch(room: RoomState, player: PlayerId, now: Ms) -> RoomState:
    assert room.policy
    if room.member(player) is None:
        raise Refusal("not-seated", message("refused-no-seat"))
    if room.running:
        raise Refusal("wrong-phase", message("refused-game-under-way"))
    lobby.require_short_night(room)
    if not _has_played(room):
        return room
    if not room.policy.has_rematch:
        raise Refusal("no-rematch", message("refused-no-rematch"))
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


def may_start(room: RoomState, stored: RoomState) -> bool:
    """Any server may give out the code of an open lobby, until it reads that the wait is over.

    So that is stored first, and only then is it known who has been promised a seat.
    """
    is_open_lobby = room.is_among_strangers and room.play is None
    return is_due(room) and (is_due(stored) or not is_open_lobby) and bool(_entrants(room))


def put_off(room: RoomState, until: Ms) -> RoomState | None:
    """None if it has been put off before, or people who never come could hold it up for ever."""
    assert room.gathering
    if room.gathering.was_put_off:
        return None
    later = room.gathering._replace(starts_at=until, is_over=False, was_put_off=True)
    return room._replace(gathering=later)


def gathered(room: RoomState) -> RoomState:
    """The lobby of the next game, in which only the people who will play it have a seat."""
    entrants = _entrants(room)
    for member in room.members:
        if member not in entrants:
            room = membership.leave(room, member.id)
    room = lobby.put_away(room, room.play) if room.play else room
    return learning.end_lessons(room._replace(gathering=None, has_played=True))


def with_others(
    room: RoomState, latecomers: Iterable[Player], rivals: Iterable[Player], now: Ms
) -> RoomState:
    """A latecomer is seated as away, and so has a result only if they come."""
    for latecomer in latecomers:
        room = membership.drop_out(room.seating(latecomer), latecomer.id, now)
    for rival in rivals:
        room = room.seating(rival)
    return room


def _retimed(room: RoomState, gathering: Gathering, now: Ms) -> Gathering:
    """It is never further off than a whole wait, since a restart can set a lobby's clock back."""
    assert room.policy
    present, wait = _present(room), room.policy.gather_ms
    is_first = room.play is None
    is_held = is_first and all(learning.readiness(room, one) == "learning" for one in present)
    if is_held:
        wait = LONGEST_LESSON
    elif is_first and len(present) > 1 and room.policy.company_ms is not None:
        wait = room.policy.company_ms
    is_newly_held = is_held and not gathering.is_held
    starts_at = now + wait if is_newly_held else min(gathering.starts_at, now + wait)
    return gathering._replace(starts_at=starts_at, is_held=is_held)


def _has_everyone_asked(room: RoomState, play: Play) -> bool:
    """One whose opponents have all gone did not ask for bots, and has the whole wait to move on."""
    entrants = _entrants(room)
    return entrants == _present(room) and (len(entrants) > 1 or len(play.people) < 2)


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
