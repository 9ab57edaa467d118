"""A game that the server's records do not take says so, and does not blame how it was played."""

from tests.support.keen_player import finish_the_game
from tests.support.short_games import guests_of, seated


def test_a_whole_solitaire_in_a_private_room_is_off_the_records(person, server):
    (seat,) = seated(guests_of(server, "Ada"), variation="solitaire", pile=None)
    seat.do("set_audience", audience="players")
    seat.do("start")
    assert finish_the_game(seat, 2)["summary"]["record"] is None
    ada = person("Ada", "phone")
    ada.sits_at(seat)
    ada.sees("This game does not count for the server’s public records.")
