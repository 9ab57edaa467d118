"""What holds on one server holds across several."""

import pytest
from websockets.exceptions import ConnectionClosed

from server.limits import DEFAULT_LIMITS
from tests.support.playing import TWO, acuity, turned_away, win_tile


def test_open_rooms_limits_and_sign_outs_hold_across_servers(processes, database_url):
    one, other = (server.site for server in processes(database_url))
    (ada,) = one.seat_players("acuity", ["Ada"], start=False)
    ada.do("set_door", listed=True)
    assert ada.code in other.http.get("/").text

    ben = other.guest("Ben")
    for number in range(DEFAULT_LIMITS.sockets_a_player):
        ben.at((one, other)[number % 2]).join(ada.code)
    assert turned_away(ben, ada.code) == "too-many-sockets"

    guess = {"name": "Ada", "password": "a wrong guess"}
    answers = [site.http.post("/sign-in", data=guess).status_code for site in (one, other) * 6]
    assert answers == [422] * 10 + [429] * 2

    other.http.post("/sign-out", headers=ada.guest.headers)
    with pytest.raises(ConnectionClosed, match="1012"):
        ada.answer()
    assert turned_away(ada.guest, ada.code) == "unauthenticated"


def test_limits_are_still_counted_and_rooms_here_play_on_while_redis_is_away(pair, redis):
    owner, _ = pair
    redis.stop()
    ada, _ = acuity(owner, TWO)
    win_tile(ada)
    assert ada.each("score") == [1, 0]
    guess = {"name": "Ada", "password": "a wrong guess"}
    answers = [owner.http.post("/sign-in", data=guess).status_code for _ in range(11)]
    assert answers == [422] * 10 + [429]
