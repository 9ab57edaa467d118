"""What the host chooses, and the boards and piles that follow from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from server.games.acuity.helps import HELPS_FOR_YOUNGER, PLACE_HELPS, Help
from server.games.acuity.tiles import DECK, Tile, shuffled_deck
from server.games.kit.contract import MAX_SEATS
from server.games.kit.helps import SettingsWithHelps, Someone
from server.games.kit.results import Unrated
from server.games.kit.seats import PlayerId
from server.i18n.message import Text, message
from server.validation import InvalidError

BoardSize = Literal["6x6", "5x5", "4x6"]
SHAPES: dict[BoardSize, tuple[int, int]] = {"6x6": (6, 6), "5x5": (5, 5), "4x6": (4, 6)}

Variation = Literal[
    "standard", "points", "race", "solitaire", "cooperative", "advanced-solitaire", "sprint"
]
SOLITAIRES = ("solitaire", "advanced-solitaire")
WITH_CALLS = ("standard", "points")

SPRINT_PILE = 10
LARGEST_SPRINT_PILE = 34
"""A small board that has a match for more tiles than this takes too many shuffles to find."""
_SPRINT_HELPS = PLACE_HELPS | {"early-look"}
"""The other helps are all about a call, which a sprint does not have."""

Helps = Annotated[list[Help], Field(max_length=7)]


class AcuitySettings(SettingsWithHelps):
    helps_for_younger = HELPS_FOR_YOUNGER

    variation: Variation = "standard"
    rounds: int = Field(1, ge=1, le=10)
    challenge_s: float = Field(30, gt=0, le=600)
    point_s: float = Field(2.5, gt=0, le=600)
    show_s: float = Field(6, gt=0, le=600)
    pause_s: float = Field(4, ge=0, le=600)
    tile_s: float = Field(30, gt=0, le=600)
    """How long each tile of a sprint lies face up."""
    board: BoardSize = "6x6"
    pile: int | None = Field(None, ge=1)
    """How many tiles to play in each round. None is all that there are, or 10 in a sprint."""
    youngest: Someone | None = None
    helps: dict[Someone, Helps] = Field(default_factory=dict, max_length=4 * MAX_SEATS)
    early_look_s: float = Field(5, gt=0, le=600)
    count_to_ten_s: float = Field(10, gt=0, le=600)
    snatch_s: float = Field(8, gt=0, le=600)

    @classmethod
    def of_each_variation(cls) -> list[Self]:
        return [cls(variation=variation) for variation in get_args(Variation)]

    @property
    def subtitle(self) -> Text | None:
        return None if self.variation == "standard" else message(f"variation-{self.variation}")

    @property
    def shape(self) -> tuple[int, int]:
        """The rows and columns of tiles that the board begins with."""
        return (2, 2) if self.variation == "advanced-solitaire" else SHAPES[self.board]

    @property
    def whole_pile(self) -> int:
        return len(DECK) - self.shape[0] * self.shape[1]

    @property
    def pile_size(self) -> int:
        return self.pile or (SPRINT_PILE if self.variation == "sprint" else self.whole_pile)

    def for_practice(self) -> Self:
        if self.variation == "sprint":
            return self.model_copy(update={"pile": 2, "tile_s": max(self.tile_s, 45)})
        clocks = {"point_s": max(self.point_s, 10), "show_s": max(self.show_s, 20)}
        return self.model_copy(update={"rounds": 1, "pile": 3, **clocks})

    def helps_of(self, player: PlayerId | None) -> frozenset[Help]:
        """Those of the player's helps that this variation has."""
        if player not in self.helps or self.variation in SOLITAIRES:
            return frozenset()
        helps = frozenset(self.helps[player])
        if self.variation == "sprint":
            return helps & _SPRINT_HELPS
        return helps if self.variation in WITH_CALLS else helps & PLACE_HELPS

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if self.variation == "sprint" and self.pile_size > LARGEST_SPRINT_PILE:
            raise InvalidError(message("invalid-sprint-pile", most=LARGEST_SPRINT_PILE))
        if (self.pile or 0) > self.whole_pile:
            raise InvalidError(message("invalid-pile", most=self.whole_pile))
        if self.variation == "race" and self.pile == 1:
            raise InvalidError(message("invalid-race-pile"))
        if self.rounds > 1 and self.variation not in WITH_CALLS:
            raise InvalidError(message("invalid-rounds"))
        if any({"natural-only", "turning-only"} <= set(helps) for helps in self.helps.values()):
            raise InvalidError(message("invalid-helps"))
        return self


@dataclass(frozen=True, slots=True)
class Layout:
    """One shuffle of the deck."""

    board: tuple[tuple[Tile, ...], ...]
    pile: tuple[Tile, ...]


Deal = tuple[Layout, ...]
"""A layout for each round."""


def shuffle(settings: AcuitySettings, rng: Random) -> Layout:
    """A board, with all the other tiles as its pile."""
    (rows, columns), deck = settings.shape, shuffled_deck(rng)
    board = tuple(tuple(deck.pop() for _ in range(columns)) for _ in range(rows))
    return Layout(board, tuple(deck))


def deal(settings: AcuitySettings, rng: Random) -> Deal:
    layouts = (shuffle(settings, rng) for _ in range(settings.rounds))
    return tuple(Layout(one.board, one.pile[: settings.pile_size]) for one in layouts)


def unrated(settings: AcuitySettings, players: Sequence[PlayerId]) -> Unrated | None:
    if settings.variation in (*SOLITAIRES, "cooperative"):
        return "no-rivals"
    if settings.variation == "sprint" and len(players) == 1:
        return "no-rivals"
    if any(map(settings.helps_of, players)):
        return "help-on"
    clocks = ("tile_s",) if settings.variation == "sprint" else ("challenge_s", "point_s", "show_s")
    return "short-clock" if settings.is_shortened(*clocks) else None
