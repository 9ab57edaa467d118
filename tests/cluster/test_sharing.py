"""What holds on one server holds across several."""

import signal

import psycopg
import pytest
from websockets.exceptions import ConnectionClosed

from server.limits import DEFAULT_LIMITS
from tests.support.playing import TWO, acuity, turned_away, win_tile
from tests.support.waiting import eventually


def until_servers_know_each_other(database_url):
    """Each learns of the others as it renews its leases."""
    with psycopg.connect(database_url, autocommit=True) as db:
        newest = db.execute("SELECT max(expires_at) FROM servers").fetchone()
        eventually(lambda: db.execute("SELECT min(expires_at) FROM servers").fetchone() > newest)


def test_open_rooms_limits_and_sign_outs_hold_across_servers(processes, database_url):
    one, other = (server.site for server in processes(database_url))
    (ada,) = one.seat_players("acuity", ["Ada"], start=False)
    ada.do("set_door", listed=True)
    assert ada.code in other.http.get("/").text

    until_servers_know_each_other(database_url)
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


def test_a_server_stops_cleanly_while_its_sockets_wait_for_redis(pair, redis, caplog):
    owner, other = pair
    ada, _ = acuity(owner, TWO)
    guest = other.guest("Cy")
    redis.process.send_signal(signal.SIGSTOP)
    other.socket(ada.code, guest.headers)
    eventually(lambda: other.app.state.site.rates._sockets)
    other.stop()
    assert "timeout graceful shutdown exceeded" not in caplog.text
    redis.process.send_signal(signal.SIGCONT)
