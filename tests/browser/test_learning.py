"""Newcomers in a lobby: the lesson, who is ready, and a practice round."""

import pytest
from playwright.sync_api import expect

from tests.support.big_screen import BigScreen, longest_names, short_names
from tests.support.playing import fill_grid, win_tile
from tests.support.short_games import guests_of, seated

MOST_WORDS, MOST_TAPS = 80, 10
"""Half a minute, at four words a second and a second for each tap."""


def seat_of(one, name):
    return one.page.locator(".seats li", has_text=name)


def taps_in_acuity(one):
    return [
        lambda: one.touch_place(0, 1),
        *(lambda name=name: one.press(name) for name in ("Show", "Next")),
        lambda: one.touch_place(2, 1),
        lambda: one.touch_place(2.5, 2.5),
        *(lambda name=name: one.press(name) for name in ("Show", "Next")),
    ]


def taps_in_painting(one):
    numbers = one.page.locator(".palette .numbers")
    answers = [
        ("Row 1, column 2:", numbers.get_by_text("3")),
        ("Row 2, column 3:", one.page.locator(".palette .blue")),
        ("Row 3, column 2:", numbers.get_by_text("1")),
    ]
    return [
        lambda target=target: one.hit(target)
        for square, paint in answers
        for target in (one.button(square), paint, one.button("Next"))
    ]


@pytest.mark.parametrize(
    ("game", "taps_in"), [("acuity", taps_in_acuity), ("speed-painting", taps_in_painting)]
)
def test_the_lesson_is_short_and_ends_in_a_ready_seat(person, server, game, taps_in):
    _, guest = seated(guests_of(server, "Ada", "Ben"), game)
    ben = person("Ben", "phone")
    ben.sits_at(guest)
    ben.press("Learn in 30 seconds")
    taps, read = taps_in(ben), {}
    for tap in taps:
        read[ben.page.locator(".lesson-words").inner_text()] = None
        expect(ben.page.locator("html.shielded")).to_have_count(0)  # Against double taps.
        tap()
    words = " ".join([*read, ben.page.locator(".lesson-recap ul").inner_text()]).split()
    assert len(words) <= MOST_WORDS
    assert len(taps) + 1 <= MOST_TAPS
    ben.press("Back to the lobby")
    expect(seat_of(ben, "Ben")).to_contain_text("ready")
    expect(ben.page.locator(".lesson-offer")).to_have_count(0)


def test_the_host_sees_who_is_ready_and_runs_a_practice_round(person, server):
    host, guest = seated(guests_of(server, "Ada", "Ben"), pile=20)
    ada, ben = person("Ada", "phone"), person("Ben", "phone")
    ada.sits_at(host)
    ben.sits_at(guest)
    ada.sees("Ben is new to this game.")
    ada.looks_at("newcomers")
    ben.looks_at("newcomers")
    ada.press("I know it")

    ben.press("Learn in 30 seconds")
    ada.sees("Ben is still learning.")
    ben.page.reload()
    ben.sees("Touch it on the board")
    ben.press("Close")
    expect(seat_of(ada, "Ben")).to_contain_text("new")
    ben.press("Learn in 30 seconds")
    expect(seat_of(ada, "Ben")).to_contain_text("learning")
    host.do("configure", game="speed-painting")
    expect(ben.page.get_by_role("dialog")).to_be_hidden()
    host.do("configure", game="acuity", settings={"countdown_s": 0, "pause_s": 0, "pile": 20})
    expect(seat_of(ben, "Ada")).to_contain_text("ready")

    ben.press("Learn in 30 seconds")
    ada.sees("Ben is still learning.")
    ada.press("Practice first")
    for one in (ada, ben):
        expect(one.page.locator(".bar .practice-badge")).to_be_visible()
    expect(ben.page.get_by_role("dialog")).to_be_hidden()
    ben.looks_at("practice")
    for winner in (guest, guest, host):
        win_tile(winner)
    ben.sees("Ada starts the real game next.")
    expect(ada.page.locator(".result .standings li")).to_have_text(
        ["Ben 2", "Ada 1"], use_inner_text=True
    )
    expect(ada.page.get_by_text("Watch the replay")).to_have_count(0)
    ada.looks_at("practice-over")
    ada.press("Start the real game")
    expect(ben.page.locator(".board")).to_be_visible()
    expect(ben.page.locator(".practice-badge")).to_have_count(0)
    assert ben.view()["settings"]["pile"] == 20


@pytest.mark.parametrize(
    ("names", "language"),
    [(longest_names(4), "fr"), (short_names(7), "en"), (longest_names(15), "fr")],
    ids=["4", "7", "15"],
)
def test_the_big_screen_shows_both(person, server, names, language):
    host, *others = seated(guests_of(server, *names), "speed-painting", countdown_s=3)
    for seat, readiness in [(host, "ready"), (others[0], "learning"), (others[1], "learning")]:
        seat.do("set_readiness", game="speed-painting", readiness=readiness)
    screen = BigScreen(person("TV", "tv"), host.code, language, label=str(len(names)))
    expect(screen.page.locator(".readiness.learning")).to_have_count(2)
    screen.check("readiness")
    host.do("practice")
    screen.shows(".practice-badge")
    screen.check("practice-countdown")
    host.wait(3)
    screen.shows("main.painting")
    screen.check("practice")
    fill_grid(host)
    host.do("announce", round=1)
    host.do("end_round")
    host.do("next")
    screen.shows("main.finished")
    screen.after(6)
    screen.shows(".between-games .leaderboard")
    screen.check("practice-over")
