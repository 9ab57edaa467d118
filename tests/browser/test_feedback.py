"""What a screen reader hears, and what a finger feels on a slow connection."""

from playwright.sync_api import expect

from tests.support.answers import solve
from tests.support.browsing import race

NEXT_FRAME = """([control, result]) => {
  document.querySelector(control).click();
  return new Promise((drawn) =>
    requestAnimationFrame(() => drawn(document.querySelector(result) !== null)));
}"""


def test_a_stroke_and_a_call_show_on_the_next_frame_with_no_word_from_the_server(person, server):
    ada, ben = person("Ada", "phone"), person("Ben")
    race(ada, ben)
    with server.locked_database():
        assert ada.page.evaluate(NEXT_FRAME, [".palette .red", ".square.red"])
    ada.settle()

    ada.page.goto("/")
    ada.press("Host Acuity")
    ben.page.goto(ada.page.get_by_label("Invitation link").input_value())
    ada.sees("2 players")
    ada.start()
    ada.press("Flip")
    expect(ben.button("I see it!")).to_be_enabled()
    with server.locked_database():
        assert ben.page.evaluate(NEXT_FRAME, [".hunt .main", ".loupe"])


def test_a_grid_is_read_painted_and_announced_by_keyboard_and_ear_alone(person):
    ada, ben = person("Ada"), person("Ben")
    race(ada, ben)
    ben.hears("Grid 1: go!")
    expect(ben.page.get_by_role("application").get_by_role("button").first).to_be_focused()
    view = ben.view()
    labels = " ".join(ben.page.locator(".square .unseen").all_text_contents())
    assert labels.count(": sum") + labels.count(": mix") == 2 * len(view["grid"]["marks"])

    ben.page.keyboard.press("Enter")
    ben.hears("9 squares to go")
    ben.type_in(solve(view))
    ben.page.keyboard.press("Enter")
    expect(ben.button("Announce!")).to_be_focused()
    ben.page.keyboard.press("Enter")
    ada.hears("announces")
    ben.hears("All right! You get 1 point.")


def test_calls_and_clocks_are_heard_even_with_the_menu_open(person):
    ada, ben = person("Ada"), person("Ben", "phone")
    ben.takes_seat(ada.opens_room("acuity"))
    ada.start()
    expect(ben.page.locator(".board")).to_be_visible()
    ben.press("Menu")
    log_in_menu = ben.page.get_by_role("dialog").get_by_role("log")
    expect(log_in_menu).to_be_attached()
    ada.press("Flip")
    ada.press("Challenge")
    expect(log_in_menu).to_contain_text("30 seconds")
    ada.wait(19)
    ben.page.reload()  # For the time that is left now.
    ben.hears("Ten seconds left.")
