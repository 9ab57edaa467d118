"""Ghost races, matches and dailies. Each is played to its end, and gives the first seat."""

from tests.recorded.hosted_games import show, speed_painting, sprint
from tests.support.daily import play_daily
from tests.support.keen_player import finish_the_game
from tests.support.matches import playing
from tests.support.playing import fill_grid
from tests.support.short_games import game_page


def against_ghosts(server, earlier):
    """A newcomer's seat in a race on the game that this seat has just finished."""
    dee = server.guest("Dee")
    asked = server.http.post(f"/api/v1{game_page(earlier)}/ghosts", headers=dee.headers)
    seat = dee.join(asked.json()["code"])
    seat.until(lambda view: view["phase"] != "lobby")
    return seat


def speed_painting_ghosts(server):
    dee = against_ghosts(server, speed_painting(server))
    dee.wait(30)
    fill_grid(dee)
    dee.do("announce", round=1)
    dee.do("ready")
    dee.do("give_up", round=2)
    dee.do("ready")
    return dee


def time_trial_ghosts(server):
    def solve_at_second_try(seat, seconds):
        for errors in (1, 0):
            seat.wait(seconds)
            fill_grid(seat, errors)
            seat.do("announce", round=1)
        return seat

    (ada,) = server.seat_players("speed-painting", ["Ada"], grids="3x3", time_trial=True)
    return solve_at_second_try(against_ghosts(server, solve_at_second_try(ada, 20)), 15)


def sprint_ghosts(server):
    dee = against_ghosts(server, sprint(server))
    for _ in range(4):
        show(dee, dee.wait(2))
    dee.wait(2)
    return dee


def match(server, game, names):
    """Anyone but the first stays silent, and so is dropped."""
    first, *_ = playing(server, *names, game=game)
    finish_the_game(first)
    return first


def daily(server, game):
    return play_daily(server.guest("Ada"), game)
