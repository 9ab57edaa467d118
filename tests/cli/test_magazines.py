import json

import pytest
from typer.testing import CliRunner

from server.cli import app
from server.games.acrylogic.grid import Grid
from server.magazines.file_format import write_magazine
from tests.games.acrylogic.sample_grids import FRIDAY, FRIDAY_TEXT, SIX_GREENS


def run(*arguments):
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


@pytest.fixture
def solve(tmp_path):
    def solve(text, *options):
        file = tmp_path / "magazine.txt"
        file.write_text(text, encoding="utf-8")
        return run("solve", str(file), *options)

    return solve


def assert_refused(result, reason):
    assert (result.exit_code, result.stdout) == (2, "")
    [line] = result.stderr.splitlines()
    assert reason in line


def test_solve_prints_the_level_and_the_solution(solve):
    result = solve(FRIDAY_TEXT)
    assert result.exit_code == 0
    assert result.stdout.startswith("Grid 1 (line 1) has one solution. Level: ")
    assert "  3 blue     1 yellow   1 blue\n" in result.stdout


def test_solve_reports_every_grid_and_fails_if_one_is_unsound(solve):
    result = solve(write_magazine(None, [SIX_GREENS, Grid(3, ()), FRIDAY]), "--json")
    none, several, one = json.loads(result.stdout)
    assert result.exit_code == 1
    assert (none, several) == ({"solutions": 0, "level": None}, {"solutions": 2, "level": None})
    assert (one["solutions"], one["solution"][2][1]) == (1, {"number": 2, "color": "red"})


def test_solve_refuses_what_it_cannot_read(solve, tmp_path):
    assert_refused(solve(FRIDAY_TEXT.replace("green", "grene")), "Line 1, column 25")
    assert_refused(run("solve", str(tmp_path / "missing.txt")), "missing.txt")
    assert_refused(run("solve", str(tmp_path)), tmp_path.name)


def test_a_new_magazine_solves_at_the_level_asked_for(solve):
    printed = run("magazine", "--grids", "3x3:2,4x4:1", "--level", "Medium", "--seed", "1")
    found = json.loads(solve(printed.stdout, "--json").stdout)
    assert [len(grid["solution"]) for grid in found] == [3, 3, 4]
    assert {grid["level"] for grid in found} == {"medium"}


def test_the_seed_decides_the_grids():
    first, again, other = (run("magazine", "--grids", "3x3:2", "--seed", s).stdout for s in "001")
    assert first == again != other


def test_magazine_says_why_it_cannot():
    assert_refused(run("magazine", "--grids", "6x6:1"), "no 6×6 grid")
    assert_refused(run("magazine", "--level", "fiendish"), "beginner, easy, medium")
