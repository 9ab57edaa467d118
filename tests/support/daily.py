"""Playing the daily through the API."""

from tests.support.answers import right_matches
from tests.support.playing import fill_grid

GRID, SPRINT = "speed-painting", "acuity"


def daily_code(guest, game=GRID, **query):
    response = guest.site.http.post(f"/api/v1/daily/{game}", params=query, headers=guest.headers)
    assert response.status_code == 200, response.text
    return response.json()["code"]


def start_daily(guest, game=GRID, **query):
    """A seat at which the grid or the first tile has just been shown."""
    seat = guest.join(daily_code(guest, game, **query))
    return after_countdown(seat)


def after_countdown(seat):
    settings = seat.until(lambda view: view["phase"] == "countdown")["settings"]
    seat.wait(settings["countdown_s"] + settings.get("pause_s", 0))
    seat.until(lambda view: view["phase"] in ("painting", "looking"))
    return seat


def finish_daily(seat, seconds=60):
    """Takes so much longer over the grid, or over the ten tiles together."""
    if seat.view["game"] == GRID:
        seat.wait(seconds)
        fill_grid(seat)
        seat.do("announce", round=1)
    else:
        for number in range(1, 11):
            view = seat.wait(seconds / 10)
            seat.do("show", tile_number=number, **right_matches(view)[0])
            seat.wait(view["settings"]["pause_s"])
    seat.until(lambda view: view["phase"] == "finished")
    return seat


def play_daily(guest, game=GRID, seconds=60, **query):
    """The seat of a finished attempt. Its game's id is in `view["summary"]`."""
    return finish_daily(start_daily(guest, game, **query), seconds)


def daily_table(site, game=GRID, **query):
    """Each row's name, rank and seconds."""
    results = site.http.get(f"/api/v1/daily/{game}", params=query).json()["results"]
    return [(one["name"], one["rank"], one["took_ms"] / 1000) for one in results]


def outcome_of(seat):
    """What the room's page is told once the attempt is over."""
    return seat.guest.site.http.get(f"/rooms/{seat.code}/daily", headers=seat.guest.headers).json()


def until_midnight(server, less_s=0):
    """Moves the clock there, so no game should be running."""
    server.clock.advance(server.app.state.site.days.until_tomorrow().total_seconds() - less_s)
