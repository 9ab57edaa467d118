import pickle
from contextlib import suppress
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from server.games.acrylogic.grid import Grid, Mark
from server.games.acrylogic.solving.budget import Budget
from server.magazines.file_format import (
    MAX_BYTES,
    MAX_GRIDS,
    FormatError,
    MagazineError,
    checking,
    read_magazine,
    to_magazine,
    write_magazine,
)
from tests.games.acrylogic.sample_grids import (
    FRIDAY,
    FRIDAY_SOLUTION,
    FRIDAY_TEXT,
    OFFERS,
    SIX_GREENS,
    generated,
)

TITLED = f"title: Café night\n\n{FRIDAY_TEXT}"
SHEET = ",4,,green,\n6,,,,purple\n,orange,,,\npurple,,orange,,orange\n,x3,,5,\n"


def read(text):
    return read_magazine(text.encode())


def grids(text):
    return [grid for grid, _ in read(text).grids]


def as_sheet(grid, width):
    rows = write_magazine(None, [grid]).splitlines()
    cells = ([row[8 * at : 8 * at + 8].strip(" .-") for at in range(width)] for row in rows)
    return "".join(f"{','.join(row)}\n" for row in cells)


def test_reads_the_title_the_marks_and_the_line_of_each_grid():
    found = read(f"{TITLED}\n# The same again\n{FRIDAY_TEXT}")
    assert found.title == "Café night"
    assert [line for _, line in found.grids] == [3, 10]
    marks = found.grids[0].grid.marks
    assert len(marks) == 10
    assert marks[2] == Mark(((0, 0), (1, 0)), 6)
    assert marks[-2] == Mark(((2, 0), (2, 1)), 3, crossed=True)


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings(encoding):
    assert read_magazine(TITLED.replace("x3", "×3").encode(encoding)) == read(TITLED)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("title", ["É", "ÀÉÎÕÜ", "Niño’s “best” – vol. 2", "Crème brûlée… €5"])
@pytest.mark.parametrize("grid", [SHEET, FRIDAY_TEXT.replace("-", "–").replace(".", "•")])
def test_a_short_file_with_no_byte_order_mark_keeps_its_accents(grid, title, encoding):
    found = read_magazine(f"title: {title}\n{grid}".encode(encoding))
    assert (found.title, found.grids[0].grid) == (title, FRIDAY)


@pytest.mark.parametrize("invisible", ["\u200b", "\u00ad", "\u200e", "\u2060"])
@pytest.mark.parametrize("color", ["green", "purple", "orange"])
def test_a_short_file_in_utf_8_may_have_an_invisible_character(color, invisible):
    assert grids(SHEET.replace(color, color + invisible, 1)) == [FRIDAY]


@pytest.mark.parametrize("end", ["\x1a", "\0" * 300], ids=["ctrl-z", "padding"])
def test_a_short_file_may_end_in_what_is_not_text(end):
    assert grids(SHEET + end) == [FRIDAY]


def test_an_accent_far_into_a_long_file_decides_its_encoding():
    comments = "# A note\n" * 100_000
    assert read_magazine(f"{comments}{TITLED}".encode("cp1252")).title == "Café night"


def test_a_title_in_some_other_encoding_spoils_no_grid():
    found = read_magazine(f"title: Crème\n{FRIDAY_TEXT}".encode("mac-roman"))
    assert found.grids[0].grid == FRIDAY


@pytest.mark.parametrize("end", ["\r\n", "\r", "\r\r\n", "\u2028"])
@pytest.mark.parametrize("text", [TITLED, SHEET])
def test_line_ends(text, end):
    assert read(text.replace("\n", end)) == read(text)


