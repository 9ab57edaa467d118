"""Speed Painting and Relax Painting on the big screen, and the phones that wait for it."""

import pytest

from tests.support.answers import solve
from tests.support.big_screen import BigScreen, longest_names, short_names
from tests.support.playing import fill_grid
from tests.support.short_games import guests_of, seated

ROOMS = [
    (short_names(2), "en", "3x3:1", "per-error"),
    (longest_names(9), "fr", "5x5:1", "per-grid"),
    (longest_names(50), "en", "4x4:1", "forfeit"),
]


def paint_some(seat, squares):
    for square in squares:
        seat.do("paint", round=1, **square)


def announce(seat, errors=0):
    fill_grid(seat, errors)
    seat.do("announce", round=seat.view["round"])


@pytest.mark.parametrize(("names", "language", "grids", "penalty"), ROOMS, ids=["2", "9", "50"])
def test_a_race_and_its_review_fit_the_screen(person, server, names, language, grids, penalty):
    settings = {"grids": grids, "level": "beginner", "penalty": penalty, "closing_s": 60}
    seats = seated(guests_of(server, *names), "speed-painting", countdown_s=3, **settings)
    host = seats[0]
    screen = BigScreen(person("TV", "tv"), host.code, language, label=f"speed-{len(names)}")
    for step in range(4):
        screen.check(f"00-demo-{step}")
        screen.after(4.01)
    host.do("start")
    screen.shows("main.countdown")
    screen.check("01-countdown")
    solution = solve(host.wait(3))
    for number, seat in enumerate(seats):
        paint_some(seat, solution[: (5 + 7 * number) % len(solution)])
    screen.shows("main.painting")
    screen.check("02-race", at_every_size=True)
    host.wait(20)
    for number, seat in enumerate(seats[:-1]):
        announce(seat, errors=(2, 0, 7, 0, 0)[number % 5])
        if number in (0, len(seats) // 2) and len(seats) > 2:
            screen.shows(".closing-clock" if number else ".announcement")
            screen.after(2.6 if number else 0)
            screen.check(f"03-announced-{number}")
    screen.shows(".brushes-down")
    screen.check("04-down")
    screen.after(4.4)
    screen.check("05-solution")
    screen.after(3.3)
    screen.check("06-check")
    screen.after(3.3)
    screen.check("07-judged")
    screen.after(4.6)
    screen.check("08-judged")
    screen.after(9)
    screen.check("09-batch")
    screen.after(14)
    host.do("ready")
    screen.shows(".onward time-left")
    screen.check("10-onward")
