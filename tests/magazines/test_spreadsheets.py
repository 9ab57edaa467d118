"""Grids anywhere on a spreadsheet, and the letters that the screen shows for colors."""

from itertools import product
from random import Random

import pytest

from server.games.acrylogic.grid import Grid
from server.magazines.file_format import (
    MAX_GRIDS,
    FormatError,
    read_magazine,
    write_magazine,
)
from tests.games.acrylogic.sample_grids import (
    FRIDAY,
    FRIDAY_TEXT,
    OFFERS,
    SIX_GREENS,
    drawn,
    generated,
)
from tests.magazines.sheets import LETTERS, cells_of, saved

TITLES = ["Friday", "Round 2", "Plan B", "Red or Blue", "B", "Or", "Book #3"]


def read(text):
    return read_magazine(text.encode())


def grids(text):
    return [grid for grid, _ in read(text).grids]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (",,4,,green,\n,6,,,,purple\n,,orange,,,\n,purple,,orange,,orange\n,,x3,,5,\n", 1),
        (",,,,,\n,,4,,green,\n,6,,,,purple\n,,orange,,,\n,purple,,orange,,orange\n,,x3,,5,\n", 2),
        (". 4 . G .\n6 - P\n. Or . - .\nP Or Or\n. x3 . 5 .\n", 1),
    ],
    ids=["B1", "B2", "letters"],
)
def test_files_as_people_make_them(text, line):
    assert read(text).grids == ((FRIDAY, line),)


@pytest.mark.parametrize("omit", [".-", "-", ".", ""])
def test_a_grid_reads_the_same_at_every_offset(omit):
    for top, left in product(range(6), [*range(6), 100]):
        assert read(saved(cells_of(FRIDAY, top, left, omit=omit))).grids == ((FRIDAY, top + 1),)


@pytest.mark.parametrize("seed", range(10))
def test_generated_grids_read_the_same_however_they_are_laid_out(seed):
    rng = Random(seed)
    every = [puzzle.grid for offer in OFFERS for puzzle in generated(*offer)]
    for _ in range(30):
        style = {"omit": rng.choice([".-", ".-", "-", ".", ""]), "letters": rng.random() < 0.5}
        cells, expected, top, title = {}, [], rng.randrange(4), rng.choice([None, *TITLES])
        if title:
            cells[top, rng.randrange(4)] = title
            top += rng.randint(1, 3)
        for band in range(rng.randint(1, 3)):
            left, bottom = rng.randrange(6), top
            has_captions = band > 0 and rng.random() < 0.3
            for grid in rng.choices(every, k=rng.choice([1, 1, 2, 3])):
                if has_captions:
                    cells[top, left] = f"Grid {len(expected) + 1}"
                down = top + has_captions + rng.choice([0, 0, 1, 2])
                cells |= cells_of(grid, down, left, **style)
                expected.append(grid)
                left += 2 * grid.size - 1 + rng.randrange(3)
                bottom = max(bottom, down + 2 * grid.size - 1)
            top = bottom + rng.randrange(3)
        text = saved(cells, rng.choice(",;\t"), rng.choice([(0, 0), (1, 1), (3, 0)]))
        assert (read(text).title, grids(text)) == (title, expected), text


