"""What `gamenight` says about itself."""

import tomllib
from pathlib import Path

import pytest


def test_the_version_is_the_projects(gamenight):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    done = gamenight("--version")
    assert (done.exit_code, done.output) == (0, f"gamenight {project['project']['version']}\n")


@pytest.mark.parametrize(
    ("command", "says"),
    [([], "Speed Painting and Acuity"), (["serve"], "Serve the games"), (["ratings"], "rebuild")],
)
def test_help_is_given(gamenight, command, says):
    done = gamenight(*command, "--help")
    assert done.exit_code == 0
    assert says in done.output
