"""`gamenight backup` and `gamenight restore`."""

import sqlite3
from contextlib import closing

import pytest

from tests.support.playing import TWO, acuity, fill_grid, win_tile
from tests.support.server import Server, empty_database


@pytest.fixture
def backup(tmp_path):
    file = tmp_path / "backup"
    file.write_bytes(empty_database())
    return file


def test_a_backup_during_play_restores_every_row_and_play_goes_on(
    server, clock, gamenight, tmp_path
):
    ada, ben = server.seat_players("speed-painting", TWO, grids="3x3:1")
    fill_grid(ada, errors=1)
    ada.do("announce", round=1)
    ada.do("next")
    ada.do("configure", game="acuity", settings={"countdown_s": 0, "pause_s": 0})
    ada.do("set_options", hide_code=True)
    ada.do("rename", player=ben.id, name="Benjamin")
    ada.do("mute", player=ben.id)
    ada.do("set_younger", player=ben.id, younger=True)
    ada.do("configure", settings={"helps": {}})
    cy = server.guest("Cy").join(ada.code)
    cy.do("set_seat", playing=False)
    cy.close()
    ada.wait(2)
    ada.do("start")
    win_tile(ben)
    rows, view = server.every_row(), ben.fetch()
    assert gamenight("backup", tmp_path / "backup").exit_code == 0
    win_tile(ada)

    elsewhere = f"sqlite:///{tmp_path / 'new folder' / 'restored'}"
    assert gamenight("restore", tmp_path / "backup", "--database-url", elsewhere).exit_code == 0
    with closing(Server(elsewhere, clock)) as restored:
        assert restored.every_row() == rows
        ben.guest.site = restored
        ben = ben.rejoin()
        assert ben.view == view
        win_tile(ben)


def test_a_backup_holds_nothing_that_is_not_committed_and_waits_for_no_writer(
    server, gamenight, tmp_path
):
    server.guest("Ada")
    with closing(sqlite3.connect(server.settings.database.database)) as writer:
        writer.execute("UPDATE players SET name = 'Half done'")
        assert gamenight("backup", tmp_path / "backup").exit_code == 0
    assert [file.name for file in tmp_path.glob("backup*")] == ["backup"]
    with closing(sqlite3.connect(tmp_path / "backup")) as copy:
        assert copy.execute("SELECT name FROM players").fetchall() == [("Ada",)]


def test_a_backup_never_overwrites_a_file(server, complaint, tmp_path):
    (file := tmp_path / "notes").write_text("Bring snacks.")
    assert "never overwrites" in complaint("backup", file)
    assert file.read_text() == "Bring snacks."


def test_a_backup_of_no_database_is_refused_and_makes_none(complaint, tmp_path):
    assert "no database" in complaint("backup", tmp_path / "backup")
    assert list(tmp_path.iterdir()) == []


def test_a_backup_into_a_missing_folder_gets_one_line(server, complaint, tmp_path):
    assert "Cannot back up" in complaint("backup", tmp_path / "missing" / "backup")


def test_restoring_never_overwrites_a_database(server, complaint, backup):
    acuity(server, TWO)
    before = server.every_row()
    assert "never overwrites" in complaint("restore", backup)
    assert server.every_row() == before


@pytest.mark.parametrize("contents", [None, b"", b"Bring snacks. " * 100])
def test_what_is_not_a_backup_is_refused_and_makes_no_database(complaint, tmp_path, contents):
    file = tmp_path / "notes"
    if contents is not None:
        file.write_bytes(contents)
    assert str(file) in complaint("restore", file)
    assert not (tmp_path / "gamenight.sqlite3").exists()


def test_a_backup_from_a_newer_release_is_refused(complaint, backup):
    with closing(sqlite3.connect(backup)) as db, db:
        db.execute("UPDATE alembic_version SET version_num = '9999'")
    assert "newer" in complaint("restore", backup)
