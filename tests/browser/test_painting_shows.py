"""Speed Painting and Relax Painting on the big screen, and the phones that wait for it."""

import pytest
from playwright.sync_api import expect

from tests.support.answers import solve, spoiled
from tests.support.big_screen import BigScreen, longest_names, short_names
from tests.support.playing import vanish
from tests.support.short_games import GRID, guests_of, seated, store_magazine
from tests.support.stopped_clock import stop_clock

RACES = [
    (short_names(2), "en", "3x3:1", "per-error"),
    (longest_names(9), "fr", "5x5:1", "per-grid"),
    (longest_names(50), "en", "3x3:1", "forfeit"),
]
ERRORS = 2, 0, 7, 0, 0
REVIEW_LIMIT_S = 45


def paint(seat, squares):
    """It reads no answers: fifty programs that each followed the room would take a minute."""
    for square in squares:
        seat.post("paint", round=1, **square)


def announce(seat, witness, errors=0):
    paint(seat, spoiled(solve(witness.view), errors))
    seat.post("announce", round=1)
    witness.until(lambda _: witness.entry(seat)["announced"])


def check_demo(screen):
    for step in range(4):
        screen.check(f"demo-{step}")
        screen.after(4.01)


def rows(screen):
    return screen.page.locator(".leaderboard li")


def until_it_shows(screen, what, *, within_s):
    """Runs the screen's clock, and gives the seconds that it took."""
    for half_seconds in range(2 * within_s):
        if screen.page.locator(what).count():
            return half_seconds / 2
        screen.after(0.5)
    raise AssertionError(f"The screen did not show {what}.")


