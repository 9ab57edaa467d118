import re
from dataclasses import replace

from playwright.sync_api import expect

from server.games.acrylogic.grid import Mark
from server.games.acrylogic.paints import Paint, palette
from server.games.acuity.board import board_from_view, match_view, matches
from server.games.catalog import GAMES
from tests.support.browsing import STATIC
from tests.support.screens import DEVICES


def course(one, game, expression):
    return one.page.evaluate(
        f"async () => {{ const course = await import({STATIC} + 'games/{game}/lesson.js');"
        f"return {expression}; }}"
    )


def assert_on_the_first_screen(one):
    """Every button of the lesson, and all of its words, from the top of the page."""
    one.page.evaluate("scrollTo(0, 0)")
    for button in one.page.locator(".lesson button:visible, .lesson-words").all():
        expect(button).to_be_in_viewport(ratio=1)


def test_what_is_taught_is_true(person):
    ada = person("Ada")
    ada.page.goto("/rules/acuity")
    board, steps = course(ada, "acuity", "[course.BOARD, course.STEPS]")
    for step in steps:
        found = matches(board_from_view(board), step["tile"])
        assert [match_view(match) for match in found] == [step["answer"]]
    answers = [step["answer"] for step in steps]
    assert [one["row"] % 2 + one["column"] % 2 for one in answers[:2]] == [1, 2]
    assert [bool(one["turn"]) for one in answers] == [False, False, True]

    solution = course(ada, "acrylogic", "course.SOLUTION")
    assert sorted(Paint(**one) for row in solution for one in row) == sorted(palette(3))
    steps = course(ada, "acrylogic", "course.STEPS.map((s, n) => [s.mark, course.squaresAt(n)])")
    for drawn, squares in steps:
        mark = Mark(tuple(map(tuple, drawn["between"])), drawn["value"], drawn["crossed"])
        given, asked = (Paint(**squares[row][column]) for row, column in mark.between)
        used = {Paint(**one) for cells in squares for one in cells}
        fitting = [
            paint
            for paint in set(palette(3)) - used
            if (paint.number == asked.number or paint.color == asked.color)
            and mark.allows(given, paint)
        ]
        row, column = mark.between[1]
        assert fitting == [Paint(**solution[row][column])]


def test_acuity_by_touch_with_a_nudge_for_each_slip(person):
    ada = person("Ada", "phone")
    ada.page.goto("/rules/acuity")
    ada.looks_at("rules-acuity")
    assert_on_the_first_screen(ada)

    def show(row, column, turn=None, *, answer):
        ada.pick({"row": row, "column": column, "turn": turn})
        ada.press("Show")
        ada.hears(answer)
        assert_on_the_first_screen(ada)

    ada.press("I see it!")
    ada.hears("Quick, touch the place")
    expect(ada.button("Show")).to_be_disabled()
    show(2, 3, answer="Not there")
    show(0, 1, {"row": 0, "column": 0, "direction": "clockwise"}, answer="needs no turn")
    ada.hit(ada.page.locator(".loupe [aria-pressed=true]"))
    show(0, 1, answer="an edge match")
    ada.press("Next")
    show(0, 3, answer="mirror image")
    show(1, 3, answer="a corner match")
    ada.press("Next")
    show(2, 1, answer="tap the star")
    ada.touch_place(2.5, 2.5)  # The middle of the star on the board.
    ada.looks_at("lesson-turn")
    ada.press("Show")
    expect(ada.page.locator(".lesson-steps .passed")).to_have_count(3)
    ada.press("Next")
    assert_on_the_first_screen(ada)
    ada.press("Read the rules")
    expect(ada.page.locator("#rules")).to_be_focused()


def test_acrylogic_by_mouse_and_then_by_keyboard(person):
    ada = person("Ada", color_scheme="dark")
    ada.page.goto("/rules/acrylogic")
    ada.looks_at("rules-acrylogic")
    ada.page.set_viewport_size(DEVICES["phone"]["viewport"])
    assert_on_the_first_screen(ada)
    lesson = ada.page.get_by_role("application", name="Lesson")
    expect(lesson).to_have_accessible_description(re.compile("Step 1 of 3.*row 1, column 2"))
    expect(ada.page.get_by_role("log")).to_be_empty()
    ada.hit(ada.page.locator(".palette .numbers").get_by_text("3"))
    ada.hears("First tap the square")
    ada.press("Row 1, column 2:")
    ada.hit(ada.page.locator(".palette .red"))
    ada.hears("still needs a number")
    ada.hit(ada.page.locator(".palette .numbers").get_by_text("1"))
    ada.hears("2 and 1 make 3")
    ada.hit(ada.page.locator(".palette .numbers").get_by_text("3"))
    ada.press("Next")

    for keys, answer in [
        ("ArrowDown ArrowLeft r", "Yellow and red make orange"),
        ("Backspace p a b", "Yellow and blue make green"),
        ("Enter ArrowUp ArrowRight 2", "the cross says"),
        ("3", "a red 3 already"),
        ("1 Enter", "You are ready"),
    ]:
        for key in keys.split():
            ada.page.keyboard.press(key)
        ada.hears(answer)
        assert_on_the_first_screen(ada)
    ada.press("Again")
    expect(ada.page.locator(".lesson-steps [aria-current]")).to_have_text("1. Sum")


