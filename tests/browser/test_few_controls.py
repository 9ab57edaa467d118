"""What is there for crowds, classes and families must not clutter a room of four friends."""

from playwright.sync_api import expect

from tests.support.playing import acuity, fill_grid, win_tile

FOUR = "Ada", "Ben", "Cy", "Di"

# For the host and for a guest. Something new must take the place of something, or go behind it.
MOST_CONTROLS = {
    "Acuity's lobby": (21, 8),
    "a tile": (3, 3),
    "the podium": (15, 13),
    "Speed Painting's lobby": (20, 8),
    "a grid": (22, 22),
    "a review": (7, 7),
}

COUNT = """() => [...document.querySelectorAll("a[href], button, input, select, textarea, summary")]
  .filter((one) => one.checkVisibility({ visibilityProperty: true })).length"""


def test_four_friends_see_no_more_controls_than_they_need(person, server):
    ada, ben, cy, di = acuity(server, FOUR, start=False, pile=1)
    phones = [person(seat.guest.name, "phone") for seat in (ada, ben)]
    for phone, seat in zip(phones, (ada, ben), strict=True):
        phone.sits_at(seat)
    found = {}

    def count(screen, sign):
        for phone in phones:
            expect(phone.page.locator(sign).first).to_be_visible()
        found[screen] = tuple(phone.page.evaluate(COUNT) for phone in phones)

    count("Acuity's lobby", ".seats")
    ada.do("start")
    count("a tile", ".drawn .face-up")
    win_tile(cy)
    count("the podium", ".result")
    ada.do("configure", game="speed-painting", settings={"grids": "3x3:2", "countdown_s": 0})
    count("Speed Painting's lobby", "h1:has-text('Speed Painting') small")
    ada.do("start")
    count("a grid", ".palette")
    for seat in (ada, cy, di):
        fill_grid(seat)
        seat.do("announce", round=1)
    count("a review", "button:has-text('Ready')")
    too_many = {
        screen: counts
        for screen, counts in found.items()
        if any(n > most for n, most in zip(counts, MOST_CONTROLS[screen], strict=True))
    }
    assert too_many == {}