@pytest.mark.parametrize(
    "text",
    [
        FRIDAY_TEXT.upper(),
        FRIDAY_TEXT.rstrip(),
        FRIDAY_TEXT.replace("\n", "  # a note, of sorts\n\n  "),
        FRIDAY_TEXT.replace(" ", "\u00a0"),
        FRIDAY_TEXT.replace("4", "\u200b4"),
        FRIDAY_TEXT.replace("-", "–").replace(".", "·").replace("x3", "× 3"),
        FRIDAY_TEXT.replace("-", "\u2014").replace(".", "•"),
        "\n".join("\t".join(line.split()) for line in FRIDAY_TEXT.splitlines()),
        SHEET,
        SHEET.replace(",", ";"),
        SHEET.replace(",", "\t"),
        SHEET.replace(",", " , "),
        SHEET.replace("\n", ",,\n"),
        SHEET.replace("\n", "\n\n"),
        SHEET.replace(",\n", "\n"),
        SHEET.replace("6", "6.0").replace("green", '"Green"'),
        SHEET.replace(",orange,,,", '"# a note, inside",,,,\n.,orange,.,-,.'),
        f"sep=,\n,,,,\n{SHEET},,,,\n,,,,\n",
    ],
)
def test_reads_the_same_as_people_type_or_save_it(text):
    assert grids(text) == [FRIDAY]


@pytest.mark.parametrize(
    ("text", "title"),
    [
        (FRIDAY_TEXT, None),
        (f"title:\n{FRIDAY_TEXT}", None),
        (f"TITLE : Book #3  # from the attic\n{FRIDAY_TEXT}", "Book #3"),
        (f"Friday, at Sam's\nTyped in May\n\n{FRIDAY_TEXT}", "Friday, at Sam's"),
        (f"Puzzles\ntitle: Friday\n{FRIDAY_TEXT}", "Friday"),
        (f'"title: Red, white",,,,\n{SHEET}', "Red, white"),
        (f"title:,Friday,,,\n{SHEET}", "Friday"),
        (f"Round 2,,,,\n,,,,\n{SHEET}", "Round 2"),
    ],
)
def test_titles(text, title):
    assert (read(text).title, grids(text)) == (title, [FRIDAY])


def test_what_is_written_reads_back():
    every = [puzzle.grid for offer in OFFERS for puzzle in generated(*offer)] + [Grid(5, ())]
    assert grids(write_magazine("All\nof them", every)) == every
    assert write_magazine("Café night", [FRIDAY]) == TITLED


@pytest.mark.parametrize(("gap", "padded"), list(product([0, 1, 2, 3], [True, False])))
def test_a_sheet_of_mixed_sizes(gap, padded):
    mixed = [generated(size, level)[0].grid for level in ("easy", "hard") for size in (3, 5, 4, 3)]
    blocks = (as_sheet(grid, 9 if padded else 2 * grid.size - 1) for grid in mixed)
    assert grids((",,,,,,,,\n" * gap).join(blocks)) == mixed


@pytest.mark.parametrize("row", range(7))
def test_an_empty_row_inside_a_grid_is_not_a_gap_between_grids(row):
    full = generated(4, "beginner")[0].grid
    grid = Grid(4, tuple(m for m in full.marks if m.between[0][0] + m.between[1][0] != row))
    sheet = ",,,,,,\n".join([as_sheet(grid, 7), as_sheet(FRIDAY, 7), as_sheet(grid, 7)])
    assert read(sheet).grids == ((grid, 1), (FRIDAY, 9), (grid, 15))


def test_a_sheet_with_few_marks_is_as_high_as_it_is_wide():
    assert grids(as_sheet(SIX_GREENS, 9)) == [SIX_GREENS]
    assert grids(as_sheet(Grid(4, FRIDAY.marks), 7)) == [Grid(4, FRIDAY.marks)]


