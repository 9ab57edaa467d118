"""Today's puzzles, asked for at every route of the app by those who may not see it yet."""

import json
import re

import pytest

from tests.support.answers import solve
from tests.support.daily import GRID, SPRINT, after_countdown, finish_daily, play_daily, start_daily
from tests.support.route_walk import DECOYS, Walk
from tests.support.short_games import guests_of

# A painted square, as a page draws it and as JSON has it.
SQUARE = re.compile(
    r'class="square (?P<color>\w+)[^>]*><b>(?P<number>\d)'
    r'|"number": ?(?P<sent_number>\d),\s*"color": ?"(?P<sent_color>\w+)"'
)


def squares_in(body):
    found = SQUARE.finditer(body)
    return " ".join(
        f"{it['number'] or it['sent_number']}{it['color'] or it['sent_color']}" for it in found
    )


# The symbols of a tile, as a page draws them and as JSON has them.
SYMBOLS = re.compile(r'<use href="#([RYGB])"|"([RYGB]{4})"')


def symbols_in(body):
    return "".join(map("".join, SYMBOLS.findall(body)))


def secrets_of(view):
    """The grid's solution, or each row of the sprint's board, since a page may turn a tile."""
    if view["game"] == GRID:
        return [" ".join(f"{one['number']}{one['color']}" for one in solve(view))]
    return re.findall(".{24}", "".join(laid["tile"] for laid in view["board"]))


def raced_again(seat):
    path = f"/api/v1/games/{seat.view['summary']['game_id']}/ghosts"
    code = seat.guest.site.http.post(path, headers=seat.guest.headers).json()["code"]
    return finish_daily(after_countdown(seat.guest.join(code)), 30)


def dare_token(seat):
    path = f"/games/{seat.view['summary']['game_id']}/dares"
    sent = seat.guest.site.http.post(path, headers=seat.guest.headers)
    return re.search(r"/dares/([\w-]+)", sent.headers["location"])[1]


@pytest.mark.sqlite_only
@pytest.mark.parametrize("game", [GRID, SPRINT])
def test_no_route_gives_the_puzzle_away_to_anyone_who_has_not_finished(server, game):
    ada, finished, at_it = guests_of(server, "Ada", "Finished", "At it")
    attempt = play_daily(ada, game)
    seats = attempt, raced_again(attempt)
    play_daily(finished, game)
    start_daily(at_it, game)
    secrets = {
        "game_id": [str(seat.view["summary"]["game_id"]) for seat in seats],
        "code": [seat.code for seat in seats],
        "night": [attempt.view["night"]["id"]],
    }
    # Even the operator has to play first.
    viewers = {"not started": server.operator("Operator"), "at it": at_it, "finished": finished}
    ids = secrets | {"player": [ada.id], "club": []}
    answers = Walk(server, ids, viewers, game=game, token=dare_token(attempt)).go({"at it"})

    hidden, read = secrets_of(attempt.view), squares_in if game == GRID else symbols_in

    def tells(body):
        found = read(body)
        return any(one in found for one in hidden)

    told = {
        role: {ask.route for ask, answer in theirs.items() if tells(answer.body)}
        for role, theirs in answers.items()
    }
    assert told["not started"] == told["at it"] == set()
    assert "/games/{game_id}" in told["finished"]
    assert tells(json.dumps(attempt.view))
    decoy_for = {(kind, secret): DECOYS[kind] for kind in secrets for secret in secrets[kind]}
    decoy_for["night_id", secrets["night"][0]] = DECOYS["night"]
    for role in ("not started", "at it"):
        for ask, answer in answers[role].items():
            assert answer.status not in (429, 500), (role, ask)
            like = tuple((name, decoy_for.get((name, value), value)) for name, value in ask.values)
            assert answer.gist == answers[role][ask._replace(values=like)].gist, (role, ask)
