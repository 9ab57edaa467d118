"""What a host who does not play can see and do in each game: who is stuck, and more time."""

from server.games.kit.extra_time import MOST_EXTENSIONS
from tests.support.acuity import TILE, WRONG, OpenBoardHarness, StandardHarness
from tests.support.speed_painting import SpeedHarness


def struggles(game):
    """For each player, the seconds since their last headway, and their mistakes."""
    found = game.rules.struggles(game.state)
    return {one.player: ((game.now - one.since) / 1000, one.mistakes) for one in found}


def add_time(game):
    """Whether any could be added."""
    if event := game.rules.more_time(game.state):
        game._happen(event)
    return event is not None


def test_a_painter_makes_headway_only_with_more_right_squares_than_ever():
    game = SpeedHarness()
    game.wait(10)
    for player in ("ada", "ben"):
        game.do(player, "paint", row=0, column=0, number=3, color="blue")
    game.wait(20)
    game.do("ada", "paint", row=0, column=0, color=None)
    game.do("ada", "paint", row=0, column=0, color="blue")
    game.do("ben", "paint", row=0, column=1, number=1, color="yellow")
    game.do("cy", "paint", row=0, column=0, number=3)
    game.do("cy", "paint", row=0, column=1, color="red")
    game.wait(5)
    assert struggles(game) == {"ada": (25, 0), "ben": (5, 0), "cy": (35, 1)}
    game.do("cy", "paint", row=0, column=1, number=2)
    assert struggles(game)["cy"] == (35, 1)
    game.do("cy", "paint", row=0, column=1, number=None, color=None)
    assert struggles(game)["cy"] == (35, 0)


def test_only_those_who_are_painting_can_be_stuck_and_each_grid_starts_afresh():
    game = SpeedHarness(("ada", "ben", "cy", "di"), helps={"ada": ["head-start"]})
    game.wait(10)
    assert struggles(game) == {"ada": (10, 0)}
    game.wait(25)
    game.finish("ada")
    game.do("ben", "give_up")
    game.leave("cy")
    assert struggles(game) == {"di": (5, 0)}
    game.end_round()
    assert struggles(game) == {}
    game.do("ada", "next")
    assert struggles(game) == {"ada": (0, 0)}


def test_a_minute_more_moves_the_round_s_limit_and_its_closing_clock_for_one_grid():
    game = SpeedHarness(("ada", "ben", "cy", "di"), closing_s=30)
    assert add_time(game)
    assert game.view()["ends_in_ms"] == 660_000
    game.finish("ada", "ben")
    assert add_time(game)
    game.wait(149.999)
    assert (game.phase, game.view()["ends_in_ms"]) == ("painting", 1)
    game.wait(0.001)
    assert game.view()["review"]["ending"] == "time"
    assert not add_time(game)
    game.do("ada", "next")
    assert game.view()["ends_in_ms"] == 600_000


def test_more_time_has_a_limit_and_needs_a_clock_to_paint_against():
    game = SpeedHarness()
    assert [add_time(game) for _ in range(MOST_EXTENSIONS + 1)] == [True] * 5 + [False]
    assert not add_time(SpeedHarness(round_limit_s=0))
    assert not add_time(SpeedHarness(countdown_s=3))
    waiting = SpeedHarness()
    waiting.finish("ada")
    for player in ("ben", "cy"):
        waiting.drop(player)
    assert not add_time(waiting)


def test_in_acuity_headway_is_a_tile_and_a_mistake_is_a_woops():
    game = StandardHarness()
    game.miss("ben")
    game.win("ada", after_s=8)
    game.wait(2)
    assert struggles(game) == {"ada": (2, 0), "ben": (10, 1), "cy": (10, 0)}


def test_more_time_lengthens_a_challenge_by_half_a_minute():
    game = StandardHarness(variation="points")
    assert not add_time(game)
    game.do("ada", "challenge")
    assert [add_time(game) for _ in range(6)] == [True] * 5 + [False]
    game.wait(179)
    assert game.view()["challenge"]["ends_in_ms"] == 1000
    game.wait(1)
    assert game.each("score") == [1, 0, 0]


def test_on_an_open_board_headway_is_a_match():
    for variation in ("race", "cooperative"):
        game = OpenBoardHarness(variation, ("ada", "ben"), (TILE,) * 8)
        game.match("ada", [1], each_s=4)
        game.show("ben", 5 if variation == "race" else 2, WRONG)
        game.wait(3)
        assert struggles(game) == {"ada": (3, 0), "ben": (7, 1)}


def test_a_team_can_be_given_more_time_but_then_sets_no_record():
    for is_extended in (False, True):
        game = OpenBoardHarness("cooperative", ("ada", "ben"), (TILE,) * 34)
        assert not is_extended or add_time(game)
        assert game.view()["ends_in_ms"] == (360_000 if is_extended else 300_000)
        game.match("ada", range(1, 35))
        assert (game.result.attempt is None) == is_extended
    assert not add_time(OpenBoardHarness("solitaire", ("ada",), (TILE,) * 4))