@pytest.mark.parametrize(
    ("text", "line", "column", "cause"),
    [
        ("", 1, 1, "no grid"),
        ("Dear diary", 1, 1, "no grid"),
        ("PK\x03\x04", 1, 1, "Save it as text or CSV"),
        (TITLED.replace("green", "grene"), 3, 25, '"grene" is not a mark'),
        (TITLED.replace("green", "white"), 3, 25, "no two squares of a 3×3 grid make white"),
        (TITLED.replace("6", "7"), 4, 1, "make 7"),
        (TITLED.replace("6", "."), 4, 1, "a square stands where a mark belongs"),
        (TITLED.replace("6", " "), 4, 39, "too short"),
        (TITLED.replace("6", "6 6"), 4, 35, "one too many"),
        (TITLED.replace(".       orange", "o       orange"), 5, 1, "where a square"),
        (TITLED.rsplit("\n", 2)[0], 6, 1, "ends after 4 of this grid's 5 lines"),
        (f"{TITLED}The end", 8, 1, "a grid begins with a square"),
        (". 4 .\n3 3\n. 4 .", 1, 1, "3, 4 or 5"),
        (SHEET.replace("green", "grene"), 1, 4, '"grene" is not a mark'),
        (SHEET.replace("6,,", "6,5,"), 2, 2, "where four squares meet"),
        (SHEET.replace(",orange,,,", ",orange,4,,"), 3, 3, "where a square"),
        (SHEET.replace("6", "#N/A"), 2, 1, "not a mark"),
        (",4,,green,\n6,,,,purple\n", 1, 1, "ends before all 5 rows"),
    ],
)
def test_an_error_gives_line_column_and_cause(text, line, column, cause):
    with pytest.raises(FormatError, match=cause) as caught:
        read(text)
    assert str(caught.value).startswith(f"Line {line}, column {column}: ")
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


@pytest.mark.parametrize("text", [FRIDAY_TEXT, SHEET])
def test_the_most_grids(text):
    assert len(grids(text * MAX_GRIDS)) == MAX_GRIDS
    with pytest.raises(FormatError, match=r"Line 1001, .* at most 200 grids"):
        read(text * (MAX_GRIDS + 1))


def test_the_most_bytes():
    assert grids(FRIDAY_TEXT.ljust(MAX_BYTES)) == [FRIDAY]
    with pytest.raises(MagazineError, match="1 MB"):
        read(FRIDAY_TEXT.ljust(MAX_BYTES + 1))


@settings(max_examples=300)
@given(
    st.sampled_from([TITLED, f"Title,,\n{SHEET}", SHEET.replace(",", "\t")]),
    st.integers(0, 200),
    st.integers(0, 20),
    st.binary(max_size=6) | st.text(',;\t\n"#.-x4 ', max_size=6).map(str.encode),
)
def test_a_damaged_file_is_read_or_refused_in_our_words(text, at, lost, damage):
    data = text.encode()
    with suppress(MagazineError):
        read_magazine(data[:at] + damage + data[at + lost :])


def test_a_draft_becomes_a_magazine():
    magazine = to_magazine(read(FRIDAY_TEXT), untitled="friday.txt")
    assert magazine.title == "friday.txt"
    assert [puzzle.solution for puzzle in magazine.puzzles] == [FRIDAY_SOLUTION]


@pytest.mark.parametrize(
    ("grid", "fault"), [(SIX_GREENS, "no solution"), (Grid(3, ()), "several solutions")]
)
def test_one_bad_grid_refuses_the_whole_file(grid, fault):
    with pytest.raises(MagazineError, match=rf"Grid 2 \(line 7\) has {fault}\."):
        to_magazine(read(write_magazine(None, [FRIDAY, grid])))


def test_a_grid_that_takes_too_long_is_named(monkeypatch):
    monkeypatch.setattr(checking, "Budget", lambda steps=1000, within=None: Budget(steps, within))
    with pytest.raises(MagazineError, match=r"Grid 2 \(line 7\) takes too long"):
        to_magazine(read(write_magazine(None, [FRIDAY, SIX_GREENS])))


def test_the_grids_of_a_file_share_a_budget(monkeypatch):
    monkeypatch.setattr(checking, "MAGAZINE_STEPS", 5000)
    with pytest.raises(MagazineError, match="Split the file"):
        to_magazine(read(FRIDAY_TEXT * 100))
