"""Short games and small magazines, for tests of what becomes of them."""

from tests.support.playing import fill_grid, win_tile

GRID = """\
.       4       .       green   .
6               -               purple
.       orange  .       -       .
purple          orange          orange
.       x3      .       5       .
"""

HUMAN_S = 10
"""Nobody who takes this long over a tile or a 3×3 is taken for a script."""


def seated(guests, game="acuity", **settings):
    """Seats in a new lobby. In Acuity, one tile decides the game unless a `pile` is given."""
    short = {"pause_s": 0, "pile": 1} if game == "acuity" else {}
    code = guests[0].open_room(game, **{"countdown_s": 0, **short, **settings})
    return [guest.join(code) for guest in guests]


def guests_of(site, *names):
    return [site.guest(name) for name in names]


def hunt(host, winner):
    """Plays a game of one tile, and gives the address of its page."""
    host.do("start")
    winner.wait(HUMAN_S)
    win_tile(winner)
    return game_page(host)


def race_round(*finishers, errors=0):
    """They announce in this order, and the last of them with this many errors."""
    for seat in finishers:
        seat.wait(HUMAN_S)
        fill_grid(seat, errors if seat is finishers[-1] else 0)
        seat.do("announce", round=seat.view["round"])


def game_page(seat):
    return f"/games/{seat.catch_up()['summary']['game_id']}"


def upload(guest, content):
    return guest.site.http.post("/api/v1/magazines", content=content, headers=guest.headers)


def store_magazine(guest, content=GRID):
    response = upload(guest, content)
    assert response.status_code == 201, response.text
    return response.json()["id"]
