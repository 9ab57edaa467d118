"""What follows from the host's choices: the deal, the seats, the first flip, and ratings."""

from typing import get_args

import pytest

from server.errors import Refusal
from server.games.acuity.game import ACUITY
from server.games.acuity.helps import Help
from server.games.acuity.tiles import DECK, orientations
from tests.support.acuity import RIGHT, TILE, StandardHarness
from tests.support.rules import GameHarness


@pytest.mark.parametrize(
    ("variation", "board", "rows", "columns"),
    [
        ("solitaire", "6x6", 6, 6),
        ("solitaire", "5x5", 5, 5),
        ("solitaire", "4x6", 4, 6),
        ("advanced-solitaire", "6x6", 2, 2),
    ],
)
def test_the_board_and_the_pile_share_the_whole_deck(variation, board, rows, columns):
    (layout,) = GameHarness(ACUITY, ["ada"], variation=variation, board=board).deal
    assert [len(row) for row in layout.board] == [columns] * rows
    tiles = [*(tile for row in layout.board for tile in row), *layout.pile]
    assert sorted(min(orientations(tile)) for tile in tiles) == list(DECK)


@pytest.mark.parametrize(
    ("settings", "fewest", "most"),
    [
        ({"variation": "standard"}, 2, 50),
        ({"variation": "points"}, 2, 50),
        ({"variation": "race"}, 2, 8),
        ({"variation": "race", "pile": 3}, 2, 3),
        ({"variation": "solitaire"}, 1, 1),
        ({"variation": "cooperative"}, 2, 50),
        ({"variation": "advanced-solitaire"}, 1, 1),
    ],
)
def test_each_variation_has_its_own_number_of_seats(settings, fewest, most):
    chosen = ACUITY.read_settings(settings)
    assert ACUITY.rules(chosen).seats(chosen) == range(fewest, most + 1)


@pytest.mark.parametrize(
    "settings",
    [
        {"pile": 35},
        {"variation": "race", "pile": 1},
        {"variation": "solitaire", "rounds": 2},
        {"helps": {"ada": ["natural-only", "turning-only"]}},
        {"helps": {"ada": ["telepathy"]}},
    ],
)
def test_what_cannot_be_played_is_refused(settings):
    with pytest.raises(Refusal) as caught:
        ACUITY.read_settings(settings)
    assert caught.value.reason == "bad-setting"


def test_the_youngest_flips_first_in_each_round():
    hunt = StandardHarness(tiles=[TILE, TILE], rounds=2, youngest="cy", flipped=False)
    assert hunt.refused("ada", "flip") == "not-flipper"
    hunt.do("cy", "flip")
    hunt.win("ben")
    hunt.claim("ben", RIGHT)
    assert (hunt.view()["round"], hunt.view()["flipper"]) == (2, "cy")


def test_the_host_flips_first_when_the_youngest_has_left():
    hunt = StandardHarness(youngest="cy", flipped=False)
    hunt.leave("cy")
    assert hunt.view()["flipper"] == "ada"


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"variation": "points"}, None),
        ({"variation": "race"}, None),
        ({"variation": "race", "challenge_s": 29}, "short-clock"),
        ({"variation": "race", "helps": {"ben": ["natural-only"]}}, "help-on"),
        ({"variation": "solitaire"}, "no-rivals"),
        ({"variation": "cooperative"}, "no-rivals"),
        ({"variation": "advanced-solitaire"}, "no-rivals"),
        ({"youngest": "cy"}, None),
        ({"helps": {"cy": [], "gone": ["snatch"]}}, None),
        *[({"helps": {"cy": [one]}}, "help-on") for one in get_args(Help)],
    ],
)
def test_only_a_game_between_rivals_with_no_help_in_play_is_rated(settings, reason):
    assert GameHarness(ACUITY, **settings).unrated == reason
