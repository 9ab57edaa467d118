"""The events with which games begin and end. They are stored, so their names are for good."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class PlayBegan:
    """A countdown has run out."""

    type: Literal["play-began"] = "play-began"


@dataclass(frozen=True, slots=True)
class GameEnded:
    type: Literal["game-ended"] = "game-ended"
