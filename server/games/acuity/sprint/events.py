"""What can happen in a sprint. These are stored: their names and fields are for good."""

from dataclasses import dataclass
from typing import Literal

from server.games.acuity.board import Match
from server.games.kit.extra_time import TimeAdded
from server.games.kit.lifecycle import GameEnded, PlayBegan
from server.games.kit.seats import PlayerId, SeatEvent
from server.games.kit.timing import Ms

TileEnding = Literal["all-answered", "time", "host", "game-over"]


@dataclass(frozen=True, slots=True)
class Flipped:
    early_look_ms: Ms = 0
    """How long the younger players have the tile to themselves, before its clock starts."""
    type: Literal["flipped"] = "flipped"


@dataclass(frozen=True, slots=True)
class EarlyLookEnded:
    type: Literal["early-look-ended"] = "early-look-ended"


@dataclass(frozen=True, slots=True)
class Found:
    player: PlayerId
    match: Match
    points: int
    type: Literal["found"] = "found"


@dataclass(frozen=True, slots=True)
class Missed:
    player: PlayerId
    claim: Match
    sits_out_ms: Ms
    type: Literal["missed"] = "missed"


@dataclass(frozen=True, slots=True)
class CameBackIn:
    player: PlayerId
    type: Literal["came-back-in"] = "came-back-in"


@dataclass(frozen=True, slots=True)
class Passed:
    player: PlayerId
    type: Literal["passed"] = "passed"


@dataclass(frozen=True, slots=True)
class TileEnded:
    why: TileEnding
    type: Literal["tile-ended"] = "tile-ended"


HuntEvent = EarlyLookEnded | Found | Missed | CameBackIn | Passed | TimeAdded
Event = PlayBegan | Flipped | HuntEvent | TileEnded | GameEnded | SeatEvent
