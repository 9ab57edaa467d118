"""What can happen in the standard game. These are stored: their names and fields are for good."""

from dataclasses import dataclass
from typing import Literal

from server.games.acuity.board import Match
from server.games.seats import PlayerId, SeatEvent


@dataclass(frozen=True, slots=True)
class PlayBegan:
    type: Literal["play-began"] = "play-began"


@dataclass(frozen=True, slots=True)
class Flipped:
    type: Literal["flipped"] = "flipped"


@dataclass(frozen=True, slots=True)
class Called:
    player: PlayerId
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
class BackIn:
    type: Literal["back-in"] = "back-in"


@dataclass(frozen=True, slots=True)
class Challenged:
    player: PlayerId
    type: Literal["challenged"] = "challenged"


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
class GameEnded:
    type: Literal["game-ended"] = "game-ended"


Event = (
    PlayBegan
    | Flipped
    | Called
    | Pointed
    | Shown
    | Woops
    | BackIn
    | Challenged
    | TileWon
    | GameEnded
    | SeatEvent
)
