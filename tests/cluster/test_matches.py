"""Several servers match people as one."""

from concurrent.futures import ThreadPoolExecutor

from tests.support.matches import ask, start_after
from tests.support.short_games import guests_of


def test_people_who_ask_two_servers_at_once_get_one_room_and_one_seat_each(pair):
    one, other = pair
    ada, ben = guests_of(one, "Ada", "Ben")
    with ThreadPoolExecutor() as tabs:
        (code,) = set(tabs.map(ask, [ada, ada.at(other), ben, ben.at(other)]))
    here = ada.join(code)
    ben.at(other).join(code)
    start_after(here, 4)
    assert here.each("id") == [ada.id, ben.id]
    assert ask(ada.at(other)) == code
