"""The 70 tiles. A tile is four letters, clockwise from its top left quarter."""

from itertools import product
from random import Random
from typing import Literal

Tile = str
Direction = Literal["clockwise", "counterclockwise"]

QUARTER_TURNS: dict[Direction, int] = {"clockwise": 1, "counterclockwise": 3}
SYMBOLS = "RYGB"


def turned(tile: Tile, quarter_turns: int) -> Tile:
    """The tile after so many quarter turns clockwise."""
    cut = -quarter_turns % 4
    return tile[cut:] + tile[:cut]


def orientations(tile: Tile) -> frozenset[Tile]:
    return frozenset(turned(tile, quarter_turns) for quarter_turns in range(4))


DECK: tuple[Tile, ...] = tuple(
    sorted({min(orientations("".join(quarters))) for quarters in product(SYMBOLS, repeat=4)})
)
"""Every possible tile once, counting turned copies as the same."""


def shuffled_deck(rng: Random) -> list[Tile]:
    return [turned(tile, rng.randrange(4)) for tile in rng.sample(DECK, len(DECK))]
