"""How a room with no host goes on without someone who has gone quiet, if its policy says so.

A player's silence counts from when the game first awaits them after their last command, so time
spent waiting for others is never held against them. It goes on counting from one tile or grid to
the next. Someone who is silent for too long is warned, and then leaves the game as if by choice:
they rank last, and it is rated as usual.

Nothing of this is stored, so after a restart everyone has the benefit of the doubt.
"""

from collections.abc import Iterable

from server.games.kit.seats import PlayerId
from server.games.kit.timing import Deadline, Ms
from server.rooms.model import membership
from server.rooms.model.state import RoomState, Silence

WARNING: Ms = 15_000
LONGEST_SILENCE: Ms = 120_000
"""For someone who keeps no other person waiting. Even a game that all have left open must end."""


def kept_up(room: RoomState, now: Ms, heard: PlayerId | None = None) -> RoomState:
    """After anything has happened, which may have been a command from `heard`."""
    play, patience = room.running, room.policy and room.policy.patience_ms
    if play is None or patience is None:
        return room._replace(silences={}) if room.silences else room
    seats = play.seats
    at_work = {one.player for one in play.rules.struggles(play.state)}
    connected = seats.connected - seats.bots
    silences = {}
    for player in seats.remaining - seats.bots:
        silence = room.silences.get(player) if player != heard else None
        if silence is None and (player in at_work or player in seats.away):
            silence = Silence(since=now, warned_at=now + LONGEST_SILENCE)
        if silence is None:
            continue
        if not silence.is_warned:
            is_awaited = player in at_work and bool(connected - at_work)
            is_missed = player in seats.away and bool(connected)
            due = silence.since + (patience if is_awaited or is_missed else LONGEST_SILENCE)
            silence = Silence(silence.since, max(due, now), is_warned=due <= now)
        silences[player] = silence
    return room._replace(silences=silences)


def warned(room: RoomState) -> dict[PlayerId, Ms]:
    """When each of those who have been warned will be out."""
    return {one: it.warned_at + WARNING for one, it in room.silences.items() if it.is_warned}


def deadline(room: RoomState) -> Deadline[RoomState] | None:
    """Those who are out at the same moment go together, so that none of them wins by it."""
    if not room.silences:
        return None
    out_at = warned(room)
    at = min(out_at.get(one, silence.warned_at) for one, silence in room.silences.items())
    return Deadline(at, lambda: _without(room, (one for one in out_at if out_at[one] == at)))


def _without(room: RoomState, players: Iterable[PlayerId]) -> RoomState:
    for player in players:
        room = membership.leave(room, player)
    return room
