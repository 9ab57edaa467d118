"""A magazine: grids in the order of play, each with its one solution."""

from dataclasses import dataclass
from typing import Literal, get_args

from server.games.acrylogic.grid import Grid, Solution

Level = Literal["beginner", "easy", "medium", "hard", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)
UNTITLED = "Untitled"


@dataclass(frozen=True, slots=True)
class Puzzle:
    grid: Grid
    solution: Solution
    level: Level


@dataclass(frozen=True, slots=True)
class Magazine:
    title: str
    puzzles: tuple[Puzzle, ...]
