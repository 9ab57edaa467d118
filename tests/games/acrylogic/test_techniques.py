"""Each technique on a position made for it. Squares count from 0 in reading order."""

from random import Random

import pytest

from server.games.acrylogic.explaining.sentences import sentence
from server.games.acrylogic.explaining.steps import as_steps
from server.games.acrylogic.grid import Grid, Mark
from server.games.acrylogic.paints import SIZES
from server.games.acrylogic.solving.budget import Budget, TooHardError
from server.games.acrylogic.solving.candidates import Sheet, listed, paints_where
from server.games.acrylogic.solving.techniques import marks, pairs
from server.games.acrylogic.solving.techniques.deduction import Deduction, Fact, trace
from server.games.acrylogic.solving.techniques.levels import deduce, grade
from server.games.acrylogic.solving.techniques.what_if import SHORT_CHAIN, what_if
from tests.games.acrylogic.sample_grids import FRIDAY, SIX_GREENS, generated, planted
from tests.support.hints import english, french

FIRST_BORDER = ((0, 0), (0, 1))
FINDERS = (
    marks.lone_mark,
    marks.known_neighbor,
    marks.narrowing,
    pairs.used_pairs,
    pairs.last_place,
    pairs.counting,
    pairs.shared_pairs,
    pairs.shared_places,
)


def paints(text):
    """Such as "1y 2r"; "1" is every 1 and "r" every red."""
    return paints_where(
        3, lambda paint: any(word in f"{paint.number}{paint.color[0]}" for word in text.split())
    )


def position(*squares, rest="1 2 3", mark=None):
    sheet = Sheet.blank(Grid(3, (Mark(FIRST_BORDER, *mark),) if mark else ()))
    sheet.candidates[:] = [paints(text) for text in [*squares, *[rest] * (9 - len(squares))]]
    return sheet


@pytest.mark.parametrize(
    ("find", "sheet", "square", "left", "words", "in_french"),
    [
        (
            marks.lone_mark,
            position(mark=("green",)),
            1,
            "y b",
            "Only yellow with blue makes green, "
            "so row 1, column 1 and row 1, column 2 must each be yellow or blue.",
            "On n'obtient du vert qu'avec jaune + bleu : "
            "les cases ligne 1, colonnes 1 et 2 doivent donc être jaunes ou bleues.",
        ),
        (
            marks.known_neighbor,
            position("2", mark=(5,)),
            1,
            "3",
            "Row 1, column 2 has to add up to 5 with the 2 on its left, so it must be a 3.",
            "Avec le 2 de gauche, la case ligne 1, colonne 2 fait un total de 5 : "
            "elle doit donc être un 3.",
        ),
        (
            marks.known_neighbor,
            position("r", "y b", mark=("purple", True)),
            1,
            "y",
            "Row 1, column 2 is yellow or blue and must not make purple "
            "with the red square on its left, so it must be yellow.",
            "Avec le rouge de gauche, la case ligne 1, colonne 2, qui est jaune ou bleue, "
            "ne donne pas de violet : elle doit donc être jaune.",
        ),
        (
            marks.narrowing,
            position("1 2", mark=(4,)),
            1,
            "2 3",
            "Row 1, column 2 has to add up to 4 with the square on its left, "
            "which is a 1 or 2, so it must be a 2 or 3.",
            "Avec sa voisine de gauche, qui est un 1 ou un 2, la case ligne 1, colonne 2 "
            "fait un total de 4 : elle doit donc être un 2 ou un 3.",
        ),
        (
            pairs.used_pairs,
            position("1y", "1b", "1"),
            2,
            "1r",
            "Row 1, column 3 is a 1, but the yellow 1 and the blue 1 are already used, "
            "so it must be red.",
            "La case ligne 1, colonne 3 est un 1, mais le 1 jaune et le 1 bleu sont déjà placés : "
            "elle doit donc être rouge.",
        ),
        (
            pairs.last_place,
            position("1", rest="2 3 y b"),
            0,
            "1r",
            "The red 1 has to go somewhere, and only row 1, column 1 can take it.",
            "Le 1 rouge doit bien aller quelque part, "
            "et seule la case ligne 1, colonne 1 peut l'accueillir.",
        ),
        (
            pairs.counting,
            position("r", "r", "r"),
            8,
            "y b",
            "All three red squares have been found, so no other square can be red.",
            "On a trouvé les trois cases rouges : aucune autre case ne peut donc être rouge.",
        ),
        (
            pairs.counting,
            position("1", "1", "1 2", rest="2 3"),
            2,
            "1",
            "The grid needs three 1s and only three places can take them, "
            "so row 1, column 3 must be a 1.",
            "Il faut trois 1 dans la grille, et il n'y a que trois endroits possibles : "
            "la case ligne 1, colonne 3 doit donc être un 1.",
        ),
        (
            pairs.shared_pairs,
            position("1y 2b", "1y 2b", "1y 3"),
            2,
            "3",
            "Row 1, column 1 and row 1, column 2 must share the yellow 1 and the blue 2, "
            "so no other square can have those; that means row 1, column 3 must be a 3.",
            "Les cases ligne 1, colonnes 1 et 2 se partagent le 1 jaune et le 2 bleu, qui ne "
            "peuvent donc pas aller ailleurs. Ainsi, la case ligne 1, colonne 3 doit être un 3.",
        ),
        (
            pairs.shared_places,
            position("1 2", "1 2", rest="3 r 1b 2y"),
            0,
            "1y 2b",
            "The yellow 1 and the blue 2 fit only row 1, column 1 and row 1, column 2, "
            "so nothing else can go there.",
            "Le 1 jaune et le 2 bleu ne peuvent aller que dans les cases ligne 1, colonnes 1 et 2, "
            "qui leur sont donc réservées.",
        ),
    ],
)
def test_technique(find, sheet, square, left, words, in_french):
    deduction = next(find(sheet))
    assert english(sentence(sheet, deduction)) == words
    assert french(sentence(sheet, deduction)) == in_french
    deduction.apply(sheet)
    assert sheet.candidates[square] == paints(left)


