"""What every game's view has, and how a game declares the rest.

Views are TypedDicts, so mypy checks what builds them and nothing is checked while playing. The
same types give the browser its types and the API its schema, and the tests hold real views to them.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from typing_extensions import ReadOnly, TypedDict

from server.games.kit.seats import PlayerId


class Scored(TypedDict):
    id: PlayerId
    score: int
    rank: int


class SharedView(TypedDict):
    """The least that a game shows to everyone. Its `players` are in seat order."""

    phase: ReadOnly[str]
    players: ReadOnly[Sequence[Scored]]


class NothingPrivate(TypedDict):
    """The own view of a game in which everyone sees the same."""


SharedT = TypeVar("SharedT", bound=SharedView)
OwnT = TypeVar("OwnT")


@dataclass(frozen=True, slots=True)
class ViewType(Generic[SharedT, OwnT]):
    name: str
    """With "Race", the schema and the browser have RaceView, RacePlayer and RaceCommand."""
    shared: type[SharedT]
    own: type[OwnT]
