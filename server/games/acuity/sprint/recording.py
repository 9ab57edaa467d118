"""The deal of a sprint against ghosts. It is stored, so its names are for good."""

from dataclasses import dataclass

from server.games.acuity.settings import Layout
from server.games.acuity.sprint.events import Found, Missed, Passed
from server.games.kit.ghosts import Step
from server.games.kit.seats import PlayerId

GhostMove = Found | Missed | Passed
Steps = tuple[Step[GhostMove], ...]


@dataclass(frozen=True, slots=True)
class RecordedLayout(Layout):
    ghosts: tuple[PlayerId, ...]
    hunts: tuple[Steps, ...]
    """For each tile of the pile."""
