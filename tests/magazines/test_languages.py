"""Files with the colors of any language, and the words for faults and for our own titles."""

import pickle
from collections import defaultdict
from datetime import date
from itertools import product

import pytest

from server.games.acrylogic.titles import READY_MADE, race_title, shown_title
from server.i18n.catalog import language, language_codes
from server.magazines.file_format import MagazineError, read_magazine, to_magazine, write_magazine
from server.magazines.file_format.vocabulary import CROSS, ENGLISH, folded
from server.magazines.library import load_magazine
from tests.games.acrylogic.sample_grids import FRIDAY, FRIDAY_TEXT, OFFERS, SIX_GREENS, generated
from tests.magazines.sheets import cells_of, saved

FRENCH_SHEET = ",4,,vert,\n6,,,,violet\n,orange,,,\nviolet,,orange,,orange\n,x3,,5,\n"
FRENCH_WORDS = ["J", "N", "V", "Vi", "Bc", "jaune", "Rouge", "NOIR", "violet", "x vert"]


def read(text):
    found = read_magazine(text.encode())
    return found.title, [grid for grid, _ in found.grids]


def translated(text, code, kind):
    for color in set(ENGLISH.colors.values()):
        text = text.replace(color, f"<{color}>")
    for color in set(ENGLISH.colors.values()):
        text = text.replace(f"<{color}>", language(code).t(f"{kind}-{color}"))
    return text


def test_no_name_or_letter_means_two_things_across_all_languages():
    meanings = defaultdict(set)
    every = product(language_codes(), ["color", "letter"], set(ENGLISH.colors.values()))
    words = [(folded(language(code).t(f"{kind}-{color}")), color) for code, kind, color in every]
    for word, color in [*ENGLISH.colors.items(), *words]:
        meanings[word].add(color)
        meanings[CROSS + word].add(f"not {color}")
    assert {word: colors for word, colors in meanings.items() if len(colors) > 1} == {}
    assert CROSS not in meanings


@pytest.mark.parametrize("blank_lines", [0, 1, 4])
def test_a_french_sheet(blank_lines):
    assert read(FRENCH_SHEET.replace("\n", "\n\n", blank_lines)) == (None, [FRIDAY])


@pytest.mark.parametrize("case", [str, str.upper, str.lower, str.title])
@pytest.mark.parametrize(("code", "kind"), list(product(language_codes(), ["color", "letter"])))
def test_the_names_and_letters_of_each_language_read_typed_or_in_a_sheet(code, kind, case):
    every = [generated(*offer)[0].grid for offer in OFFERS]
    assert read(case(translated(write_magazine(None, every), code, kind))) == (None, every)
    for grid, at in product(every, [(0, 0), (1, 1)]):
        assert read(case(translated(saved(cells_of(grid, *at)), code, kind))) == (None, [grid])


def test_languages_may_be_mixed():
    text = FRENCH_SHEET.replace("vert", "G").replace("violet", "purple", 1).replace("violet", "Vi")
    assert read(text) == (None, [FRIDAY])


def test_a_word_is_the_same_in_any_case_and_unicode_form():
    assert folded("Gru\u0308n") == folded("GRÜN") == folded("\uff47\uff52ün")
    assert folded("WEISS") == folded("weiß")


@pytest.mark.parametrize("word", FRENCH_WORDS)
def test_another_language_turns_no_title_label_or_note_into_a_mark(word):
    grid = cells_of(FRIDAY, 2, 2)
    assert read(f"{word}\n{FRIDAY_TEXT}") == (word, [FRIDAY])
    for column in range(6):
        assert read(saved(grid | {(1, column): word})) == (word, [FRIDAY])
    labels = {(row, 0): word for row in range(2, 7)}
    # These lie just where the marks of a 4×4 would.
    larger = {(2, 7): word, (4, 7): word, (6, 7): word, (7, 2): word, (7, 4): word, (7, 8): word}
    for notes in (labels, larger, {(3, 8): word}, {(9, 3): word}):
        assert read(saved(grid | notes)) == (None, [FRIDAY])


@pytest.mark.parametrize("title", ["Vert pomme", "Rouge et noir", "N", "Plan V"])
@pytest.mark.parametrize("body", [FRENCH_SHEET, translated(FRIDAY_TEXT, "fr", "color")])
def test_a_french_file_may_have_colors_in_its_title(title, body):
    assert read(f"{title}\n{body}") == (title, [FRIDAY])


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        (
            FRENCH_SHEET.replace("6", "blanc"),
            "Ligne 2, colonne 1 : dans une grille 3×3, aucun mélange ne donne du blanc.",
        ),
        (
            FRENCH_SHEET.replace("x3", "rose"),
            "Ligne 5, colonne 2 : « rose » n’est pas un repère. Écrivez une somme, une couleur, "
            "ou « - » s’il n’y en a pas.",
        ),
        (write_magazine(None, [FRIDAY, SIX_GREENS]), "La grille 2 (ligne 7) n’a pas de solution."),
    ],
)
def test_a_fault_is_told_in_french_even_from_another_process(text, sentence):
    with pytest.raises(MagazineError) as caught:
        to_magazine(read_magazine(text))
    error = pickle.loads(pickle.dumps(caught.value))
    assert language("fr").text(error.message).replace("\u00a0", " ") == sentence


def test_our_titles_read_in_english_as_they_are_stored():
    for name in READY_MADE:
        title = load_magazine(None, name).title
        assert language().text(shown_title(title, name)) == title
    for title in [
        "Untitled",
        "A new magazine",
        *(race_title(date(2031, n, n)) for n in range(1, 13)),
    ]:
        assert shown_title(title) != title
        assert language().text(shown_title(title)) == title


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        ("Untitled", "Sans titre"),
        ("Race of December 29, 2026", "Course du 29 décembre 2026"),
        ("Race of August 1, 2027", "Course du 1er août 2027"),
        ("Race of the Century", "Race of the Century"),
        ("race of may 01, 2027", "race of may 01, 2027"),
        ("The Studio", "The Studio"),
    ],
)
def test_only_our_own_titles_are_translated(stored, shown):
    assert language("fr").text(shown_title(stored, "7284c4b1d7fe")) == shown