def test_a_sheet_full_of_grids_side_by_side():
    cells = {}
    for index in range(MAX_GRIDS):
        cells |= cells_of(FRIDAY, 1 + 6 * (index // 10), 1 + 6 * (index % 10))
    assert grids(saved(cells)) == [FRIDAY] * MAX_GRIDS
    with pytest.raises(FormatError, match="at most 200 grids"):
        read(saved(cells | cells_of(FRIDAY, 130, 1)))


@pytest.mark.parametrize(("down", "across"), list(product([1, -1], repeat=2)))
def test_of_two_ways_to_read_a_grid_with_bare_edges_the_one_that_solves_is_taken(down, across):
    rows = [". - . - .", "- yellow 2", ". 5 . 4 .", "- orange blue", ". red . 3 ."]
    grid = drawn("\n".join(" ".join(row.split()[::across]) for row in rows[::down]))
    for top, left in product(range(3), repeat=2):
        assert grids(saved(cells_of(grid, top, left))) == [grid]


@pytest.mark.parametrize(
    ("grid", "cause"),
    [
        (drawn(". - . - .\n- 3 3\n. 4 . 4 .\n- 5 5\n. 4 . 4 ."), "can be read in two ways"),
        (Grid(3, FRIDAY.marks[:4]), "too few marks"),
        (SIX_GREENS, "too few marks"),
    ],
)
def test_a_grid_whose_place_is_unclear_is_refused_and_the_cure_works(grid, cause):
    with pytest.raises(FormatError, match=rf'{cause}.* Type "\." in each'):
        read(saved(cells_of(grid, 2, 3)))
    assert grids(saved(cells_of(grid, 2, 3, omit="-"))) == [grid]


def test_an_unfinished_grid_at_b2_is_not_taken_for_a_larger_one():
    with pytest.raises(FormatError, match="too few marks"):
        read(saved(cells_of(Grid(3, FRIDAY.marks[:6]), 1, 1), padding=(2, 0)))


@pytest.mark.parametrize(("top", "left"), [(0, 0), (1, 1), (0, 1), (3, 12)])
@pytest.mark.parametrize(
    ("at", "text", "cause"),
    [
        ((0, 3), "grene", "not a mark"),
        ((1, 0), "O", "not a mark"),
        ((1, 0), "W", "no two squares of a 3×3 grid make white"),
        ((1, 1), "5", "where four squares meet"),
        ((2, 2), "4", "where a square"),
    ],
)
def test_a_wrong_cell_is_named_wherever_its_grid_lies(top, left, at, text, cause):
    row, column = top + at[0], left + at[1]
    with pytest.raises(FormatError, match=f"^Line {row + 1}, column {column + 1}: .*{cause}"):
        read(saved(cells_of(FRIDAY, top, left) | {(row, column): text}))


def test_a_mark_that_belongs_to_no_grid_is_not_passed_over():
    with pytest.raises(FormatError, match=r"^Line 9, column 4: .*clear this cell"):
        read(saved(cells_of(FRIDAY, 1, 1) | {(8, 3): "5"}))


@pytest.mark.parametrize(("name", "letter"), LETTERS.items())
@pytest.mark.parametrize("cross", ["", "x", "× "])
def test_every_letter_of_the_screen_is_a_mark(name, letter, cross):
    text = write_magazine(None, [SIX_GREENS])
    expected = grids(text.replace("green", cross + name))
    assert grids(text.replace("green", cross + letter)) == expected
    assert grids(text.replace("green", cross + letter.lower())) == expected


@pytest.mark.parametrize("heading", [*TITLES, "G P", "R,G,B", "A,B,C,D,E"])
@pytest.mark.parametrize("body", [FRIDAY_TEXT, saved(cells_of(FRIDAY, letters=True))])
def test_a_heading_with_letters_is_no_row_of_marks(heading, body):
    assert read(f"{heading}\n{body}") == read(f"title: {heading}\n{body}")


@pytest.mark.parametrize("left", [0, 1])
@pytest.mark.parametrize("first_row", [". green . purple .", ". - . green .", ". - . - ."])
def test_a_row_of_letters_is_no_heading(first_row, left):
    grid = drawn(f"{first_row}\ngreen - purple\n{FRIDAY_TEXT.split(chr(10), 2)[2]}")
    found = read(saved(cells_of(grid, 0, left, letters=True)))
    assert (found.title, found.grids) == (None, ((grid, 1),))


def test_an_unfinished_grid_in_the_first_column_keeps_its_rows_of_letters():
    found = read(saved(cells_of(SIX_GREENS, letters=True), padding=(4, 3)))
    assert (found.title, found.grids) == (None, ((SIX_GREENS, 1),))
