"""What happens next by itself, in a room or in its game."""

from server.games.kit.timing import Deadline, Ms, earliest
from server.rooms.model import gathering, idling, membership, succession
from server.rooms.model.state import RoomState


def next_deadline(room: RoomState) -> Ms | None:
    play = room.running
    ruled, lapsed = play.deadline if play else None, room_deadline(room)
    first = earliest(ruled, lapsed) if lapsed else ruled
    return first.at if first else None


def room_deadline(room: RoomState) -> Deadline[RoomState] | None:
    if not (room.away or room.host_request or room.former_hosts or room.gathering or room.silences):
        return None  # This is asked on every move, and most often everyone is there.
    return earliest(
        succession.deadline(room),
        membership.deadline(room),
        gathering.deadline(room),
        idling.deadline(room),
    )
