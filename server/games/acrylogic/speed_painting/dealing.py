"""A fresh magazine is made one grid ahead of play, since a hard grid can take seconds."""

from dataclasses import dataclass
from random import Random

from server.games.acrylogic.magazine import LEVELS, Level, Magazine, Puzzle
from server.games.acrylogic.solving.generator import attempt_puzzle
from server.games.acrylogic.solving.plan import Plan, plan_magazine
from server.games.acrylogic.speed_painting.events import Event, GridDealt
from server.games.acrylogic.speed_painting.settings import (
    TITLE,
    BegunMagazine,
    SpeedPaintingSettings,
)
from server.games.acrylogic.speed_painting.state import State
from server.games.kit.dealing import Order
from server.games.kit.timing import Ms


@dataclass(frozen=True, slots=True)
class FirstGrid:
    plan: Plan

    @property
    def effort(self) -> Ms:
        return _effort(*self.plan[0])

    def attempt(self, rng: Random) -> Magazine | None:
        puzzle = attempt_puzzle(*self.plan[0], rng)
        return BegunMagazine(TITLE, (puzzle,), to_come=self.plan[1:]) if puzzle else None


@dataclass(frozen=True, slots=True)
class NextGrid:
    size: int
    level: Level
    unlike: tuple[Puzzle, ...]

    @property
    def effort(self) -> Ms:
        return _effort(self.size, self.level)

    def attempt(self, rng: Random) -> GridDealt | None:
        puzzle = attempt_puzzle(self.size, self.level, rng, self.unlike)
        return GridDealt(puzzle) if puzzle else None


def first(settings: SpeedPaintingSettings) -> FirstGrid:
    return FirstGrid(plan_magazine(settings.grids, settings.level))


def following(state: State) -> Order[Event] | None:
    return NextGrid(*state.to_come[0], state.magazine.puzzles) if state.lacks_next_grid else None


def is_due(state: State) -> bool:
    return state.phase == "review" and state.lacks_next_grid


def _effort(size: int, level: Level) -> Ms:
    return round(size**3 * (1 + LEVELS.index(level)) / 10)
