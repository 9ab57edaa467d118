"""How a room with no host goes on without someone who has gone quiet, if its policy says so.

A player's silence counts from when the game first awaits them after their last command, so time
spent waiting for others is never held against them. It goes on counting from one tile or grid to
the next. Someone who is silent for too long is warned, and then leaves the game as if by choice:
they rank last, and it is rated as usual.

Nothing of this is stored, so after a restart everyone has the benefit of the doubt.
"""

from server.games.kit.seats import PlayerId
from server.games.kit.timing import Deadline, Ms
from server.rooms.model import membership
from server.rooms.model.state import RoomState, Silence

WARNING: Ms = 15_000
LONGEST_SILENCE: Ms = 120_000
"""For someone who keeps no other person waiting. Even a game that all have left open must end."""


def kept_up(room: RoomState, now: Ms, heard: PlayerId | None = None) -> RoomState:
    """After anything has happened, which may have been a command from `heard`."""
    play, patience = room.running, room.policy.patience_ms if room.policy else None
    if play is None or patience is None:
        return room._replace(silences={}) if room.silences else room
    seats = play.seats
    at_work = {one.player for one in play.rules.struggles(play.state)}
    connected = seats.connected - seats.bots
    silences = {}
    for player in seats.remaining - seats.bots:
        known = None if player == heard else room.silences.get(player)
        if known and known.is_warned:
            silences[player] = known
        elif known or player in at_work or player in seats.away:
            since = known.since if known else now
            others = connected if player in seats.away else connected - at_work
            holds_up = bool(others) and (player in at_work or player in seats.away)
            due = since + (patience if holds_up else LONGEST_SILENCE)
            silences[player] = Silence(since, max(due, now))
    return room._replace(silences=silences)


def warned(room: RoomState) -> dict[PlayerId, Ms]:
    """When each of those who have been warned will be out."""
    return {one: silence.due_at for one, silence in room.silences.items() if silence.is_warned}


def deadline(room: RoomState) -> Deadline[RoomState] | None:
    if not room.silences:
        return None
    at = min(silence.due_at for silence in room.silences.values())
    return Deadline(at, lambda: _after(room, at))


def _after(room: RoomState, at: Ms) -> RoomState:
    """Those who are out at the same moment go together, so that none of them wins by it."""
    silences = dict(room.silences)
    for player, silence in room.silences.items():
        if silence.due_at == at and silence.is_warned:
            room = membership.leave(room, player)
        elif silence.due_at == at:
            silences[player] = Silence(silence.since, at + WARNING, is_warned=True)
    return room._replace(silences=silences)
