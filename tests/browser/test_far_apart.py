"""Friends who share no sofa and no TV: they invite, chat, mute, and follow the game on a phone."""

from playwright.sync_api import expect

from tests.support.playing import fill_grid
from tests.support.screens import DEVICES
from tests.support.short_games import guests_of, race_round, seated
from tests.support.stopped_clock import pause_clock

AWKWARD = "<b>bold</b> &amp; مرحبا بكم " + "W" * 60

# A share sheet whose owner thinks better of it.
SHARE_SHEET = """navigator.share = async (what) => {
  window.shared = what;
  throw new DOMException("Canceled", "AbortError");
}"""

# A keyboard covers the page without making it any smaller.
RAISE_KEYBOARD = """(height) => {
  Object.defineProperty(visualViewport, "height", { value: height, configurable: true });
  visualViewport.dispatchEvent(new Event("resize"));
  if (height === innerHeight) delete visualViewport.height;
}"""


def test_friends_chat_between_rounds_and_follow_the_game_without_a_tv(person, server):
    guests = guests_of(server, "Ada", "Ben", "Cy")
    seat, ben, cy = seated(guests, "speed-painting", grids="3x3:2")
    ada = person("Ada", "phone")
    page = ada.page
    page.add_init_script(SHARE_SHEET)
    ada.sits_at(seat)
    field, lines = page.get_by_label("Say something"), page.locator(".chat-lines li > p")

    ada.hit(page.get_by_text("Link, QR code and big screen"))
    expect(ada.button("Copy link")).to_have_count(0)
    ada.press("Share link")
    assert page.evaluate("shared.url").endswith(f"/rooms/{seat.code}")
    expect(ada.button("Share link")).to_be_visible()

    # Until someone speaks, the lobby has no control for it.
    expect(ada.button("Chat")).to_have_count(0)
    with ada.glimpses(".bar .heading", AWKWARD):
        ben.do("say", text=AWKWARD)
    ada.hears(f"Ben says: {AWKWARD}")
    cy.do("say", text="spam")
    ada.press("Chat, 2 unread")
    expect(lines).to_have_text([AWKWARD, "spam"])

    page.evaluate(RAISE_KEYBOARD, 300)
    panel = page.locator("dialog").bounding_box()
    assert 0 <= panel["y"] < panel["y"] + panel["height"] <= 300
    page.evaluate(RAISE_KEYBOARD, 640)

    # Her other device has used up her lines for now.
    for number in range(5):
        seat.do("say", text=str(number))
    field.fill("Hello")
    field.press("Enter")
    ada.sees("Not sent.")
    ada.looks_at("chat")
    ada.wait(10)
    with server.locked_database():
        ada.press("Send again")
        ada.sees("Sending…")
    expect(page.locator(".unsent")).to_have_count(0)

    ada.hit(page.locator(".chat-lines").get_by_role("button", name="Cy"))
    page.get_by_label("Mute for me").check()
    page.reload()
    expect(ada.button("Chat")).to_be_visible()  # Or the cheers could come before her socket.
    cy.do("say", text="more spam")
    cy.do("cheer", emoji="🔥")
    with ada.glimpses("#cheers", "Ben"):
        ben.do("cheer", emoji="🎉")
    assert "Cy" not in page.locator("#cheers").inner_text()
    ada.press("Chat")
    expect(lines).to_have_text([AWKWARD, *"01234", "Hello"])

    # The round starts in the middle of a line, whose next keys would paint.
    page.clock.install()
    pause_clock(page)
    field.press_sequentially("wait ")
    seat.do("start")
    ada.sees("9 squares to go")
    page.keyboard.type("1r")
    page.clock.resume()
    expect(field).to_have_count(0)
    expect(ada.button("Chat")).to_have_count(0)
    expect(page.locator(".square b")).to_have_count(0)

    with ada.glimpses("#notice", "Cy announces."):
        race_round(cy, errors=3)
    fill_grid(ben)
    ben.do("announce", round=1)
    expect(page.locator(".round-standings bdi")).to_have_text(["Ben", "Ada", "Cy"])
    expect(page.locator(".round-standings .now")).to_have_text(["1", "0", "−1"])
    expect(page.locator(".dock")).not_to_contain_text("Cy beat Ben")  # Cy's grid was wrong.
    # A laptop has room for the players' chips, but they would give the reveal away.
    page.set_viewport_size(DEVICES["laptop"]["viewport"])
    expect(page.locator(".players")).to_be_hidden()
    page.set_viewport_size(DEVICES["phone"]["viewport"])
    ada.press("Chat")
    expect(field).to_have_value("wait ")
    seat.do("next")
    race_round(seat, cy)
    expect(page.locator(".round-standings .movement")).to_have_text(["+2 ▲1", "▼1", "+1"])

    seat.do("next")
    expect(page.locator("footer .cheers button")).to_have_count(5)
    seat.do("set_options", cheers=False)
    expect(page.locator("footer .cheers button")).to_have_text(["Chat"])
    seat.do("set_options", chat=False)
    expect(page.locator("footer .cheers button")).to_have_count(0)

    seat.do("configure", settings={"grids": "3x3:1"})
    seat.do("start")
    race_round(cy, seat)
    seat.do("next")
    ada.sees("Tonight so far")
    expect(page.locator(".standings .movement")).to_have_text(["+50", "+100 ▲1", "▼1"])

    page.emulate_media(reduced_motion="no-preference")
    seat.do("end_night")
    expect(page.locator(".unveiling .winner")).to_have_text("You win the night!")
