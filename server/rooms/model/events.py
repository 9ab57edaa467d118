"""The events that are the same in every game, and that its rules need not know.

They are stored in the game's journal, as their `type` and fields, so those names are for good.
"""

from dataclasses import dataclass
from typing import ClassVar

from server.games.kit.seats import PlayerId


@dataclass(frozen=True)
class RoomEvent:
    type: ClassVar[str]


class Paused(RoomEvent):
    type = "paused"


class Resumed(RoomEvent):
    type = "resumed"


class HostSteppedIn(RoomEvent):
    """The host removed a connected player or ended a round on one, so the game is unrated."""

    type = "host-stepped-in"


class PracticeBegan(RoomEvent):
    """It opens the journal of a practice round, which is played as any game is but ranks nobody."""

    type = "practice-began"


class LeftIdle(RoomEvent):
    """Nobody has had the room open for so long that the game is given up.

    It ends any pause, and takes every player out of the game, which the rules then end.
    """

    type = "left-idle"


@dataclass(frozen=True)
class Overclaimed(RoomEvent):
    """A player kept claiming delays that their pings never showed, and so counts as a script."""

    type = "overclaimed"
    player: PlayerId


ROOM_EVENTS: dict[str, type[RoomEvent]] = {
    kind.type: kind
    for kind in (Paused, Resumed, HostSteppedIn, PracticeBegan, LeftIdle, Overclaimed)
}
