"""What to tell someone who is copying a grid from paper: one solution, several or none, and why."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from server.games.acrylogic.grid import Grid, Mark, Solution, Square
from server.games.acrylogic.magazine import Puzzle
from server.games.acrylogic.solving.budget import GRID_STEPS, Budget, TooHardError
from server.games.acrylogic.solving.candidates import Sheet
from server.games.acrylogic.solving.solver import propagate, solutions
from server.games.acrylogic.solving.techniques.levels import grade


@dataclass(frozen=True, slots=True)
class Ambiguity:
    """Two of a grid's solutions, and the squares in which they differ."""

    solutions: tuple[Solution, Solution]
    squares: tuple[Square, ...]


@dataclass(frozen=True, slots=True)
class Conflict:
    """Marks that cannot all be true. Unless the budget ran out, all but any one of them can."""

    marks: tuple[Mark, ...]


def diagnose(grid: Grid) -> Puzzle | Ambiguity | Conflict:
    """Raises TooHardError if even the number of solutions is out of reach."""
    budget = Budget()
    match solutions(grid, budget=budget):
        case []:
            return Conflict(_smallest_conflict(grid, budget).marks)
        case [solution]:
            return as_puzzle(grid, solution, budget)
        case found:
            first, second = found
            squares = (divmod(square, grid.size) for square in range(grid.size**2))
            differing = tuple((r, c) for r, c in squares if first[r][c] != second[r][c])
            return Ambiguity((first, second), differing)


def as_puzzle(grid: Grid, solution: Solution, budget: Budget) -> Puzzle:
    """Grade a grid known to have one solution. If that is beyond the ladder, it is `expert`."""
    try:
        level = grade(grid, Budget(GRID_STEPS // 2, within=budget))
    except TooHardError:
        level = None
    return Puzzle(grid, solution, level or "expert")


def _smallest_conflict(grid: Grid, budget: Budget) -> Grid:
    # Which conflict is left depends on the order in which marks are dropped. Closing in on each
    # square in turn finds a small one, and is cheap if the conflict shows without search.
    if _fails_plainly(grid):
        squares = [divmod(square, grid.size) for square in range(grid.size**2)]
        local = (_pare(grid, _farthest_first(grid, square), _fails_plainly) for square in squares)
        grid = min(local, key=lambda conflict: len(conflict.marks))

    def has_no_solution(grid: Grid) -> bool:
        try:
            return not solutions(grid, limit=1, budget=Budget(GRID_STEPS // 4, within=budget))
        except TooHardError:
            return False

    return _pare(grid, grid.marks, has_no_solution)


def _pare(grid: Grid, marks: Iterable[Mark], fails: Callable[[Grid], bool]) -> Grid:
    for mark in marks:
        if fails(fewer := grid.without(mark)):
            grid = fewer
    return grid


def _fails_plainly(grid: Grid) -> bool:
    return not propagate(Sheet.blank(grid), range(grid.size**2))


def _farthest_first(grid: Grid, center: Square) -> list[Mark]:
    def distance(mark: Mark) -> int:
        return sum(abs(row - center[0]) + abs(column - center[1]) for row, column in mark.between)

    return sorted(grid.marks, key=distance, reverse=True)
