import os

import pytest
from typer.testing import CliRunner

from server.cli import app


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path / 'gamenight.sqlite3'}"


@pytest.fixture
def gamenight(database_url, monkeypatch):
    """Runs a command on the test's database, whatever the developer's shell has set."""
    for name in [name for name in os.environ if name.startswith("GAMENIGHT_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("GAMENIGHT_DATABASE_URL", database_url)

    def run(*arguments):
        return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)

    return run


@pytest.fixture
def complaint(gamenight):
    """The one line that a command prints as it gives up."""

    def run(*arguments):
        done = gamenight(*arguments)
        assert (done.exit_code, done.stdout, done.stderr.count("\n")) == (1, "", 1), done.output
        return done.stderr

    return run
