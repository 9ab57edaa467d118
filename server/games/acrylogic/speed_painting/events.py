"""What can happen in Speed Painting. These are stored, so their names and fields are for good."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from server.games.acrylogic.grid import Square
from server.games.acrylogic.magazine import Puzzle
from server.games.acrylogic.strokes import Stroke
from server.games.kit.extra_time import TimeAdded
from server.games.kit.lifecycle import GameEnded, PlayBegan
from server.games.kit.seats import PlayerId, SeatEvent
from server.games.kit.timing import Ms


@dataclass(frozen=True, slots=True)
class HelpGiven:
    """It comes just before a grid is shown, in a game with a help on."""

    starters: Mapping[PlayerId, tuple[Square, ...]]
    """The squares that come painted, for each player who gets any."""
    ahead: tuple[PlayerId, ...]
    head_start_ms: Ms
    """How much later all but those `ahead` get the grid."""
    type: Literal["help-given"] = "help-given"

    def wait(self, viewer: PlayerId | None) -> Ms:
        return 0 if viewer in self.ahead else self.head_start_ms


@dataclass(frozen=True, slots=True)
class HeadStartEnded:
    type: Literal["head-start-ended"] = "head-start-ended"


@dataclass(frozen=True, slots=True)
class Announced:
    player: PlayerId
    points: int
    type: Literal["announced"] = "announced"


@dataclass(frozen=True, slots=True)
class AnnouncedLate:
    """The last painter's announcement was refused, because the round had only just ended."""

    player: PlayerId
    type: Literal["announced-late"] = "announced-late"


@dataclass(frozen=True, slots=True)
class AnnouncedWrong:
    """In a time trial. The player paints on, and is not told where the error is."""

    player: PlayerId
    penalty_ms: Ms
    type: Literal["announced-wrong"] = "announced-wrong"


@dataclass(frozen=True, slots=True)
class GaveUp:
    player: PlayerId
    type: Literal["gave-up"] = "gave-up"


@dataclass(frozen=True, slots=True)
class Verdict:
    player: PlayerId
    errors: tuple[Square, ...]
    penalty: int


Ending = Literal["one-left", "solved", "raced", "time", "gave-up", "away", "host", "everyone-left"]


@dataclass(frozen=True, slots=True)
class RoundEnded:
    why: Ending
    verdicts: tuple[Verdict, ...]
    type: Literal["round-ended"] = "round-ended"


@dataclass(frozen=True, slots=True)
class Readied:
    player: PlayerId
    type: Literal["readied"] = "readied"


@dataclass(frozen=True, slots=True)
class GridDealt:
    puzzle: Puzzle
    type: Literal["grid-dealt"] = "grid-dealt"


@dataclass(frozen=True, slots=True)
class MovedOn:
    type: Literal["moved-on"] = "moved-on"


Event = (
    PlayBegan
    | HelpGiven
    | HeadStartEnded
    | TimeAdded
    | Stroke
    | Announced
    | AnnouncedLate
    | AnnouncedWrong
    | GaveUp
    | RoundEnded
    | Readied
    | GridDealt
    | MovedOn
    | GameEnded
    | SeatEvent
)
