"""Every hint and walk-through of the ready-made magazines, and their words."""

from functools import cache
from importlib.resources import files
from random import Random
from typing import NamedTuple

from server.games.acrylogic.explaining.hints import Hint, explain, hint
from server.games.acrylogic.titles import READY_MADE
from server.i18n.catalog import language
from server.i18n.message import Joined, Message
from server.magazines.file_format import read_magazine, to_magazine
from tests.games.acrylogic.sample_grids import OFFERS, generated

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


def parts_of(text):
    """Each message in a text, however deep."""
    if isinstance(text, Message):
        yield text
        for value in text.values.values():
            yield from parts_of(value)
    elif isinstance(text, Joined):
        for item in text.items:
            yield from parts_of(item)


@cache
def many_sentences():
    """From walk-throughs of every size and level, and from hints on grids painted at random."""
    rng, found = Random(1), []
    for puzzle in (one for offer in OFFERS for one in generated(*offer)):
        found += [step.sentence for step in explain(puzzle.grid)]
        for share in (0, 0.1, 0.2, 0.4):
            squares = [
                [tuple(part if rng.random() < share else None for part in one) for one in row]
                for row in puzzle.solution
            ]
            _, conclusion, steps = hint(puzzle.grid, puzzle.solution, squares)
            found += [conclusion, *(step.sentence for step in steps)]
    return found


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
