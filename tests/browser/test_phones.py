"""A room on the phones that people own: their gestures, their zoom, and an older Safari."""

import re

from playwright.sync_api import expect

from tests.support.browsing import STATIC, race
from tests.support.large_text import faults_at
from tests.support.short_games import guests_of, seated

# Chromium cannot show that Safari 15 reloads, only whether a move is left to the browser.
WATCH_MOVES = """() => addEventListener("touchmove", (event) => {
  window.isLeftToBrowser ||= !event.defaultPrevented;
})"""

FINGER_PX = 48
"""What each square of the largest grid needs on the glass."""

WITHOUT_DIALOG = """
  for (const name of ["open", "show", "showModal", "close", "returnValue"])
    delete HTMLDialogElement.prototype[name];
  delete window.HTMLDialogElement;
"""


def is_left_to_browser(page, selector, down):
    """Drags a finger from the middle of an element."""
    box = page.locator(selector).first.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.evaluate("window.isLeftToBrowser = false")
    devtools = page.context.new_cdp_session(page)
    for kind, points in (
        ("touchStart", [{"x": x, "y": y}]),
        ("touchMove", [{"x": x, "y": y + down / 2}]),
        ("touchMove", [{"x": x, "y": y + down}]),
        ("touchCancel", []),
    ):
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    return page.evaluate("window.isLeftToBrowser")


def test_a_pull_down_only_ever_scrolls_and_the_board_cannot_be_selected(person):
    ada, ben = person("Ada", "phone"), person("Ben")
    page = ada.page
    ben.join(ada.host("Speed Painting"))
    page.evaluate(WATCH_MOVES)
    page.locator(".scroll").evaluate("(lobby) => lobby.scrollTo(0, 0)")
    assert not is_left_to_browser(page, ".seats", down=80)
    assert is_left_to_browser(page, ".seats", down=-80)
    page.locator(".scroll").evaluate("(lobby) => lobby.scrollTo(0, 100)")
    assert is_left_to_browser(page, ".seats", down=80)

    ada.start()
    for part in (".bar h1", ".players", ".grid", ".palette"):
        assert not is_left_to_browser(page, part, down=80), part
    page.keyboard.press("ControlOrMeta+a")
    selected = page.evaluate("getSelection().toString()")
    assert page.locator(".bar h1 small").inner_text() in selected
    assert not re.search("Ben|Yellow|Row 1", selected)
    # Only iOS knows these two, so they are looked for in the style sheet itself.
    sheet = page.evaluate(f"fetch({STATIC} + 'styles/room.css').then((one) => one.text())")
    table = re.search(r"\}\.table\{(.*?)\}", sheet, re.DOTALL)[1]
    assert "-webkit-touch-callout: none" in table
    assert "-webkit-user-select: none" in table


def test_a_grid_is_painted_at_any_zoom_with_its_paints_in_sight(person):
    ada, ben = person("Ada", "phone"), person("Ben")
    race(ada, ben)
    page = ada.page
    for zoom in (1.15, 1.5, 2):
        for width, height in ((640, 360), (360, 640)):
            viewport = {"width": round(width / zoom), "height": round(height / zoom)}
            assert faults_at(page, viewport) == [], viewport
            side = page.locator(".grid").bounding_box()["width"]
            assert side * zoom >= 5 * FINGER_PX, viewport
    page.locator("#room").evaluate("(room) => room.scrollTo(0, 0)")
    for part in (".grid", ".palette .numbers", ".palette .yellow"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.95)
    ada.paint([{"row": 2, "column": 2, "number": 3, "color": "red"}])
    expect(ada.button("Row 3, column 3:")).to_have_class(re.compile(r"\bred\b"))


def test_dialogs_are_modal_in_a_browser_that_has_none(person):
    ada = person("Ada")
    ada.page.add_init_script(WITHOUT_DIALOG)
    ada.host("Acuity")
    dialog = ada.page.locator("dialog.polyfilled")
    ada.press("Menu")
    expect(dialog).to_be_in_viewport(ratio=1)
    expect(ada.button("Close")).to_be_focused()
    ada.button("Add a bot: Easy").focus()
    expect(ada.page.locator("main :focus")).to_have_count(0)
    ada.page.keyboard.press("Escape")
    expect(dialog).to_be_hidden()
    ada.press("Menu")
    ada.confirm("Leave")
    ada.press("Close")
    expect(dialog).to_be_hidden()
    expect(ada.page.locator(".backdrop, ._dialog_overlay")).to_have_count(0)


def test_a_seat_grows_to_hold_its_tags_on_the_smallest_phone(person, server):
    ada, ben, *_ = seated(guests_of(server, "Ada", "Ben", "Cy", "Di", "Eve", "Flo"))
    ada.do("set_younger", player=ben.id, younger=True)
    phone = person("Ben", "phone", locale="de-DE")
    phone.page.set_viewport_size({"width": 320, "height": 568})
    phone.sits_at(ben)
    own = phone.page.locator(".seat.own")
    tags, seat = own.locator("small").bounding_box(), own.locator("..").bounding_box()
    assert tags["height"] > 20
    assert tags["y"] + tags["height"] <= seat["y"] + seat["height"]
