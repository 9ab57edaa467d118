"""The database that release 1.0 wrote opens whole."""

import sqlite3
from contextlib import closing

import pytest
from typer.testing import CliRunner

from server.cli import app
from server.ghosts.runs import runs_of
from server.ghosts.sources import find_source
from server.storage.history.scope import Scope
from tests.recorded.databases import Released, finish_each
from tests.recorded.test_recorded import as_of
from tests.support.keen_player import finish_the_game
from tests.web.browsers import Browser

RELEASE = Released("0001")
ABOUT = RELEASE.about

# A backup is migrated as a SQLite file is, so it need not go through every test.
in_place = pytest.mark.parametrize("upgraded", ["sqlite", "postgresql"], indirect=True)


@pytest.fixture(params=["sqlite", "postgresql", "backup"])
def upgraded(request):
    with RELEASE.upgraded(request) as server:
        yield server


def test_its_history_is_unchanged_and_explained(upgraded):
    everyone = RELEASE.guests(upgraded)
    assert as_of(ABOUT["results"], [one.results() for one in everyone]) == ABOUT["results"]
    rankings = upgraded.http.get("/api/v1/rankings/acuity").json()["rankings"]
    assert as_of(ABOUT["rankings"], rankings) == ABOUT["rankings"]
    with Browser(upgraded) as browser:
        page = browser.read(f"/games/{ABOUT['finished']['abandoned']['summary']['game_id']}")
        assert all(word in page.lower() for word in ("left", "removed", "abandoned", "sam (2)"))
        assert ABOUT["finished"]["cooperative-night"]["night"]["id"] in browser.page("/nights")


def test_every_game_rating_and_link_is_there_for_a_stranger(upgraded, tmp_path):
    with closing(sqlite3.connect(RELEASE.write(tmp_path / "untouched.sqlite3"))) as released:
        for query in (
            "SELECT id, room_code, game, unrated FROM games",
            "SELECT game_id, player_id, rank, score, rating_after, weight FROM results",
            "SELECT game, period, player_id, mu, sigma, games, wins, peak FROM ratings",
            "SELECT player_id, game, games, wins, right_answers, took_ms FROM careers",
            "SELECT player_id, rival_id, games, wins, losses FROM rivalries",
        ):
            assert set(map(tuple, upgraded.sql(query))) == set(released.execute(query)), query
        links = released.execute(
            "SELECT '/games/' || game_id FROM results"
            " UNION SELECT '/games/' || game_id || '/replay' FROM results"
            " UNION SELECT '/players/' || id FROM players WHERE bot IS NULL AND deleted_at IS NULL"
            " UNION SELECT '/nights/' || night_id FROM rooms JOIN games ON code = room_code"
            " WHERE finished_at IS NOT NULL"
        ).fetchall()
    assert len(links) > 20
    assert [path for (path,) in links if upgraded.http.get(path).status_code != 200] == []


@in_place
def test_a_ban_and_a_void_that_are_undone_leave_its_totals_as_they_were(upgraded):
    def after(*command):
        url = upgraded.settings.database_url
        assert CliRunner().invoke(app, [*command, "--database-url", url]).exit_code == 0
        rows = upgraded.every_row()
        return [rows[table] for table in ("results", "ratings", "careers", "rivalries")]

    careers, before = upgraded.every_row()["careers"], after("ratings", "rebuild")
    assert before[2] == careers
    for correction in (["players", "ban", ABOUT["players"][0]["id"]], ["games", "void", "1"]):
        assert after(*correction) != before
        assert after(*correction, "--undo") == before


@in_place
def test_a_rebuild_mends_its_ties(upgraded):
    def first_ratings():
        return [one.results()[-1]["rating_after"] - 1500 for one in RELEASE.guests(upgraded)[:4]]

    assert first_ratings() == [37, 37, 37, -112]
    url = upgraded.settings.database_url
    assert CliRunner().invoke(app, ["ratings", "rebuild", "--database-url", url]).exit_code == 0
    assert first_ratings() == [87, 87, -12, -162]


@in_place
def test_the_progress_that_seemed_lost_is_back(upgraded):
    ada, ben, *_ = RELEASE.guests(upgraded)
    views = []
    for team in ([ada], [ada, ben]):
        code = ada.open_room("relax-painting", magazine=ABOUT["magazine"])
        host, *_ = [guest.join(code) for guest in team]
        host.do("start")
        host.do("look", round=2)
        views.append(host.view)
    assert views[0]["grids"][0].items() >= {"solved": True, "best_ms": 20_000}.items()
    assert [view["squares"][0][0]["color"] for view in views] == [None, "blue"]


def test_each_game_under_way_goes_on_from_where_it_was_to_its_end(upgraded):
    hosts = RELEASE.resume(upgraded)
    for name, host in hosts.items():
        was = ABOUT["under_way"][name]
        why, why_then = (view["unrated"] and view["unrated"]["reason"] for view in (host.view, was))
        assert why == why_then, name
        assert host.each("score") == [player["score"] for player in was["players"]], name
    assert hosts["relax-painting"].view["hint"]["message"]
    finish_each(hosts)
    assert hosts["speed-painting"].view["absent"] == ["Dee"]


@pytest.mark.parametrize("upgraded", ["sqlite"], indirect=True)
def test_its_speed_painting_can_be_raced(upgraded):
    was = ABOUT["under_way"]["speed-painting"]
    (host,) = (guest for guest in RELEASE.guests(upgraded) if guest.id == was["you"])
    played = finish_the_game(host.join(was["code"]))
    racer = upgraded.guest("Zed")
    path = f"/api/v1/games/{played['summary']['game_id']}/ghosts"
    seat = racer.join(upgraded.http.post(path, headers=racer.headers).json()["code"])
    for number in range(1, played["rounds"] + 1):
        seat.until(lambda view: view["phase"] == "painting")
        seat.do("give_up", round=number)
        seat.do("ready")

    with upgraded.transaction() as db:
        people = runs_of(db, find_source(db, Scope(None), played["summary"]["game_id"]))["runs"]
    _, *ghosts = seat.view["runs"]["runs"]
    assert [run["legs"] for run in ghosts] == [run["legs"] for run in people]
    assert any(run["legs"][0]["took_ms"] is not None for run in ghosts)
