"""What the host chooses, and the magazine that follows from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal, Self

from pydantic import Field, model_validator

from server.games.acrylogic.magazine import Level, Magazine
from server.games.acrylogic.magazine_id import MagazineId
from server.games.acrylogic.solving.generator import generate_puzzles
from server.games.acrylogic.solving.plan import Plan, plan_magazine
from server.games.kit.contract import Settings
from server.games.kit.results import Unrated
from server.games.kit.seats import PlayerId
from server.i18n.message import message
from server.validation import InvalidError

Penalty = Literal["per-error", "per-grid", "forfeit"]

TITLE = "A race"


class SpeedPaintingSettings(Settings):
    grids: str | None = Field(None, max_length=200)
    level: Level | None = None
    magazine: MagazineId | None = None
    penalty: Penalty = "per-error"
    round_limit_s: float = Field(600, ge=0, le=86_400)
    closing_s: float | None = Field(None, ge=0, le=86_400)
    """How long the rest have once half have announced. As for the round, 0 is no limit."""

    @property
    def content_id(self) -> str | None:
        return self.magazine

    def for_practice(self) -> Self:
        one_easy_grid = {"grids": "3x3", "level": "beginner", "magazine": None}
        return self.model_copy(update={**one_easy_grid, "round_limit_s": 240, "closing_s": 60})

    @model_validator(mode="after")
    def _can_be_generated(self) -> Self:
        if self.magazine and (self.grids or self.level):
            raise InvalidError(message("invalid-magazine-and-grids"))
        plan_magazine(self.grids, self.level)
        return self


@dataclass(frozen=True, slots=True)
class BegunMagazine(Magazine):
    """A deal whose later grids are made during play. Its plan is stored, as defaults can change."""

    to_come: Plan


def deal(settings: SpeedPaintingSettings, rng: Random) -> Magazine:
    plan = plan_magazine(settings.grids, settings.level)
    return Magazine(TITLE, tuple(generate_puzzles(plan, rng)))


def unrated(settings: SpeedPaintingSettings, players: Sequence[PlayerId]) -> Unrated | None:
    if settings.magazine:
        return "known-magazine"
    if settings.penalty == "per-grid":
        return "per-grid-penalty"
    # A limit of 0 is no limit, which is the longest of all.
    if settings.round_limit_s and settings.is_shortened("round_limit_s"):
        return "short-clock"
    return None