@pytest.mark.parametrize(("names", "language", "grids", "penalty"), RACES, ids=["2", "9", "50"])
def test_a_race_and_its_review_fit_the_screen(person, server, names, language, grids, penalty):
    settings = {"grids": grids, "level": "beginner", "penalty": penalty, "closing_s": 60}
    seats = seated(guests_of(server, *names), "speed-painting", countdown_s=3, **settings)
    host = seats[0]
    screen = BigScreen(person("TV", "tv"), host.code, language, label=f"speed-{len(names)}")
    if len(names) < 50:
        check_demo(screen)
    host.do("start")
    screen.shows("main.countdown")
    screen.check("countdown")

    solution = solve(host.wait(3))
    witness = host.rejoin()
    for number, seat in enumerate(seats[:-1]):
        paint(seat, solution[: (5 + 7 * number) % len(solution)])
    paint(seats[-1], solution)
    expect(rows(screen).first.locator("bdi")).to_have_text(names[-1])
    expect(screen.page.locator(".square b")).to_have_count(0)
    screen.check("race", at_every_size=True)

    for number, seat in enumerate(seats[:-1]):
        server.clock.advance(0.2 if number == 1 else 1)
        announce(seat, witness, ERRORS[number % len(ERRORS)])
        if len(seats) > 2 and number in (0, len(seats) // 2):
            screen.shows(".closing-clock" if number else ".announcement")
            screen.after(2.6 if number else 0)
            screen.check("closing" if number else "announcement")
    screen.shows(".brushes-down .announcement")
    screen.check("brushes-down")

    steps = {"solution": ".wet-paint b", "check": ".under-scrutiny", "errors": ".earnings"}
    if len(seats) > 2:
        steps |= {
            "close-call": ".under-scrutiny",
            "spotless": ".flawless",
            "batch": ".thumbnail .splash",
        }
    took_s = 0
    for name, what in {**steps, "outcome": ".onward"}.items():
        took_s += until_it_shows(screen, what, within_s=30)
        screen.check(name)
    assert took_s < REVIEW_LIMIT_S - 5

    witness.do("ready")
    screen.shows(".onward time-left")
    screen.check("ready")
    shown = {}
    for _ in range(7):
        scores = rows(screen).locator(".figure").all_text_contents()
        shown |= zip(rows(screen).locator("bdi").all_text_contents(), scores, strict=True)
        screen.after(5.01)
    players = witness.view["players"]
    assert shown == {one["name"]: str(one["score"]).replace("-", "−") for one in players}


def test_announcements_take_turns_and_a_round_may_end_with_none(person, server):
    guests = guests_of(server, *short_names(5))
    ada, ben, cy, dee, emile = seated(guests, "speed-painting", grids="4x4:2", level="beginner")
    screen = BigScreen(person("TV", "tv"), ada.code, label="speed-5")
    ada.do("start")
    ada.catch_up()
    screen.shows("main.painting")
    announce(cy, ada)
    announce(ben, ada)
    dee.do("give_up", round=1)
    expect(rows(screen)).to_contain_text(["Cy1st +4", "Ben2nd +3", "Ada", "Émile", "Deegave up"])
    banner = screen.page.locator(".announcement")
    expect(banner).to_have_text("Cyfinishes 1st! +4")
    screen.check("queue")
    screen.after(2.6)
    expect(banner).to_have_text("Benfinishes 2nd! +3")
    screen.after(2.6)
    expect(banner).to_have_count(0)
    ada.do("give_up", round=1)
    vanish(emile, ada)
    screen.shows("text=Waiting for 1 painter to come back")
    screen.check("away")

    ada.do("end_round")
    screen.shows(".brushes-down")
    until_it_shows(screen, "text=scores most on this grid!", within_s=20)
    screen.check("winner")
    ada.wait(0)  # For the next grid to be made.
    ada.do("next")
    ada.do("end_round")
    screen.shows("text=The host ended the round.")
    until_it_shows(screen, "text=Nobody finished this one", within_s=10)
    screen.check("nobody")


def test_phones_show_nothing_before_the_screen_has(person, server):
    guests = guests_of(server, "Ada", "Ben", "Cy")
    ada, ben, cy = seated(guests, "speed-painting", grids="3x3:2")
    screen = BigScreen(person("TV", "tv"), ada.code, label="speed-3")
    ada.do("start")
    first, last = person("Ada", "phone"), person("Cy", "phone")
    first.sits_at(ada)
    paint(ben, solve(cy.catch_up())[:6])
    announce(ada, cy, errors=3)
    first.sees("Announced! You’re 1st.")
    first.sees("2 points if every square is right.")
    expect(first.page.locator(".lanes bdi")).to_have_text(["Ben", "Cy"])
    expect(first.page.locator(".lanes progress").first).to_have_attribute("value", "6")
    first.looks_at("announced")
    for phone, seat in ((first, ada), (last, cy)):
        stop_clock(phone.page)
        phone.sits_at(seat)
    announce(ben, cy)

    def after(seconds):
        server.clock.advance(seconds)
        for page in (screen.page, first.page, last.page):
            page.clock.run_for(seconds * 1000)

    def holds_back(*, scores):
        for phone in (first, last):
            phone.sees("Eyes on the big screen!")
            expect(phone.page.locator(".players .figure")).to_have_text(scores)
            expect(phone.page.locator(".verification")).to_have_count(0)
            expect(phone.button("Ready")).to_have_count(0)

    screen.shows(".brushes-down")
    holds_back(scores=["2", "1", "0"])
    expect(last.button("Finish it for fun")).to_have_count(0)
    after(8)
    screen.page.reload()
    screen.shows(".under-scrutiny")
    expect(rows(screen).locator(".figure")).to_have_text(["0", "0", "0"])
    host = ada.rejoin()
    host.do("pause")
    first.sees("Paused")
    expect(first.page.locator(".players .figure")).to_have_text(["2", "1", "0"])
    after(20)
    host.do("resume")
    screen.shows(".under-scrutiny")
    holds_back(scores=["2", "1", "0"])
    expect(first.page.locator(".wrong")).to_have_count(0)
    expect(first.page.locator("body")).not_to_contain_text("errors")
    expect(last.button("Finish it for fun")).to_be_visible()
    expect(first.button("Skip to the next grid")).to_be_visible()

    after(2)
    expect(screen.page.locator(".splash")).to_have_count(3)
    expect(first.page.locator(".wrong")).to_have_count(3)
    first.hears("3 errors: you get −1 for this grid.")
    holds_back(scores=["−1", "1", "0"])
    after(7)
    expect(rows(screen)).to_have_text(["1 Ben+1 1", "2 Cy 0", "3 Ada−1 −1"])
    for phone in (first, last):
        expect(phone.button("Ready")).to_be_visible()


def test_an_unfinished_grid_can_be_taken_up_while_the_screen_checks_others(person, server):
    ada, *others = seated(guests_of(server, *short_names(7)), "speed-painting", grids="3x3:1")
    BigScreen(person("TV", "tv"), ada.code)
    ada.do("start")
    paint(ada, spoiled(solve(ada.catch_up()), 1)[:4])
    for seat in others:
        announce(seat, ada)
    ada.wait(6)
    phone = person("Ada", "phone")
    phone.sits_at(ada)
    phone.sees("Eyes on the big screen!")
    expect(phone.page.locator(".wrong")).to_have_count(1)
    phone.looks_at("suspense")
    phone.press("Finish it for fun")
    expect(phone.page.locator(".palette")).to_be_visible()


@pytest.mark.parametrize(
    ("names", "language", "grids"),
    [(short_names(2), "en", 2), (longest_names(9), "fr", 14)],
    ids=["2", "9"],
)
def test_relax_painting_shows_who_paints_where(person, server, names, language, grids):
    guests = guests_of(server, *names)
    magazine = store_magazine(guests[0], "\n".join([GRID] * grids))
    host, *others = seated(guests, "relax-painting", magazine=magazine)
    screen = BigScreen(person("TV", "tv"), host.code, language, label=f"relax-{len(names)}")
    check_demo(screen)
    host.do("start")
    solution = solve(host.catch_up())
    for square in solution[:4]:
        host.do("paint", round=1, **square)
    for number, seat in enumerate(others):
        seat.do("look", round=1 + number // 6, row=2, column=number % 2)
    cursors = screen.page.locator(".square").nth(6).locator(".avatar")
    expect(cursors.first).to_contain_class(host.entry(others[0])["color"])
    screen.check("painting", at_every_size=True)

    paint(others[0], solution[4:])
    screen.shows(".flawless")
    expect(screen.page.locator(".magazine-contents li.green")).to_have_text(["1"])
    expect(screen.page.locator(".confetti")).to_have_count(1)
    screen.check("solved")
    screen.after(5.1)
    expect(screen.page.locator(".confetti")).to_have_count(0)
    host.do("finish")
    screen.shows(".relax-ending")
    screen.check("ending")
