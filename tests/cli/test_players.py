"""`gamenight players`, while the server runs."""

import sqlite3
from contextlib import closing

from typer.testing import CliRunner

from server.cli import app
from tests.support.playing import TWO, acuity, turned_away, win_tile


def is_signed_in(guest):
    return guest.site.http.get("/api/v1/magazines", headers=guest.headers).status_code == 200


def test_the_list_has_people_and_no_bots_and_can_be_narrowed(server, gamenight):
    ada, ben = acuity(server, TWO, start=False)
    ada.do("add_bot")
    lines = gamenight("players", "list").stdout.splitlines()
    assert sorted(line.split() for line in lines) == sorted(
        [[ada.id, "guest", "Ada"], [ben.id, "guest", "Ben"]]
    )
    assert gamenight("players", "list", "bE").stdout.split() == [ben.id, "guest", "Ben"]


def test_a_name_that_the_output_has_no_letters_for_is_still_listed(server, database_url):
    server.guest("Zoë Łoś")
    done = CliRunner("cp1252").invoke(app, ["players", "list", "--database-url", database_url])
    assert done.stdout.endswith("Zoë \\u0141o\\u015b\n")


def test_a_reset_signs_out_everywhere_and_its_code_lets_the_player_back_in(server, gamenight):
    ada = server.guest("Ada")
    assert is_signed_in(ada)
    code = gamenight("players", "reset-password", "ada").stdout.split()[-1]
    assert not is_signed_in(ada)
    response = server.http.post("/sign-in", data={"code": code}, headers={"Origin": server.url})
    assert response.headers["location"] == f"/players/{ada.id}"


def test_a_new_name_is_checked_and_then_shows_in_the_history(server, gamenight, complaint):
    ada = server.guest("Ada")
    complaint("players", "rename", ada.id, "x" * 1000)
    assert gamenight("players", "rename", ada.id, "Adele").stdout == "Ada is now Adele.\n"
    assert "Adele" in server.http.get(f"/players/{ada.id}").text


def test_a_removed_player_is_gone_and_a_rivals_game_stays_whole(server, gamenight):
    ada, ben = acuity(server, TWO, pile=1)
    win_tile(ada)
    before = ada.guest.results()
    assert gamenight("players", "remove", "Ben").exit_code == 0
    assert turned_away(ben.guest, ben.code) == "unauthenticated"
    assert ada.guest.results() == before
    assert "Ben" not in server.http.get(f"/api/v1/players/{ada.id}/results.csv").text
    assert "Ben" not in gamenight("players", "list").stdout


def test_a_name_that_is_nobodys_or_shared_changes_nothing(server, complaint):
    namesakes = [server.guest("Ada"), server.guest("ADA")]
    assert complaint("players", "remove", "Ada").startswith("2 players")
    assert complaint("players", "remove", "Ad").startswith("0 players")
    assert all(map(is_signed_in, namesakes))


def test_a_mistyped_database_is_refused_and_not_created(complaint, tmp_path):
    assert "no database" in complaint("players", "list")
    assert list(tmp_path.iterdir()) == []


def test_a_database_that_is_not_migrated_is_left_as_it_is(complaint, tmp_path):
    with closing(sqlite3.connect(tmp_path / "gamenight.sqlite3")) as db:
        db.execute("PRAGMA journal_mode = WAL")
        assert "start this one on it first" in complaint("players", "list")
        assert db.execute("SELECT name FROM sqlite_master").fetchall() == []
