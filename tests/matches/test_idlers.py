"""Nobody in a match waits long for someone who has walked off, and walking off is a loss."""

import pytest

from tests.support.matches import ask, find, playing
from tests.support.playing import fill_grid, vanish

pytestmark = pytest.mark.sqlite_only


def idlers(view):
    return {one["player"] for one in view["policy"]["idlers"]}


def announce(seat):
    seat.wait(10)
    fill_grid(seat)
    seat.do("announce", round=seat.view["round"])


def assert_won_by_default(winner, *losers):
    view = winner.catch_up()
    assert (view["phase"], view["unrated"]) == ("finished", None)
    assert winner.entry()["rating"]["after"] > winner.entry()["rating"]["before"]
    for loser in losers:
        assert (winner.entry(loser)["rank"], winner.entry(loser)["departure"]) == (2, "left")


def test_three_idlers_are_warned_and_then_lose_to_the_one_who_painted(server):
    ada, *others = playing(server, "Ada", "Ben", "Cy", "Di", game="speed-painting")
    announce(ada)
    assert idlers(ada.wait(34.9)) == set()
    assert idlers(ada.wait(0.1)) == {one.id for one in others}
    ada.wait(15)
    assert_won_by_default(ada, *others)


def test_a_thinker_who_keeps_nobody_waiting_is_let_be_and_a_review_ends_by_itself(server):
    ada, _ = playing(server, "Ada", "Ben", game="speed-painting")
    assert idlers(ada.wait(100)) == set()
    announce(ada)
    assert (ada.view["phase"], ada.view["ends_in_ms"]) == ("review", 20_000)
    assert idlers(ada.view) == set()
    assert ada.wait(20)["round"] == 2


def test_an_idler_makes_only_one_tile_last_unless_they_say_that_they_are_there(server):
    ada, ben, cy = playing(server, "Ada", "Ben", "Cy")
    ada.wait(1)
    find(ada)
    assert idlers(ada.wait(32)) == set()
    find(ada)
    assert idlers(ada.view) == {ben.id, cy.id}
    cy.do("still_here")
    ada.wait(15)
    assert ada.each("left") == [False, True, False]
    assert ben.rejoin().entry()["left"]
    assert ask(ben.guest) != ben.code == ask(cy.guest)


def test_closing_the_tab_while_ahead_is_a_loss(server):
    ada, ben = playing(server, "Ada", "Ben")
    ada.wait(1)
    find(ben)
    vanish(ben, ada)
    ada.wait(31 + 15)
    assert_won_by_default(ada, ben)


def test_a_game_that_everyone_has_left_open_ends_with_no_winner(server):
    ada, ben = playing(server, "Ada", "Ben", game="speed-painting")
    assert idlers(ada.wait(120)) == {ada.id, ben.id}
    assert ada.wait(15)["unrated"]["reason"] == "everyone-left"
