"""Today's grid, asked for at every route of the app by those who may not see it yet."""

import json
import re

import pytest

from tests.support.answers import solve
from tests.support.daily import GRID, after_countdown, finish_daily, play_daily, start_daily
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


def raced_again(seat):
    path = f"/api/v1/games/{seat.view['summary']['game_id']}/ghosts"
    code = seat.guest.site.http.post(path, headers=seat.guest.headers).json()["code"]
    return finish_daily(after_countdown(seat.guest.join(code)), 30)


def dare_token(seat):
    path = f"/games/{seat.view['summary']['game_id']}/dares"
    sent = seat.guest.site.http.post(path, headers=seat.guest.headers)
    return re.search(r"/dares/([\w-]+)", sent.headers["location"])[1]


@pytest.mark.sqlite_only
def test_no_route_gives_the_solution_to_anyone_who_has_not_finished(server):
    ada, finished, at_it = guests_of(server, "Ada", "Finished", "At it")
    attempt = play_daily(ada)
    seats = attempt, raced_again(attempt)
    play_daily(finished)
    start_daily(at_it)
    secrets = {
        "game_id": [str(seat.view["summary"]["game_id"]) for seat in seats],
        "code": [seat.code for seat in seats],
        "night": [attempt.view["night"]["id"]],
    }
    # Even the operator has to play first.
    viewers = {"not started": server.operator("Operator"), "at it": at_it, "finished": finished}
    ids = secrets | {"player": [ada.id], "club": []}
    answers = Walk(server, ids, viewers, game=GRID, token=dare_token(attempt)).go({"at it"})

    solution = " ".join(f"{one['number']}{one['color']}" for one in solve(attempt.view))
    told = {
        role: {ask.route for ask, answer in theirs.items() if solution in squares_in(answer.body)}
        for role, theirs in answers.items()
    }
    assert told["not started"] == told["at it"] == set()
    assert "/games/{game_id}" in told["finished"]
    assert solution in squares_in(json.dumps(attempt.view["review"]))
    decoy_for = {(kind, secret): DECOYS[kind] for kind in secrets for secret in secrets[kind]}
    decoy_for["night_id", secrets["night"][0]] = DECOYS["night"]
    for role in ("not started", "at it"):
        for ask, answer in answers[role].items():
            assert answer.status not in (429, 500), (role, ask)
            like = tuple((name, decoy_for.get((name, value), value)) for name, value in ask.values)
            assert answer.gist == answers[role][ask._replace(values=like)].gist, (role, ask)
