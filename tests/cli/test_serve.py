"""`gamenight serve`, as a real process started from another folder, and as it gives up."""

import os
import re
import socket
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from tests.support.clients import Site
from tests.support.playing import fill_grid

SERVE = [Path(sys.executable).with_name("gamenight"), "serve"]
DATABASE = "sqlite:///night.sqlite3"


def environment(**options):
    """With a port and a database of its own, whatever the developer's shell has set."""
    inherited = {name: text for name, text in os.environ.items() if "GAMENIGHT_" not in name}
    options = {"port": "0", "database_url": DATABASE, **options}
    return inherited | {f"GAMENIGHT_{name.upper()}": text for name, text in options.items()}


@contextmanager
def serving_until_killed(folder):
    with subprocess.Popen(
        [*SERVE, "--port", "0"], cwd=folder, env=environment(), stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            with closing(Site(re.search(r"http://\S+", process.stdout.readline())[0])) as site:
                yield site
                process.kill()  # While the sockets are still open, as in a real crash.
        finally:
            process.kill()


def test_results_and_rankings_outlive_a_killed_server(tmp_path):
    with serving_until_killed(tmp_path) as site:
        assert "Speed Painting" in site.http.get("/").text
        ada, ben = site.seat_players("speed-painting", ("Ada", "Ben"), grids="3x3:1")
        fill_grid(ada, errors=2)  # A correct grid at this speed would be left out of the ratings.
        ada.do("announce", round=1)
        ada.do("next")

    with serving_until_killed(tmp_path) as site:
        ada.guest.site = site
        assert [(one["rank"], one["score"]) for one in ada.guest.results()] == [(2, -1)]
        rankings = site.http.get("/api/v1/rankings/speed-painting").json()["rankings"]
        assert [(one["id"], one["games"]) for one in rankings] == [(ben.id, 1), (ada.id, 1)]
        assert ada.rejoin().view["phase"] == "finished"


def test_a_second_server_or_a_restore_on_the_same_file_is_refused(tmp_path, complaint):
    (tmp_path / "alias").symlink_to(tmp_path / "night.sqlite3")
    same_file = "--database-url", f"sqlite:///{tmp_path / 'alias'}"
    with serving_until_killed(tmp_path) as site:
        assert "already using" in complaint("serve", "--port", 0, *same_file)
        assert "already using" in complaint("restore", tmp_path / "backup", *same_file)
        assert site.http.get("/healthz").status_code == 200


def test_a_port_in_use_gets_one_line(complaint):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port}" in complaint("serve", "--port", port)


@pytest.mark.parametrize(
    "url",
    [
        "nonsense",
        "mysql://127.0.0.1/games",
        "sqlite:///notes.txt",
        "sqlite:///.",
        "sqlite:///notes.txt/db",  # A folder that not even root can write to.
    ],
)
def test_a_bad_database_url_gets_one_line(tmp_path, monkeypatch, complaint, url):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.txt").write_text("Bring snacks. " * 100)
    assert "database" in complaint("serve", "--port", 0, "--database-url", url)
