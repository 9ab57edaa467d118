"""The events that every game has in common."""

import pytest

from server.rooms.model.events import HostSteppedIn, LeftIdle, Paused, Resumed
from server.rooms.model.play import begin
from server.storage.people.players import Player
from tests.toy_game.rules import RULES, ClosestSettings

PLAYERS = Player("ada", "Ada"), Player("ben", "Ben"), Player("bot", "Bot", "easy")


@pytest.fixture
def play():
    """A game from outside the project, which knows none of these events."""
    opening = begin(RULES, ClosestSettings(countdown_s=0), 5, PLAYERS, 0)
    return opening.after((opening.deadline.event(), 0))


@pytest.mark.parametrize(
    ("event", "name"),
    [
        (Paused(), "paused"),
        (Resumed(), "resumed"),
        (HostSteppedIn(), "host-stepped-in"),
        (LeftIdle(), "left-idle"),
    ],
)
def test_each_is_stored_as_its_name(play, event, name):
    assert play.written(event) == {"type": name}
    assert play.read({"type": name}) == event


def test_a_game_that_is_left_idle_ends_at_once_even_if_it_was_paused(play):
    play = play.after((Paused(), 1000), (LeftIdle(), 9000))
    assert play.deadline.at <= 9000
    result = play.after((play.deadline.event(), 9000)).result
    assert [(one.rank, one.departure) for one in result.standings] == [(1, "left")] * 3
