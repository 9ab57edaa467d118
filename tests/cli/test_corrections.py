"""The commands that merge, ban, void and name an operator, while the server runs."""

import subprocess
import sys
import threading
from pathlib import Path

import anyio
import pytest

from server.storage.history.rebuild import is_rebuild_due
from server.web import rebuilder
from tests.support.clubs import Club, win
from tests.support.short_games import guests_of, seated
from tests.support.waiting import eventually

ROOT = Path(__file__).parents[2]

HANGING_IN_ITS_SECOND_BATCH = """
import functools, itertools, sys
from server.cli import app
from server.storage.history import rebuild

store, batches = rebuild.store_batch, itertools.count()

def store_and_hang(*arguments):
    store(*arguments)
    if next(batches):
        print("halfway", flush=True)
        sys.stdin.read()

rebuild.next_batch = functools.partial(rebuild.next_batch, rows=4)
rebuild.store_batch = store_and_hang
app()
"""


@pytest.fixture
def seats(server):
    return seated(guests_of(server, "Ada", "Ben", "Cy"))


def ladder(server):
    ranked = server.http.get("/api/v1/rankings/acuity").json()["rankings"]
    return {one["name"]: (one["rating"], one["games"]) for one in ranked}


def totals(server):
    rows = server.every_row()
    return [rows[table] for table in ("results", "ratings", "careers", "rivalries", "records")]


def night(seat):
    return {row["name"]: row["points"] for row in seat.view["night"]["standings"]}


def test_a_voided_game_leaves_the_ladder_and_the_live_night_until_it_is_undone(
    server, gamenight, seats
):
    ada, ben, _ = seats
    win(ada, ada)
    after_one = ladder(server), night(ada)
    second = win(ada, ben)
    after_two = totals(server)
    assert gamenight("games", "void", second).stdout == f"Game {second} is voided.\n"
    assert ladder(server) == after_one[0]
    ada.until(lambda _: night(ada) == after_one[1])
    assert gamenight("games", "void", second, "--undo").exit_code == 0
    assert totals(server) == after_two


def test_a_banned_player_plays_on_and_the_others_are_rated_without_them(server, gamenight, seats):
    ada, ben, _ = seats
    win(ada, ada)
    assert gamenight("players", "ban", "Ada").stdout.startswith("Ada is banned")
    assert ladder(server) == {"Ben": (1500, 1), "Cy": (1500, 1)}
    win(ada, ben)
    assert ladder(server).keys() == {"Ben", "Cy"}
    assert gamenight("ratings", "rebuild").stdout == "Every rating was right already.\n"
    assert gamenight("players", "list", "Ada").stdout.split() == [ada.id, "guest,banned", "Ada"]
    assert gamenight("players", "ban", ada.id, "--undo").exit_code == 0
    assert [games for _, games in ladder(server).values()] == [2, 2, 2]


def test_a_merge_joins_two_histories_and_a_place_in_a_club(server, gamenight):
    old, new, ben = guests_of(server, "Ada", "Adele", "Ben")
    club = Club(ben, old)
    for seat, _ in (seated([old, ben]), seated([new, ben]), club.night(old, ben)):
        win(seat, seat)
    assert "is merged into Adele" in gamenight("players", "merge", old.id, new.id).stdout
    assert {name: games for name, (_, games) in ladder(server).items()} == {"Adele": 2, "Ben": 2}
    assert [row[0] for row in club.table()] == ["Adele", "Ben"]
    assert server.http.get(f"{club.api}/standings", headers=new.headers).status_code == 200
    assert "one player already" in gamenight("players", "merge", old.id, new.id).stdout


def test_an_operator_is_named_and_unnamed(server, gamenight):
    ada = server.guest("Ada")
    for options, listed in (([], "guest,operator"), (["--undo"], "guest")):
        assert gamenight("players", "operator", ada.id, *options).exit_code == 0
        assert gamenight("players", "list").stdout.split()[1] == listed


def test_a_mistake_gets_one_line_and_changes_nothing(server, complaint, seats):
    seats[0].do("start")
    before = server.every_row()
    for game_id in (1, 2, 10**30):
        assert "cannot find that game" in complaint("games", "void", game_id)
    for command in (["ban"], ["operator"], ["merge", "Ada"]):
        assert "0 players are called Zed" in complaint("players", *command, "Zed")
    assert server.every_row() == before


def test_the_server_finishes_the_rebuild_of_a_command_that_was_killed(
    server, gamenight, database_url, monkeypatch
):
    may_look = threading.Event()
    monkeypatch.setattr(rebuilder, "run_process", anyio.run_process)  # The real command, for once.
    monkeypatch.setattr(rebuilder, "_LOOKS_EVERY_S", 0.05)
    monkeypatch.setattr(
        rebuilder, "is_rebuild_due", lambda db: may_look.is_set() and is_rebuild_due(db)
    )
    server.restart()
    ada, ben, cy = seated(guests_of(server, "Ada", "Ben", "Cy"))
    first, *_ = [win(ada, winner) for winner in (ada, ben, cy)]
    before = totals(server)

    void = "games", "void", str(first), "--database-url", database_url
    command = sys.executable, "-c", HANGING_IN_ITS_SECOND_BATCH, *void
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as run:
        said = run.stdout.readline()
        run.kill()
    assert said.strip() == b"halfway"
    assert totals(server) != before
    win(ada, ben)
    assert [games for _, games in ladder(server).values()] == [4, 4, 4]

    may_look.set()
    eventually(lambda: not server.sql("SELECT * FROM corrections WHERE is_rebuild_due"))
    assert [games for _, games in ladder(server).values()] == [3, 3, 3]
    assert gamenight("ratings", "rebuild").stdout == "Every rating was right already.\n"