def test_a_what_if_is_told_a_stage_at_a_time_and_only_its_end_settles_anything():
    sheet = position("1y 2y", "2y 3r", mark=(4,))
    deduction = what_if(sheet, Budget())
    steps = list(as_steps(sheet, [deduction]))
    assert [english(step.sentence) for step in steps] == [
        "What if row 1, column 1 were a 2?",
        "Then, across the 4 mark, row 1, column 2 would be the yellow 2.",
        "But then no unused pair would fit row 1, column 2, so row 1, column 1 must be a 1.",
    ]
    assert [french(step.sentence) for step in steps] == [
        "Et si la case ligne 1, colonne 1 était un 2 ?",
        "Alors, d'après le repère 4, la case ligne 1, colonne 2 serait le 2 jaune.",
        "Mais alors, aucune paire libre ne conviendrait à la case ligne 1, colonne 2 : "
        "la case ligne 1, colonne 1 doit donc être un 1.",
    ]
    assert [step.squares for step in steps] == [((0, 0),), ((0, 1),), ((0, 0),)]
    assert [step.options[0].numbers for step in steps] == [(2,), (2,), (1,)]
    assert [step.settles for step in steps] == [(), (), (((0, 0), 1, None),)]
    deduction.apply(sheet)
    assert sheet.candidates[0] == paints("1y")


@pytest.mark.parametrize("find", FINDERS)
def test_nothing_follows_from_a_blank_grid(find):
    assert list(find(position())) == []


@pytest.mark.parametrize("seed", range(45))
def test_no_technique_removes_the_planted_answer(seed):
    rng = Random(seed)
    size = SIZES[seed % 3]
    grid, answer = planted(size, rng, marked=rng.uniform(0.6, 1))
    sheet = Sheet.blank(grid)

    def assert_true(deduction):
        for square, held in (*deduction.premises, *deduction.conclusions):
            assert answer[square] in listed(size, held & Sheet.blank(grid).candidates[square])

    for step, deduction in enumerate(deduce(sheet, Budget())):
        assert_true(deduction)
        if step % 10 == 0:  # also where the ladder would not have needed them
            for find in FINDERS:
                for other in find(sheet):
                    assert_true(other)


@pytest.mark.parametrize("size", SIZES)
def test_a_what_if_is_short_and_stands_on_its_premises_alone(size):
    grid = generated(size, "expert")[0].grid
    what_ifs = [found for found in deduce(Sheet.blank(grid), Budget()) if found.refutation]
    assert what_ifs
    for deduction in what_ifs:
        supposition, chain, dead_end = deduction.refutation
        assert len(chain) <= SHORT_CHAIN
        sheet = Sheet.blank(grid)
        Deduction("what-if", (), (*deduction.premises, supposition)).apply(sheet)
        for link in (*chain, Deduction("what-if", dead_end.premises, ())):
            assert not any(sheet.candidates[square] & ~held for square, held in link.premises)
            link.apply(sheet)


def test_a_trace_keeps_only_what_the_goal_needs():
    two, three, red = Fact(0, paints("2")), Fact(1, paints("3")), Fact(5, paints("r"))
    log = [
        Deduction("lone mark", (), (two, Fact(3, paints("2")))),
        Deduction("lone mark", (), (red,)),
        Deduction("known neighbor", (two,), (three,)),
    ]
    assert trace(position(), log, [three]) == {0: Deduction("lone mark", (), (two,)), 2: log[2]}


def test_only_a_grid_with_one_solution_has_a_level():
    assert grade(FRIDAY) is not None
    assert grade(Grid(4, ())) is None
    assert grade(SIX_GREENS) is None
    assert grade(Grid(3, (*FRIDAY.marks, Mark(((0, 1), (1, 1)), 6)))) is None


def test_grading_keeps_to_its_budget():
    with pytest.raises(TooHardError):
        grade(SIX_GREENS, Budget(1000))
