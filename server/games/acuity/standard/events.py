"""What can happen in the standard game. These are stored: their names and fields are for good."""

from dataclasses import dataclass
from typing import Literal

from server.games.acuity.board import Match
from server.games.acuity.shared_device import Press
from server.games.kit.extra_time import TimeAdded
from server.games.kit.lifecycle import GameEnded, PlayBegan
from server.games.kit.seats import PlayerId, SeatEvent
from server.games.kit.timing import Ms

HeadStart = Literal["early-look", "count-to-ten"]


@dataclass(frozen=True, slots=True)
class Flipped:
    head_starts: tuple[HeadStart, ...] = ()
    type: Literal["flipped"] = "flipped"


@dataclass(frozen=True, slots=True)
class HeadStartEnded:
    head_start: HeadStart
    type: Literal["head-start-ended"] = "head-start-ended"


@dataclass(frozen=True, slots=True)
class Called:
    player: PlayerId
    press: Press | None = None
    held_back: Ms = 0
    """It counts from this long ago, since it had to wait behind another press on its device."""
    type: Literal["called"] = "called"


@dataclass(frozen=True, slots=True)
class Pointed:
    player: PlayerId
    row: int
    column: int
    type: Literal["pointed"] = "pointed"


@dataclass(frozen=True, slots=True)
class Shown:
    player: PlayerId
    claim: Match
    type: Literal["shown"] = "shown"


@dataclass(frozen=True, slots=True)
class Woops:
    player: PlayerId
    why: Literal["no-match", "too-slow"]
    ends_challenge: bool
    """This was the last player who could have answered a Challenge."""
    type: Literal["woops"] = "woops"


@dataclass(frozen=True, slots=True)
class CallWithdrawn:
    """The caller tried what a help forbids, which is no Woops."""

    player: PlayerId
    type: Literal["call-withdrawn"] = "call-withdrawn"


@dataclass(frozen=True, slots=True)
class SnatchOpened:
    """The floor has shown a correct match, which these players may take first."""

    snatchers: tuple[PlayerId, ...]
    type: Literal["snatch-opened"] = "snatch-opened"


@dataclass(frozen=True, slots=True)
class SnatchMissed:
    player: PlayerId
    type: Literal["snatch-missed"] = "snatch-missed"


@dataclass(frozen=True, slots=True)
class AllCameBackIn:
    type: Literal["all-came-back-in"] = "all-came-back-in"


@dataclass(frozen=True, slots=True)
class Challenged:
    player: PlayerId
    press: Press | None = None
    type: Literal["challenged"] = "challenged"


@dataclass(frozen=True, slots=True)
class ChallengedLate:
    """A Challenge was refused because a call or another Challenge had only just come first."""

    player: PlayerId
    type: Literal["challenged-late"] = "challenged-late"


@dataclass(frozen=True, slots=True)
class TileWon:
    player: PlayerId
    worth: int
    match: Match | None
    """None when the tile is won by a Challenge."""
    penalty_from: PlayerId | None = None
    """The beaten challenger, whose cheapest tile goes to the winner too."""
    type: Literal["tile-won"] = "tile-won"


@dataclass(frozen=True, slots=True)
class RoundCut:
    """The host has ended the round, and the rest of its pile goes unplayed."""

    type: Literal["round-cut"] = "round-cut"


Event = (
    PlayBegan
    | Flipped
    | HeadStartEnded
    | Called
    | Pointed
    | Shown
    | Woops
    | CallWithdrawn
    | SnatchOpened
    | SnatchMissed
    | AllCameBackIn
    | Challenged
    | ChallengedLate
    | TimeAdded
    | TileWon
    | RoundCut
    | GameEnded
    | SeatEvent
)
