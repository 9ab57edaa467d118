"""How a room with no host is running itself, as its viewers see it."""

from server.games.kit.timing import Timer
from server.rooms.model import idling
from server.rooms.model.state import RoomState
from server.rooms.sync.view_types import (
    PolicyView,
)


def policy_view(room: RoomState) -> PolicyView | None:
    policy, gathering = room.policy, room.gathering
    if policy is None:
        return None
    return {
        "kind": policy.kind,
        "details": policy.details,
        "is_private": policy.only_for is not None,
        "has_rematch": policy.has_rematch,
        "starts_in_ms": Timer(gathering.starts_at) if gathering else None,
        "is_held": gathering is not None and gathering.is_held,
        "willing": [*gathering.willing] if gathering else [],
        "idlers": [
            {"player": player, "out_in_ms": Timer(at)}
            for player, at in sorted(idling.warned(room).items())
        ],
    }
