"""Asking for matches, and getting them under way."""

from server.rankings.ratings import mu_above
from tests.support.answers import right_matches
from tests.support.short_games import guests_of


def ask(guest, game="acuity"):
    response = guest.site.http.post("/api/v1/matches", json={"game": game}, headers=guest.headers)
    assert response.status_code == 200, response.text
    return response.json()["code"]


def looking(site, *names, game="acuity"):
    """Seats in the lobby of their match."""
    return [guest.join(ask(guest, game)) for guest in guests_of(site, *names)]


def start_after(seat, seconds):
    seat.wait(seconds)
    return seat.until(lambda view: view["phase"] == "countdown")


def playing(site, *names, game="acuity"):
    """Seats at a match whose first tile or grid has just been shown."""
    seats = looking(site, *names, game=game)
    start_after(seats[0], 4 if len(seats) > 1 else 10)
    seats[0].wait(6 if game == "acuity" else 3)
    return seats


def find(seat):
    view = seat.catch_up()
    seat.do("show", tile_number=view["tile_number"], **right_matches(view)[0])


def pass_every_tile(*seats):
    while (view := seats[0].catch_up())["phase"] != "finished":
        for seat in seats:
            seat.do("pass", tile_number=view["tile_number"])
        seats[0].wait(3)
    return view


def rate(site, guest, rating, game="acuity"):
    row = {"game": game, "id": guest.id, "mu": mu_above(rating)}
    columns = "game, period, player_id, mu, sigma, games, wins, peak"
    site.sql(f"INSERT INTO ratings ({columns}) VALUES (:game, 'all', :id, :mu, 5, 9, 5, 0)", **row)
