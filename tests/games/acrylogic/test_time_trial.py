import pytest

from server.games.acrylogic.speed_painting import time_trial
from tests.support.speed_painting import FIRST, SpeedHarness


@pytest.fixture
def trial():
    return SpeedHarness(["ada"], (FIRST,), time_trial=True)


def result(trial):
    return trial.rules.result(trial.state)


def test_a_right_grid_ends_it_with_its_time(trial):
    trial.wait(42)
    assert trial.view("ada")["running_ms"] == 42_000
    trial.finish("ada")
    assert (trial.phase, result(trial).time) == ("finished", 42_000)
    assert trial.view()["review"]["ending"] == "solved"


def test_a_wrong_announcement_says_only_that_and_adds_thirty_seconds(trial):
    trial.wait(20)
    trial.fill("ada", errors=1)
    before = trial.view("ada")
    trial.do("ada", "announce")
    assert trial.view("ada") == before | {"wrong_announcements": 1, "running_ms": 50_000}
    trial.finish("ada")
    assert result(trial).time == 50_000


def test_the_same_wrong_grid_costs_only_once(trial):
    trial.finish("ada", errors=1)
    assert trial.refused("ada", "announce") == "already-wrong"
    assert trial.view("ada")["running_ms"] == 30_000


def test_a_penalty_does_not_pass_a_script_off_as_a_person(trial):
    trial.finish("ada", errors=1)
    trial.finish("ada")
    assert (result(trial).time, result(trial).standings[0].too_fast) == (30_000, True)


def test_time_runs_out_on_endless_wrong_announcements(trial, monkeypatch):
    monkeypatch.setattr(time_trial, "MOST_WRONG_ANNOUNCEMENTS", 2)
    trial.finish("ada", errors=1)
    assert trial.phase == "painting"
    trial.finish("ada", errors=2)
    assert (trial.phase, trial.view()["review"]["ending"]) == ("finished", "time")


@pytest.mark.parametrize("ending", ["gave-up", "time"])
def test_one_that_is_not_solved_has_no_time(trial, ending):
    if ending == "gave-up":
        trial.do("ada", "give_up")
    else:
        trial.wait(600)
    assert (trial.view()["review"]["ending"], result(trial).time) == (ending, None)


def test_several_grids_add_up():
    trial = SpeedHarness(["ada"], time_trial=True)
    trial.wait(10)
    trial.finish("ada")
    trial.wait(100)
    trial.do("ada", "ready")
    trial.wait(20)
    trial.finish("ada")
    assert result(trial).time == 30_000


def test_one_alone_scores_no_points(trial):
    trial.finish("ada")
    assert result(trial).standings[0].score == 0
