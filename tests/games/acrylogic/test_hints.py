import re
from dataclasses import replace
from random import Random

import pytest

from server.games.acrylogic.explaining import hints
from server.games.acrylogic.explaining.hints import explain, hint
from server.games.acrylogic.explaining.steps import Options, Settled, Step
from server.games.acrylogic.grid import Grid
from server.games.acrylogic.magazine import LEVELS
from server.games.acrylogic.solving.budget import TooHardError
from server.games.acrylogic.solving.techniques import levels
from tests.games.acrylogic.sample_grids import (
    FRIDAY,
    FRIDAY_SOLUTION,
    OFFERS,
    SIX_GREENS,
    generated,
)
from tests.support.hints import (
    LONGEST_CONCLUSION,
    LONGEST_STEP,
    english,
    every_hint,
    every_walk_through_step,
    french,
)


def blank(size):
    return [[(None, None)] * size for _ in range(size)]


def paint(squares, steps):
    """Paint what the steps settle, which must all be new."""
    for (row, column), *parts in (settled for step in steps for settled in step.settles):
        pairs = list(zip(squares[row][column], parts, strict=True))
        assert all(None in pair for pair in pairs)
        squares[row][column] = tuple(old if new is None else new for old, new in pairs)
    return tuple(map(tuple, squares))


@pytest.mark.parametrize(("size", "level"), OFFERS)
def test_a_walk_through_paints_the_solution_within_its_level(size, level):
    for puzzle in generated(size, level):
        steps = explain(puzzle.grid)
        assert paint(blank(size), steps) == puzzle.solution
        assert max((levels.LEVEL_OF[step.technique] for step in steps), key=LEVELS.index) == level
        stages = sum(english(step.sentence).startswith(("What if", "Then,")) for step in steps)
        assert len(steps) - stages <= 4 * size * size
        for step in steps:
            words = english(step.sentence)
            assert words[0].isupper()
            assert re.search(r"[.?]", words).start() == len(words) - 1
            assert set(step.borders) <= {mark.between for mark in puzzle.grid.marks}
            assert {settled.square for settled in step.settles} <= set(step.squares)


@pytest.mark.parametrize(("size", "level"), OFFERS)
def test_hints_alone_finish_a_grid_from_wherever_the_player_is(size, level):
    puzzle, rng = generated(size, level)[0], Random(1)
    squares = [
        [tuple(part if rng.random() < 0.1 else None for part in square) for square in row]
        for row in puzzle.solution
    ]
    while found := hint(puzzle.grid, puzzle.solution, squares):
        steps = found.steps
        assert [bool(step.settles) for step in steps] == [False] * (len(steps) - 1) + [True]
        assert "trial and error" not in {step.technique for step in steps}
        paint(squares, steps)
    assert paint(squares, []) == puzzle.solution


@pytest.mark.slow
def test_every_hint_and_walk_through_of_the_ready_made_magazines_comes_in_short_steps():
    found = [asked.hint for asked in every_hint()]
    steps = [*every_walk_through_step(), *(step for one in found for step in one.steps)]
    assert max(len(english(one.conclusion)) for one in found) <= LONGEST_CONCLUSION
    assert max(len(english(step.sentence)) for step in steps) <= LONGEST_STEP


def test_a_hint_builds_on_what_is_painted():
    squares = blank(3)
    squares[0][0] = (3, None)
    where, conclusion, steps = hint(FRIDAY, FRIDAY_SOLUTION, squares)
    assert (where, english(conclusion)) == (((0, 1),), "Row 1, column 2 must be a 1.")
    assert [replace(step, sentence=english(step.sentence)) for step in steps] == [
        Step(
            "known neighbor",
            squares=((0, 1),),
            because=((0, 0),),
            borders=(((0, 0), (0, 1)),),
            sentence="Row 1, column 2 has to add up to 4 with the 3 on its left, "
            "so it must be a 1.",
            settles=(Settled((0, 1), 1, None),),
            options=(Options((0, 1), (1,), ()), Options((0, 0), (3,), ())),
        )
    ]


@pytest.mark.parametrize(
    ("painted", "words", "in_french"),
    [
        ((3, "red"), "the number is", "le chiffre n'est pas le bon"),
        ((None, "blue"), "the color is", "la couleur n'est pas la bonne"),
        ((2, "blue"), "the number and the color are", "ni le chiffre ni la couleur ne conviennent"),
    ],
)
def test_a_wrong_square_comes_first_and_its_answer_stays_secret(painted, words, in_french):
    squares = blank(3)
    squares[1][2] = painted
    where, conclusion, steps = hint(FRIDAY, FRIDAY_SOLUTION, squares)
    assert (where, steps) == (((1, 2),), ())
    assert english(conclusion) == f"Look again at row 2, column 3: {words} not right."
    assert french(conclusion) == f"Revoyez la case ligne 2, colonne 3 : {in_french}."


def test_there_is_nothing_to_explain_without_exactly_one_solution():
    assert explain(Grid(3, ())) == explain(SIX_GREENS) == []


def out_of_budget(*_, **__):
    raise TooHardError


@pytest.mark.parametrize("what_if", [lambda *_, **__: None, out_of_budget])
def test_beyond_the_ladder_a_square_is_given_away(monkeypatch, what_if):
    puzzle = generated(3, "expert")[0]
    monkeypatch.setattr(levels, "what_if", what_if)
    monkeypatch.setattr(hints, "what_if", what_if)

    steps = explain(puzzle.grid)

    assert "trial and error" in {step.technique for step in steps}
    assert paint(blank(3), steps) == puzzle.solution
