"""Grids that the engine's tests share, and a solution counter that shares no code with it."""

from functools import cache
from random import Random

from server.games.acrylogic.grid import Grid, Mark, borders
from server.games.acrylogic.magazine import LEVELS
from server.games.acrylogic.paints import SIZES, Paint, mark_values, palette
from server.games.acrylogic.solving.generator import generate_puzzles
from server.magazines.file_format import read_magazine

OFFERS = [(size, level) for size in SIZES for level in LEVELS]

FRIDAY_TEXT = """\
.       4       .       green   .
6               -               purple
.       orange  .       -       .
purple          orange          orange
.       x3      .       5       .
"""
FRIDAY_SOLUTION = (
    (Paint(3, "blue"), Paint(1, "yellow"), Paint(1, "blue")),
    (Paint(3, "red"), Paint(2, "yellow"), Paint(1, "red")),
    (Paint(2, "blue"), Paint(2, "red"), Paint(3, "yellow")),
)


def drawn(text):
    [(grid, _)] = read_magazine(text.encode()).grids
    return grid


FRIDAY = drawn(FRIDAY_TEXT)

# Six greens that share no square need six yellows.
SIX_GREENS = drawn("""
    . green . - . green . - .
    -   -   -   -   -
    . green . - . green . - .
    -   -   -   -   -
    . green . - . green . - .
    -   -   -   -   -
    . - . - . - . - .
    -   -   -   -   -
    . - . - . - . - .
""")


@cache
def generated(size, level):
    return tuple(generate_puzzles(((size, level),) * (1 if size == 5 else 3), Random(7)))


def planted(size, rng, marked):
    """A random solution and a grid that it satisfies, with about this share of borders marked."""
    paints = rng.sample(palette(size), size * size)
    marks = []
    for border in borders(size):
        first, second = (paints[row * size + column] for row, column in border)
        crossed = rng.random() < 0.15
        choices = [Mark(border, value, crossed) for value in mark_values(size)]
        if rng.random() < marked:
            marks.append(rng.choice([mark for mark in choices if mark.allows(first, second)]))
    return Grid(size, tuple(marks)), paints


_MIXES = {"blue yellow": "green", "red yellow": "orange", "blue red": "purple"}


def _satisfies(mark, first, second):
    pigments = " ".join(sorted({first[1], second[1]} - {"white"})) or "white"
    blend = "black" if "black" in pigments else _MIXES.get(pigments, pigments)
    return (mark.value in (first[0] + second[0], blend)) != mark.crossed


def count_solutions(grid, limit=2):
    """Plain backtracking over sets, written from the rules."""
    size = grid.size
    numbers = range(5) if size == 5 else range(1, size + 1)
    pairs = [(n, c) for n in numbers for c in ["yellow", "blue", "red", "white", "black"][:size]]
    rules = [
        (here, there, {a: {b for b in pairs if _satisfies(mark, a, b)} - {a} for a in pairs})
        for mark in grid.marks
        for here, there in (mark.between, mark.between[::-1])
    ]

    def count(options):
        before = None
        while options != before:
            before = dict(options)
            for here, there, fits in rules:
                options[here] = {a for a in options[here] if fits[a] & options[there]}
            for here in [at for at in options if len(options[at]) == 1]:
                options |= {at: options[at] - options[here] for at in options if at != here}
        if not all(options.values()) or len(set().union(*options.values())) < len(pairs):
            return 0
        undecided = [at for at in options if len(options[at]) > 1]
        if not undecided:
            return 1
        square, total = min(undecided, key=lambda at: len(options[at])), 0
        for pair in sorted(options[square]):
            if total < limit:
                total += count(options | {square: {pair}})
        return total

    return min(limit, count({divmod(at, size): set(pairs) for at in range(size * size)}))
