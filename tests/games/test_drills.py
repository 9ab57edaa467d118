"""Each drill's questions truly exercise what it names, by checks that share no search with it."""

from random import Random
from typing import get_args

import pytest

from server.errors import Refusal
from server.games.acrylogic.drills import questions
from server.games.acrylogic.games import SPEED_PAINTING
from server.games.acrylogic.paints import palette
from server.games.acrylogic.solving.budget import Budget
from server.games.acrylogic.solving.candidates import Sheet, aspects, listed, paints_where
from server.games.acrylogic.solving.techniques import marks, pairs
from server.games.acrylogic.solving.techniques.levels import LEVEL_OF
from server.games.acrylogic.solving.techniques.what_if import what_if
from server.games.acuity import drills as acuity_drills
from server.games.acuity.board import MatchKind, claims, is_match, lay
from server.games.acuity.game import ACUITY
from server.games.acuity.tiles import orientations
from server.games.catalog import GAMES

LADDER = {
    "known neighbor": marks.known_neighbor,
    "used pairs": pairs.used_pairs,
    "lone mark": marks.lone_mark,
    "narrowing": marks.narrowing,
    "last place": pairs.last_place,
    "counting": pairs.counting,
    "shared pairs": pairs.shared_pairs,
    "shared places": pairs.shared_places,
    "what-if": lambda sheet: filter(None, [what_if(sheet, Budget())]),
}


def fits(painted, paint):
    return painted["number"] in (None, paint.number) and painted["color"] in (None, paint.color)


def settled_by(techniques, question):
    """Each number and color that these techniques add, however long they are kept at it."""
    sheet, size = Sheet.blank(question.grid), question.grid.size
    sheet.candidates = [
        paints_where(size, lambda paint, painted=painted: fits(painted, paint))
        for row in question.squares
        for painted in row
    ]

    def known():
        return {
            (sheet.place(square), part, str(getattr(listed(size, paints)[0], part)))
            for square, paints in enumerate(sheet.candidates)
            for part, aspect in aspects(size)._asdict().items()
            if aspect.is_known(paints)
        }

    at_first = known()
    while found := next((one for name in techniques for one in LADDER[name](sheet)), None):
        found.apply(sheet)
    return known() - at_first


def can_be_finished(question, choice):
    """By plain search, with this choice in the square that is asked about."""
    options = {
        (row, column): [paint for paint in palette(question.grid.size) if fits(painted, paint)]
        for row, cells in enumerate(question.squares)
        for column, painted in enumerate(cells)
    }
    asked = options[question.square]
    asked[:] = [paint for paint in asked if str(getattr(paint, question.part)) == choice]
    between = {mark.between: mark for mark in question.grid.marks}

    def search(left):
        if not left:
            return True
        square = min(left, key=lambda at: len(left[at]))

        def beside(paint, at):
            mark = between.get((square, at)) or between.get((at, square))
            return [
                one for one in left[at] if one != paint and (not mark or mark.allows(paint, one))
            ]

        return any(
            search({at: beside(paint, at) for at in left if at != square}) for paint in left[square]
        )

    return search(options)


def test_every_technique_and_kind_of_match_has_a_drill_with_a_name_of_its_own():
    assert {drill.skill for drill in SPEED_PAINTING.drills} == set(LEVEL_OF) == set(LADDER)
    assert tuple(drill.skill for drill in ACUITY.drills) == get_args(MatchKind)
    names = [drill.name for game in GAMES.values() for drill in game.drills]
    assert len(set(names)) == len(names)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("technique", LADDER)
def test_a_grid_has_one_answer_which_needs_the_technique_and_nothing_harder(technique, seed):
    easier = list(LADDER)[: list(LADDER).index(technique)]
    for question in SPEED_PAINTING.drill_for(technique).make(Random(seed)):
        wanted = question.square, question.part, question.answer
        assert settled_by(easier, question) == set()
        assert wanted in settled_by([*easier, technique], question)
        assert technique == "lone mark" or wanted not in settled_by(["lone mark"], question)
        assert [one for one in question.choices if can_be_finished(question, one)] == [wanted[2]]
        assert technique in {step.technique for step in question.steps}
        assert question.square in [settled.square for settled in question.steps[-1].settles]


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(("kind", "odd_coordinates"), [("edge", 1), ("corner", 2), ("turn", None)])
def test_a_tile_has_one_match_which_is_of_the_kind(kind, odd_coordinates, seed):
    for question in ACUITY.drill_for(kind).make(Random(seed)):
        board = lay(question.rows)
        [match] = [claim for claim in claims(board) if is_match(board, question.tile, claim)]
        assert (None if match.turn else match.row % 2 + match.column % 2) == odd_coordinates
        assert question.answer == f"{match.row}-{match.column}"
        assert question.answer in question.choices
        assert question.as_matched in orientations(question.tile)


@pytest.mark.parametrize(("game", "skill"), [(SPEED_PAINTING, "what-if"), (ACUITY, "corner")])
def test_the_search_for_questions_gives_up_at_its_bound(monkeypatch, game, skill):
    monkeypatch.setattr(questions, "DRILL_STEPS", 100)
    monkeypatch.setattr(acuity_drills, "_MOST_BOARDS", 0)
    with pytest.raises(Refusal) as refused:
        game.drill_for(skill).make(Random(1))
    assert refused.value.reason == "busy"
