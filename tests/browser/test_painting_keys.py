"""Painting by keyboard, in each language and on each layout."""

import pytest
from playwright.sync_api import expect

from tests.support.short_games import guests_of, seated

CTRL, SHIFT = 2, 8


@pytest.fixture
def painter(person, server):
    """Someone alone at an empty 4×4."""

    def sit(locale):
        (seat,) = seated(guests_of(server, "Zoé"), "relax-painting", magazine="the-studio")
        seat.do("start")
        sizes = [grid["size"] for grid in seat.fetch()["grids"]]
        seat.do("look", round=sizes.index(4) + 1)
        one = person("Zoé", locale=locale)
        one.sits_at(seat)
        expect(one.page.locator(".size-4")).to_be_visible()
        return one

    return sit


def strike(one, key, code, modifiers=0):
    """Playwright's own keyboard is always American."""
    session = one.page.context.new_cdp_session(one.page)
    for kind in ("keyDown", "keyUp"):
        event = {"type": kind, "key": key, "code": code, "modifiers": modifiers}
        session.send("Input.dispatchKeyEvent", event)
    session.detach()


def holds(one, number=None, color=None, pencil=()):
    one.settle()
    view = one.view()
    assert view["squares"][0][0] == {"number": number, "color": color}
    assert (*view["pencil"][0][0]["numbers"], *view["pencil"][0][0]["colors"]) == pencil


def test_azerty_paints_digits_with_or_without_shift_and_letters_by_what_they_type(painter):
    zoe = painter("fr-FR")
    strike(zoe, "é", "Digit2")
    holds(zoe, 2)
    strike(zoe, "3", "Digit3", SHIFT)
    holds(zoe, 3)
    strike(zoe, "4", "Numpad4")
    strike(zoe, "j", "KeyJ")
    holds(zoe, 4, "yellow")
    strike(zoe, "z", "KeyW", CTRL)
    strike(zoe, "p", "KeyP")
    strike(zoe, "1", "Digit1", SHIFT)
    strike(zoe, "é", "Digit2")
    holds(zoe, 4, pencil=(1, 2))
    strike(zoe, "a", "KeyQ")
    zoe.sees("Aide-mémoire")


def test_a_russian_layout_goes_by_where_the_keys_are(painter):
    ada = painter("en-US")
    strike(ada, "к", "KeyR")
    strike(ada, '"', "Digit2", SHIFT)
    holds(ada, color="red", pencil=(2,))
    strike(ada, "я", "KeyZ", CTRL)
    holds(ada, color="red")
    strike(ada, "н", "KeyY", CTRL)
    holds(ada, color="red", pencil=(2,))
    strike(ada, "п", "KeyG")
    expect(ada.page.locator(".grid-list")).to_be_visible()


@pytest.mark.parametrize("spelling", [["c"], ["b", "c"], ["Shift+B", "c"]], ids="".join)
def test_white_is_one_stroke_in_french_however_it_is_spelled(painter, spelling):
    zoe = painter("fr-FR")
    keys = zoe.page.keyboard
    # However slow this machine is, the keys come at one moment.
    zoe.page.evaluate("Object.defineProperty(KeyboardEvent.prototype, 'timeStamp', {value: 0}), 0")

    def spell():
        for key in spelling:
            keys.press(key)

    keys.press("r")
    spell()
    holds(zoe, color="white")
    expect(zoe.button("Ligne 1, colonne 1").locator("i")).to_have_text("Bc")
    keys.press("Control+z")
    holds(zoe, color="red")
    keys.press("Control+y")
    spell()
    holds(zoe)
    keys.press("p")
    spell()
    holds(zoe, pencil=("white",))


def test_blue_and_white_are_two_strokes_when_anything_comes_between_them(painter):
    zoe = painter("fr-FR")
    zoe.page.keyboard.type("pb1c")
    holds(zoe, pencil=(1, "blue", "white"))


def test_french_has_its_own_shortcuts_and_names_them(painter):
    zoe = painter("fr-FR")
    zoe.page.keyboard.press("v")
    zoe.sees("Tout est juste jusqu’ici.")
    zoe.page.keyboard.press("i")
    zoe.sees("Redemandez pour savoir pourquoi.")
    zoe.press("Menu")
    zoe.page.get_by_text("Comment jouer").click()
    zoe.sees("les chiffres et J, B, R, C (blanc), N pour peindre")
    zoe.sees("I pour un indice et ses étapes, V pour vérifier")


def test_a_grid_is_not_mirrored_from_right_to_left_and_arrows_move_as_they_point(painter):
    ada = painter("en-US")
    selected = ada.page.locator(".square.selected")
    ada.page.evaluate("document.dir = 'rtl'")
    before = selected.bounding_box()
    ada.page.keyboard.press("ArrowRight")
    expect(selected).to_contain_text("Row 1, column 2")
    assert before["x"] < selected.bounding_box()["x"] < before["x"] + 2 * before["width"]
