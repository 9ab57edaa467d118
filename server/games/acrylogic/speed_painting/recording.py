"""The deal of a race against ghosts. It is stored, so its names are for good."""

from collections.abc import Mapping
from dataclasses import dataclass

from server.games.acrylogic.grid import Square
from server.games.acrylogic.magazine import Magazine
from server.games.acrylogic.speed_painting.events import Announced, AnnouncedWrong, GaveUp
from server.games.acrylogic.strokes import Painted
from server.games.kit.ghosts import Step
from server.games.kit.seats import PlayerId

GhostMove = Painted | Announced | AnnouncedWrong | GaveUp


@dataclass(frozen=True, slots=True)
class RecordedRound:
    starters: Mapping[PlayerId, tuple[Square, ...]]
    steps: tuple[Step[GhostMove], ...]
    """In a time trial, each is later by the penalties that came before it."""


@dataclass(frozen=True, slots=True)
class RecordedMagazine(Magazine):
    ghosts: tuple[PlayerId, ...]
    rounds: tuple[RecordedRound, ...]
