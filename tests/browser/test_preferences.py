import pytest
from playwright.sync_api import expect


@pytest.fixture
def painter(person):
    def begin(device):
        ada = person("Ada", device)
        ada.host("Speed Painting")
        ada.press("Add a bot: Easy")
        ada.choose("Grids", "Three 4×4")
        ada.start()
        ada.sees("16 squares to go")
        return ada

    return begin


def first_square_reads(one, words):
    expect(one.button(f"Row 1, column 1: {words}")).to_be_visible()


def test_pencil_marks_for_numbers_and_colors_are_separate_and_survive_a_reload(painter):
    ada = painter("phone")
    ada.press("Pencil")
    for key in (".numbers >> text=1", ".numbers >> text=3", ".palette .blue", ".palette .white"):
        ada.hit(ada.page.locator(key))
    first_square_reads(ada, "empty. Penciled 1, 3, blue, white")
    ada.looks_at("pencil")
    ada.page.reload()
    ada.hit(ada.page.locator(".numbers >> text=3"))
    first_square_reads(ada, "3. Penciled blue, white")


def test_undo_and_redo_step_through_paint_and_pencil_by_keyboard(painter):
    ada = painter("laptop")
    for key in ("Shift+Digit2", "4", "r", "Backspace"):
        ada.page.keyboard.press(key)
    first_square_reads(ada, "empty. Penciled 2")
    for words in ("4 red.", "4.", "empty. Penciled 2"):
        ada.page.keyboard.press("Control+z")
        first_square_reads(ada, words)
    ada.page.keyboard.press("Control+y")
    first_square_reads(ada, "4.")
    ada.page.keyboard.press("b")
    expect(ada.button("Redo")).to_be_disabled()


def test_the_palette_shows_which_pairs_are_used_and_which_twice(painter):
    ada = painter("laptop")
    for key in ("2", "y", "ArrowRight", "3", "y", "ArrowRight", "3", "y"):
        ada.page.keyboard.press(key)
    expect(ada.button("Unused: 1, 4")).to_be_visible()
    expect(ada.page.locator(".palette .yellow mark")).to_have_text(["3"])
