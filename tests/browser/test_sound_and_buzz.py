"""What a phone does besides drawing: it buzzes, and it leaves the sound to a big screen."""

from tests.support.playing import fill_grid
from tests.support.short_games import guests_of, seated

LISTEN = """
  Object.assign(window, { notes: 0, buzzes: 0 });
  OscillatorNode.prototype.start = () => { window.notes += 1; };
  OscillatorNode.prototype.stop = () => {};
  navigator.vibrate = () => { window.buzzes += 1; };
"""


def heard(one):
    """Since the last time: whether it made a sound, and how often it buzzed."""
    notes, buzzes = one.page.evaluate("[notes, buzzes]")
    one.page.evaluate("notes = buzzes = 0")
    return notes > 0, buzzes


def test_a_phone_buzzes_for_each_round_and_leaves_the_sound_to_a_big_screen(person, server):
    guests = guests_of(server, "Ada", "Ben")
    ada, seat = seated(guests, "speed-painting", grids="3x3:3", countdown_s=3)
    ben, tv = person("Ben", "phone", plays_media=True), person("TV", "tv", plays_media=True)
    for one in (ben, tv):
        one.page.add_init_script(LISTEN)
    tv.page.goto("/tv")
    ben.sits_at(seat)
    ben.hit(ben.page.locator(".bar h1"))

    def next_round():
        ben.sees("Brushes ready")
        heard(ben)
        heard(tv)
        ada.wait(3)
        ben.sees("9 squares to go")
        return heard(ben)

    def end_round():
        fill_grid(ada)
        ada.do("announce", round=ada.view["round"])
        ada.do("next")

    ada.do("start")
    assert next_round() == (True, 1)

    tv.page.goto(f"/rooms/{ada.code}/screen")
    ada.until(lambda view: view["has_big_screen"])
    tv.page.keyboard.press("ArrowUp")
    tv.button("Turn sound off").wait_for()
    end_round()
    assert next_round() == (False, 1)
    tv.page.wait_for_function("() => notes > 0")

    tv.press("Turn sound off")
    ben.press("Menu")
    ben.press("Turn sound on")
    end_round()
    assert next_round() == (True, 1)
    assert heard(tv) == (False, 0)