def test_a_lesson_fits_a_phones_dialog_and_takes_the_keys_at_once(person):
    ada = person("Ada", "phone")
    ada.host("Acuity")
    ada.press("Learn in 30 seconds")
    dialog = ada.page.get_by_role("dialog")
    ada.sees("Touch it on the board")
    ada.looks_at("lesson")
    for keys, answer in [
        ("Space ArrowUp", "Row 2, column 4"),
        ("ArrowUp ArrowLeft Space", "an edge match"),
        ("Enter Enter ArrowUp ArrowDown ArrowLeft t t t Enter", "a turning match"),
        ("Enter", "You are ready"),
    ]:
        for key in keys.split():
            ada.page.keyboard.press(key)
        ada.hears(answer)
        assert dialog.evaluate("(one) => one.scrollHeight - one.clientHeight") == 0
    ada.looks_at("lesson-end")
    ada.press("Back to the lobby")
    expect(dialog).to_be_hidden()
    expect(ada.page.locator(".lesson-offer")).to_have_count(0)
    ada.settle()
    assert ada.view()["players"][0]["readiness"] == "ready"


def test_acrylogic_in_french_takes_the_french_letters_as_keys(person):
    zoe = person("Zoé", "phone", locale="fr-FR")
    zoe.page.goto("/rules/acrylogic")
    zoe.looks_at("rules-acrylogic-fr")
    expect(zoe.page.locator(".lesson-keys")).to_contain_text("1, 2, 3 et J, B, R")
    zoe.page.locator(".lesson").focus()
    for keys, answer in [
        ("ArrowRight j", "Il lui manque un chiffre"),
        ("3 Enter", "leur mélange"),
        ("ArrowDown ArrowLeft j", "Jaune et jaune donnent jaune"),
        ("b Enter", "Un 3 barré"),
        ("ArrowUp ArrowRight 1 Enter", "À vous de jouer"),
    ]:
        for key in keys.split():
            zoe.page.keyboard.press(key)
        zoe.hears(answer)
        assert_on_the_first_screen(zoe)
    zoe.looks_at("lesson-end-fr")
    zoe.press("Lire les règles")
    zoe.sees("utilisez chaque paire une fois et une seule")


def test_acuity_in_french_fits_a_phone(person):
    zoe = person("Zoé", "phone", locale="fr-FR")
    zoe.page.goto("/rules/acuity")
    zoe.looks_at("rules-acuity-fr")
    for slip, answer, place, praise in [
        ((2, 3), "Pas là. Cherchez deux losanges", (0, 1), "correspondance de bord"),
        ((0, 3), "son image en miroir", (1, 3), "correspondance de coin"),
    ]:
        zoe.press("Je la vois")
        for (row, column), words in [(slip, answer), (place, praise)]:
            zoe.pick({"row": row, "column": column, "turn": None})
            zoe.press("Montrer")
            zoe.hears(words)
            assert_on_the_first_screen(zoe)
        zoe.press("Suivant")
    zoe.press("Je la vois")
    zoe.page.locator(".lesson").focus()
    for key in ["ArrowUp", "ArrowDown", "ArrowLeft", "p", "p", "p"]:
        zoe.page.keyboard.press(key)
    zoe.looks_at("lesson-turn-fr")
    zoe.press("Montrer")
    zoe.hears("correspondance par pivot")
    zoe.press("Suivant")
    assert_on_the_first_screen(zoe)


def test_the_lobby_fetches_its_lesson_in_the_readers_language(person):
    zoe = person("Zoé", "phone", locale="fr-FR")
    zoe.page.goto(person("Ada").host("Speed Painting"))
    zoe.page.get_by_role("textbox").fill("Zoé")
    zoe.page.keyboard.press("Enter")
    zoe.press("Apprendre en 30")
    zoe.sees("est leur somme")
    zoe.looks_at("lesson-fr")


def test_the_rules_read_without_javascript(person):
    ada = person("Ada", "phone", java_script_enabled=False)
    ada.page.goto("/rules")
    ada.sees("use each pair exactly once")
    ada.hit(ada.page.get_by_role("link", name="Acuity", exact=True))
    ada.sees("A mirror image is no match")


def test_a_game_is_offered_only_the_lesson_and_rules_that_it_declares(person, monkeypatch):
    acuity, ada = GAMES["acuity"], person("Ada")
    without_lesson = replace(acuity.rules_page, lesson=None)
    monkeypatch.setitem(GAMES, "acuity", replace(acuity, rules_page=without_lesson))
    ada.page.goto("/rules/acuity")
    ada.sees("A mirror image is no match")
    expect(ada.page.locator(".try-it")).to_have_count(0)
    ada.host("Acuity")
    rules_link = ada.page.get_by_text("All the rules")
    expect(rules_link).to_have_attribute("href", "/rules/acuity")
    expect(ada.button("Learn in 30 seconds")).to_have_count(0)

    monkeypatch.setitem(GAMES, "acuity", replace(acuity, rules_page=None))
    ada.page.reload()
    ada.sees("How to play")
    expect(rules_link).to_have_count(0)
