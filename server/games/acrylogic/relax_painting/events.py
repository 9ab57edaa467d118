"""What can happen in Relax Painting. These are stored, so their names and fields are for good."""

from dataclasses import dataclass
from typing import Literal

from server.games.acrylogic.explaining.steps import Step
from server.games.acrylogic.grid import Border, Square
from server.games.acrylogic.strokes import Stroke
from server.games.kit.lifecycle import GameEnded
from server.games.kit.seats import PlayerId, SeatEvent
from server.i18n.message import Text


@dataclass(frozen=True, slots=True)
class Stroked:
    round: int
    stroke: Stroke
    type: Literal["stroked"] = "stroked"

    @property
    def player(self) -> PlayerId:
        return self.stroke.player


@dataclass(frozen=True, slots=True)
class Looked:
    player: PlayerId
    round: int
    row: int
    column: int
    type: Literal["looked"] = "looked"


@dataclass(frozen=True, slots=True)
class Checked:
    round: int
    errors: tuple[Square, ...]
    type: Literal["checked"] = "checked"


@dataclass(frozen=True, slots=True)
class Hinted:
    """A hint comes twice: first only the squares to look at, and then with its reasons."""

    round: int
    where: tuple[Square, ...]
    because: tuple[Square, ...] = ()
    borders: tuple[Border, ...] = ()
    message: str | None = None
    """Only older hints have it: all that they say, in English."""
    conclusion: Text | None = None
    """Its keys and values are for good too. In older hints it is a string, in English."""
    steps: tuple[Step, ...] = ()
    type: Literal["hinted"] = "hinted"


@dataclass(frozen=True, slots=True)
class Solved:
    round: int
    timed: bool
    """Solved with no help, and so it may be a best time."""
    type: Literal["solved"] = "solved"


@dataclass(frozen=True, slots=True)
class Wiped:
    round: int
    type: Literal["wiped"] = "wiped"


Event = Stroked | Looked | Checked | Hinted | Solved | Wiped | GameEnded | SeatEvent
