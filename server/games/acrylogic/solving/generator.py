"""Makes new grids of an exact level, after Simon Tatham's recipe.

Plant a solution, mark it so that the level's techniques solve it, take away marks that they can do
without, and start again if an easier level would do. The techniques are sound, so a grid that they
finish has no other solution.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from random import Random

from server.games.acrylogic.grid import Border, Grid, Mark, Solution, borders
from server.games.acrylogic.magazine import LEVELS, Level, Puzzle
from server.games.acrylogic.paints import mix, palette
from server.games.acrylogic.solving.budget import Budget, TooHardError
from server.games.acrylogic.solving.candidates import Sheet, is_single
from server.games.acrylogic.solving.plan import Plan
from server.games.acrylogic.solving.solver import propagate, solutions
from server.games.acrylogic.solving.techniques.levels import deduce, hardest

# The least and the most of a grid's borders that have a mark. On a 4×4 this spans 15 to 21 marks,
# as in printed magazines.
_MARKED: Mapping[Level, tuple[float, float]] = {
    "beginner": (0.83, 0.88),
    "easy": (0.7, 0.8),
    "medium": (0.63, 0.8),
    "hard": (0.63, 0.8),
    "expert": (0.63, 0.8),
}
_FROM_MEDIUM = LEVELS[LEVELS.index("medium") :]
_MOST_CROSSED = 3
_MOST_REPAIRS = 200
_MOST_WHAT_IFS = 3
_SMALLER_KIND = 0.3
"""Sums and mixes each make up at least this much of the marks."""


def generate_puzzles(plan: Plan, rng: Random, unlike: Iterable[Puzzle] = ()) -> Iterator[Puzzle]:
    """One puzzle for each entry of the plan. No two share a solution, even turned or mirrored."""
    made = list(unlike)
    for size, level in plan:
        while (puzzle := attempt_puzzle(size, level, rng, made)) is None:
            pass
        made.append(puzzle)
        yield puzzle


def attempt_puzzle(
    size: int, level: Level, rng: Random, unlike: Iterable[Puzzle] = ()
) -> Puzzle | None:
    """At the harder levels most attempts fail."""
    with suppress(TooHardError):
        if puzzle := _attempt(size, level, rng):
            images = set(_turned_and_mirrored(puzzle.solution))
            return puzzle if images.isdisjoint(one.solution for one in unlike) else None
    return None


def _attempt(size: int, level: Level, rng: Random) -> Puzzle | None:
    # What-ifs are slow, and taking marks away will call for them soon enough.
    planted = _plant(size, min(level, "hard", key=LEVELS.index), rng)
    if planted is None:
        return None
    grid, solution = planted
    fewest, most = (round(share * len(borders(size))) for share in _MARKED[level])
    grid = _thin(grid, level, rng.randint(fewest, most), rng)
    if len(grid.marks) > most or not _is_balanced(grid):
        return None
    if level in _FROM_MEDIUM:
        grid = _cross_out(grid, solution, level, rng)
        if not any(mark.crossed for mark in grid.marks):
            return None
    return Puzzle(grid, solution, level) if _is_exactly(grid, level) else None


def _plant(size: int, level: Level, rng: Random) -> tuple[Grid, Solution] | None:
    """A grid with every border marked that the level's techniques solve.

    Few random ones qualify. So where the techniques get stuck, swap two paints or trade a sum for
    a mix, and keep the change unless it leaves more squares open.
    """
    paints = rng.sample(palette(size), size * size)
    is_sum = {border: rng.random() < 0.5 for border in borders(size)}
    stuck = list(range(size * size))
    for _ in range(_MOST_REPAIRS):
        new_paints, new_is_sum = paints.copy(), is_sum.copy()
        square = rng.choice(stuck)
        if rng.random() < 0.25:
            other = rng.randrange(size * size)
            new_paints[square], new_paints[other] = paints[other], paints[square]
        else:
            border = rng.choice([border for border in is_sum if divmod(square, size) in border])
            new_is_sum[border] = not is_sum[border]
        solution = tuple(tuple(new_paints[row * size : (row + 1) * size]) for row in range(size))
        grid = Grid(size, tuple(true_mark(solution, *kind) for kind in new_is_sum.items()))
        now_stuck = _left_open(grid, level)
        if not now_stuck:
            return grid, solution
        if len(now_stuck) <= len(stuck):
            paints, is_sum, stuck = new_paints, new_is_sum, now_stuck
    return None


def _thin(grid: Grid, level: Level, target: int, rng: Random) -> Grid:
    for mark in rng.sample(grid.marks, len(grid.marks)):
        if len(grid.marks) > target and _is_solvable(thinner := grid.without(mark), level):
            grid = thinner
    return grid


def _cross_out(grid: Grid, solution: Solution, level: Level, rng: Random) -> Grid:
    """Replace up to a few marks with crossed ones that the grid cannot do without.

    Without such a mark the grid has a rival solution, and the cross denies just what the rival has
    on that border.
    """
    wanted = rng.randint(1, min(_MOST_CROSSED, grid.size - 1))
    for mark in rng.sample(grid.marks, len(grid.marks)):
        rivals = [found for found in solutions(grid.without(mark)) if found != solution]
        if not rivals:
            continue
        denied = true_mark(rivals[0], mark.between, isinstance(mark.value, int)).value
        cross = Mark(mark.between, denied, crossed=True)
        crossed = Grid(grid.size, tuple(cross if old == mark else old for old in grid.marks))
        if _is_solvable(crossed, level):
            grid, wanted = crossed, wanted - 1
            if not wanted:
                break
    return grid


def true_mark(solution: Solution, border: Border, is_sum: bool) -> Mark:
    first, second = (solution[row][column] for row, column in border)
    return Mark(border, first.number + second.number if is_sum else mix(first.color, second.color))


def _left_open(grid: Grid, level: Level) -> list[int]:
    """The squares that the level's techniques do not finish."""
    sheet = Sheet.blank(grid)
    if level in _FROM_MEDIUM:  # the solver has a faster form of the techniques up to last place
        propagate(sheet, range(grid.size**2))
    for _ in deduce(sheet, Budget(), up_to=level):
        pass
    return [square for square, paints in enumerate(sheet.candidates) if not is_single(paints)]


def _is_solvable(grid: Grid, level: Level) -> bool:
    # What-ifs finish most grids that have one solution, but slowly: leave them to the last check.
    return len(solutions(grid)) == 1 if level == "expert" else not _left_open(grid, level)


def _is_exactly(grid: Grid, level: Level) -> bool:
    sheet, log, what_ifs = Sheet.blank(grid), [], 0
    for deduction in deduce(sheet, Budget(), up_to=level):
        log.append(deduction)
        what_ifs += deduction.technique == "what-if"
        if what_ifs > _MOST_WHAT_IFS:
            return False
    return sheet.is_solved() and hardest(log) == level


def _is_balanced(grid: Grid) -> bool:
    sums = sum(isinstance(mark.value, int) for mark in grid.marks)
    return min(sums, len(grid.marks) - sums) >= _SMALLER_KIND * len(grid.marks)


def _turned_and_mirrored(solution: Solution) -> Iterator[Solution]:
    for _ in range(4):
        solution = tuple(zip(*reversed(solution), strict=True))
        yield solution
        yield solution[::-1]
