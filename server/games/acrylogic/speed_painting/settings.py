"""What the host chooses, and the magazine that follows from it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from server.games.acrylogic.magazine import Level, Magazine
from server.games.acrylogic.magazine_id import MagazineId
from server.games.acrylogic.solving.generator import generate_puzzles
from server.games.acrylogic.solving.plan import Plan, plan_magazine
from server.games.kit.contract import MAX_SEATS, Json, NightChoice
from server.games.kit.helps import SettingsWithHelps, Someone
from server.games.kit.results import Unrated
from server.games.kit.seats import PlayerId
from server.i18n.message import Text, message
from server.validation import InvalidError

Penalty = Literal["per-error", "per-grid", "forfeit"]
Help = Literal["starter-squares", "head-start"]
Helps = Annotated[list[Help], Field(max_length=2)]

TITLE = "A race"
CROWD = 12
"""From about 18 players, announcing junk at once pays under `per-error`. This leaves a margin."""


class SpeedPaintingSettings(SettingsWithHelps):
    helps_for_younger = ("starter-squares", "head-start")

    grids: str | None = Field(None, max_length=200)
    level: Level | None = None
    magazine: MagazineId | None = None
    penalty: Penalty = "per-error"
    auto_penalty: bool | None = None
    """Whether the room sets `penalty` by its size. None until anyone has said, and as False."""
    round_limit_s: float = Field(600, ge=0, le=86_400)
    closing_s: float | None = Field(None, ge=0, le=86_400)
    """How long the rest have once half have announced. As for the round, 0 is no limit."""
    review_s: float | None = Field(None, ge=0, le=86_400)
    """The longest that a review lasts. Without it, or with 0, it waits for someone to be ready."""
    helps: dict[Someone, Helps] = Field(default_factory=dict, max_length=4 * MAX_SEATS)
    time_trial: bool = False
    """One player paints against the clock."""

    @classmethod
    def of_each_variation(cls) -> list[Self]:
        return [cls(), cls(time_trial=True)]

    @classmethod
    def implied_by(cls, named: Mapping[str, Any]) -> Json:
        return {"auto_penalty": False} if "penalty" in named else {}

    @property
    def subtitle(self) -> Text | None:
        return message("variation-time-trial") if self.time_trial else None

    @property
    def night_choice(self) -> NightChoice:
        if self.auto_penalty:
            return NightChoice({})
        # Older settings do not say who chose their penalty, but only a host chooses another.
        if self.auto_penalty is None and self.penalty == "per-error":
            return NightChoice({"auto_penalty": True})
        return NightChoice({"penalty": self.penalty}, is_hosts=True)

    def tailored(self, players: Sequence[PlayerId], younger: frozenset[PlayerId]) -> Self:
        settings = super().tailored(players, younger)
        penalty = "forfeit" if len(players) > CROWD else "per-error"
        if not self.auto_penalty or penalty == self.penalty:
            return settings
        return settings.model_copy(update={"penalty": penalty})

    def given(self, help_: Help, among: Collection[PlayerId]) -> tuple[PlayerId, ...]:
        return tuple(sorted(one for one in self.helps if one in among and help_ in self.helps[one]))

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
    if settings.time_trial:
        return "no-rivals"
    if settings.magazine:
        return "known-magazine"
    if settings.penalty == "per-grid":
        return "per-grid-penalty"
    if any(map(settings.helps.get, players)):
        return "help-on"
    # A limit of 0 is no limit, which is the longest of all.
    if settings.round_limit_s and settings.is_shortened("round_limit_s"):
        return "short-clock"
    return None
