"""What each game measures for the night's awards."""

from server.games.acrylogic.games import SPEED_PAINTING
from server.games.acuity.game import ACUITY
from server.i18n.catalog import language
from tests.support.acuity import (
    CENTER,
    CENTER_TILE,
    TILE,
    TURNING,
    TURNING_TILE,
    UNMATCHABLE,
    WRONG,
    OpenBoardHarness,
    StandardHarness,
)
from tests.support.speed_painting import FIRST, SpeedHarness


def feats_of(game, table):
    assert table.result
    measured = {feat.name: dict(feat.measure(table.state)) for feat in game.feats}
    return {name: figures for name, figures in measured.items() if figures}


def test_speed_painting():
    table = SpeedHarness(puzzles=(FIRST,) * 4, penalty="per-error")
    table.wait(20)
    table.finish("ben")
    table.wait(0.25)
    table.finish("cy", errors=1)
    for took in (75.44, 30, 40):
        table.do("ada", "next")
        table.wait(took)
        table.fill("ben", errors=2)
        table.finish("ada")
        table.wait(5)
        table.finish("cy")
    table.do("ada", "next")
    assert feats_of(SPEED_PAINTING, table) == {
        "fastest-grid": {"ben": 200, "ada": 300, "cy": 350},
        "flawless-grids": {"ben": 1, "ada": 3, "cy": 3},
        "from-behind": {"ada": 2},
        "close-announcement": {"ben": 3, "cy": 3},
        "flawless-run": {"ben": 1, "ada": 3, "cy": 3},
        "first-announcements": {"ben": 1, "ada": 3},
        "right-squares": {"ben": 9, "ada": 27, "cy": 35},
        "rounds-seen-through": {"ben": 3},
    }
    time = SPEED_PAINTING.feats[0].detail(754)
    assert language().text(time).split()[-4:] == ["1", "min", "15.4", "s."]


def test_acuitys_standard_game():
    table = StandardHarness(tiles=(*[TILE] * 3, UNMATCHABLE, CENTER_TILE, TILE, TURNING_TILE))
    table.win("ben", "ben", after_s=2)
    for _ in range(2):
        table.do("ada", "challenge")
        table.wait(table.settings.challenge_s)
        table.flip()
    table.wait(1.26)
    table.claim("ada", CENTER)
    table.flip()
    table.miss("ben")
    table.win("cy", after_s=3)
    table.wait(4)
    table.do("ada", "call")
    table.wait(0.035)
    table.do("cy", "call")
    table.do("ada", "show", **TURNING)
    assert feats_of(ACUITY, table) == {
        "quickest-call": {"ben": 20, "ada": 13, "cy": 30},
        "bluff": {"ada": 1},
        "matches": {"ben": 2, "ada": 2, "cy": 1},
        "turns": {"ada": 1},
        "corners": {"ada": 1},
        "from-behind": {"ada": 2},
        "tile-run": {"ben": 2, "ada": 3, "cy": 1},
        "close-call": {"ada": 4, "cy": 4},
        "challenges": {"ada": 2},
        "no-woops": {"ada": 2, "cy": 1},
    }


def test_outlasting_a_leader_who_walks_out_is_no_comeback():
    table = StandardHarness(("ada", "ben"))
    table.win("ben", "ben", "ada", "ada")
    table.leave("ben")
    assert "from-behind" not in feats_of(ACUITY, table)


def test_a_team_is_praised_for_its_matches_and_a_script_in_it_is_found_out():
    table = OpenBoardHarness("cooperative", ("ada", "ben"), [TILE] * 7)
    table.match("ada", range(1, 7), each_s=0.1)
    table.show("ben", 7, WRONG)
    table.match("ben", [7], each_s=11)
    found = {"ada": 6, "ben": 1}
    assert feats_of(ACUITY, table) == {
        "team-matches": found,
        "matches": found,
        "no-woops": {"ada": 6},
    }
    assert table.too_fast == ["ada"]
