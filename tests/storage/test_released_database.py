"""A database that the first release wrote, with games under way. Never edit or re-record it."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command
from sqlalchemy import MetaData, create_engine, insert, select, text
from typer.testing import CliRunner

from server import resources
from server.cli import app
from server.ghosts.runs import runs_of
from server.ghosts.sources import find_source
from server.settings import ServerSettings
from server.storage.engine.backups import restore
from server.storage.engine.migrate import alembic_config, migrate
from server.storage.history.scope import Scope
from tests.recorded.test_recorded import as_of
from tests.support.clients import Guest
from tests.support.clock import ManualClock
from tests.support.keen_player import finish_the_game
from tests.support.server import Server
from tests.web.browsers import Browser

FOLDER = Path(__file__).parents[1] / "recorded" / "schema-0001"
ABOUT = json.loads((FOLDER / "about.json").read_text(encoding="utf-8"))


def write_released(file):
    with closing(sqlite3.connect(file)) as db:
        db.executescript((FOLDER / "database.sql").read_text(encoding="utf-8"))
    return file


def copy_as_released(file, url):
    """Into PostgreSQL at the old schema, so that its own run of the migrations meets the rows."""
    source, target, tables = create_engine(f"sqlite:///{file}"), create_engine(url), MetaData()
    with source.begin() as reading, target.begin() as writing:
        command.upgrade(alembic_config(writing, resources.MIGRATIONS), "0001")
        tables.reflect(writing, only=lambda name, _: name != "alembic_version")
        for table in tables.sorted_tables:
            if rows := [dict(row) for row in reading.execute(select(table)).mappings()]:
                writing.execute(insert(table), rows)
        writing.execute(text("UPDATE journal SET event = NULL WHERE CAST(event AS TEXT) = 'null'"))
        writing.execute(text("SELECT setval('games_id_seq', max(id)) FROM games"))
    source.dispose()
    target.dispose()


@pytest.fixture(params=["sqlite", "postgresql", "backup"])
def upgraded(request, tmp_path):
    file = write_released(tmp_path / "released.sqlite3")
    url = f"sqlite:///{file}"
    if request.param == "postgresql":
        url = request.getfixturevalue("postgres").new_database(migrated=False)
        copy_as_released(file, ServerSettings(database_url=url).database)
    elif request.param == "backup":
        url = f"sqlite:///{tmp_path / 'restored.sqlite3'}"
        restore(file, ServerSettings(database_url=url).database, resources.MIGRATIONS)
    migrate(ServerSettings(database_url=url).database, resources.MIGRATIONS)
    with closing(Server(url, ManualClock())) as server:
        yield server


def guests(server):
    return [Guest(server, **player) for player in ABOUT["players"]]


def test_its_history_is_unchanged_and_explained(upgraded):
    everyone = guests(upgraded)
    assert as_of(ABOUT["results"], [one.results() for one in everyone]) == ABOUT["results"]
    rankings = upgraded.http.get("/api/v1/rankings/acuity").json()["rankings"]
    assert as_of(ABOUT["rankings"], rankings) == ABOUT["rankings"]
    with Browser(upgraded) as browser:
        page = browser.read(f"/games/{ABOUT['finished']['abandoned']['summary']['game_id']}")
        assert all(word in page.lower() for word in ("left", "removed", "abandoned", "sam (2)"))
        assert ABOUT["finished"]["cooperative-night"]["night"]["id"] in browser.page("/nights")


def test_every_game_rating_and_link_is_there_for_a_stranger(upgraded, tmp_path):
    with closing(sqlite3.connect(write_released(tmp_path / "untouched.sqlite3"))) as released:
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


def test_a_rebuild_mends_its_ties(upgraded):
    def first_ratings():
        return [one.results()[-1]["rating_after"] - 1500 for one in guests(upgraded)[:4]]

    assert first_ratings() == [37, 37, 37, -112]
    url = upgraded.settings.database_url
    assert CliRunner().invoke(app, ["ratings", "rebuild", "--database-url", url]).exit_code == 0
    assert first_ratings() == [87, 87, -12, -162]


def test_the_progress_that_seemed_lost_is_back(upgraded):
    ada, ben, *_ = guests(upgraded)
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
    by_id = {guest.id: guest for guest in guests(upgraded)}
    hosts = {
        name: by_id[view["you"]].join(view["code"]) for name, view in ABOUT["under_way"].items()
    }
    kept = "phase", "round", "tile", "board", "hand", "grid", "squares", "flipper"
    for name, host in hosts.items():
        was = ABOUT["under_way"][name]
        assert [host.view.get(field) for field in kept] == [was.get(field) for field in kept], name
        why, why_then = (view["unrated"] and view["unrated"]["reason"] for view in (host.view, was))
        assert why == why_then, name
        assert host.each("score") == [player["score"] for player in was["players"]], name
    assert hosts["relax-painting"].view["hint"]["message"]
    for name, host in hosts.items():
        game_id = finish_the_game(host)["summary"]["game_id"]
        for path in (f"/games/{game_id}", f"/games/{game_id}/replay?step=9"):
            assert upgraded.http.get(path).status_code == 200, name
    assert hosts["speed-painting"].view["absent"] == ["Dee"]


@pytest.mark.parametrize("upgraded", ["sqlite"], indirect=True)
def test_its_speed_painting_can_be_raced(upgraded):
    was = ABOUT["under_way"]["speed-painting"]
    (host,) = (guest for guest in guests(upgraded) if guest.id == was["you"])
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
