"""What the host chooses, and the boards and piles that follow from it."""

from dataclasses import dataclass
from random import Random
from typing import Literal, Self

from pydantic import Field, model_validator

from server.games.acuity.tiles import DECK, Tile, shuffled_deck
from server.games.contract import Settings
from server.games.results import Unrated

BoardSize = Literal["6x6", "5x5", "4x6"]
SHAPES: dict[BoardSize, tuple[int, int]] = {"6x6": (6, 6), "5x5": (5, 5), "4x6": (4, 6)}


class AcuitySettings(Settings):
    variation: Literal["standard"] = "standard"
    rounds: int = Field(1, ge=1, le=10)
    challenge_s: float = Field(30, gt=0, le=600)
    point_s: float = Field(2.5, gt=0, le=600)
    show_s: float = Field(6, gt=0, le=600)
    pause_s: float = Field(4, ge=0, le=600)
    board: BoardSize = "6x6"
    pile: int | None = Field(None, ge=1)
    """How many tiles to play in each round. None is all that are not on the board."""

    @model_validator(mode="after")
    def _pile_fits_the_deck(self) -> Self:
        rows, columns = SHAPES[self.board]
        most = len(DECK) - rows * columns
        if self.pile is not None and self.pile > most:
            raise ValueError(f"A {self.board} board leaves at most {most} tiles for the pile.")
        return self


@dataclass(frozen=True, slots=True)
class Layout:
    """One shuffle of the deck."""

    board: tuple[tuple[Tile, ...], ...]
    pile: tuple[Tile, ...]


Deal = tuple[Layout, ...]
"""A layout for each round."""


def deal(settings: AcuitySettings, rng: Random) -> Deal:
    rows, columns = SHAPES[settings.board]
    layouts = []
    for _ in range(settings.rounds):
        deck = shuffled_deck(rng)
        board = tuple(tuple(deck.pop() for _ in range(columns)) for _ in range(rows))
        layouts.append(Layout(board, tuple(deck[: settings.pile])))
    return tuple(layouts)


def unrated(settings: AcuitySettings) -> Unrated | None:
    return "short-clock" if settings.is_shortened("challenge_s", "point_s", "show_s") else None
