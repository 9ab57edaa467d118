"""Every hint and walk-through of the ready-made magazines, and their words."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

from server.games.acrylogic.explaining.hints import Hint, explain, hint
from server.i18n.catalog import language
from server.magazines.file_format import read_magazine, to_magazine
from server.magazines.library import READY_MADE

LONGEST_STEP = 200
LONGEST_CONCLUSION = 120
"""In characters. The browser tests show that this much fits a small phone."""


class Asked(NamedTuple):
    magazine: str
    number: int
    painted: tuple
    hint: Hint


def english(text):
    return language("en").text(text)


def french(text):
    """With plain spaces and apostrophes, which are easier to type in a test."""
    return language("fr").text(text).replace("\u00a0", " ").replace("’", "'")


@cache
def ready_made_puzzles():
    folder = files("server.magazines") / "ready"
    return [
        (name, number, puzzle)
        for name in READY_MADE
        for number, puzzle in enumerate(
            to_magazine(read_magazine((folder / f"{name}.txt").read_bytes()), name).puzzles, start=1
        )
    ]


def every_hint():
    """As they come to someone who paints each grid by hints alone."""
    for name, number, puzzle in ready_made_puzzles():
        squares = [[(None, None)] * puzzle.grid.size for _ in puzzle.solution]
        while found := hint(puzzle.grid, puzzle.solution, squares):
            yield Asked(name, number, tuple(map(tuple, squares)), found)
            for (row, column), digit, color in found.steps[-1].settles:
                old_digit, old_color = squares[row][column]
                squares[row][column] = old_digit if digit is None else digit, color or old_color


def every_walk_through_step():
    return [step for *_, puzzle in ready_made_puzzles() for step in explain(puzzle.grid)]
