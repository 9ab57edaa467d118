"""A night's awards."""

from dataclasses import dataclass

from server.games.kit.feats import Picture
from server.games.kit.seats import PlayerId
from server.i18n.message import Text


@dataclass(frozen=True, slots=True)
class Award:
    kind: str
    player: PlayerId
    title: Text
    detail: Text
    """What really happened, with its figure."""
    picture: Picture
