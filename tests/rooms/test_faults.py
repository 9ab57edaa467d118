"""A full disk, a bug, a broken journal or a rude client harms as little as it can."""

import socket
from contextlib import contextmanager
from datetime import timedelta

import pytest
from sqlalchemy import Engine, event
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from server.rooms.model.play import Play
from server.web.socket.websocket_protocol import MAX_UNSENT_BYTES
from tests.support.answers import right_matches
from tests.support.playing import TWO, acuity, turned_away, win_tile


@pytest.fixture
def limit_disk(server):
    """SQLite reports a file that may not grow just as it reports a full disk."""
    connections = []

    def remember(driver, _):
        connections.append(driver)

    def limit(*, pages):
        for driver in connections:
            driver.execute(f"PRAGMA max_page_count = {pages}")

    server.stop()
    event.listen(Engine, "connect", remember)
    server.start()
    yield limit
    event.remove(Engine, "connect", remember)


@pytest.mark.sqlite_only
def test_a_full_disk_acknowledges_only_what_is_stored_and_play_goes_on_afterwards(
    server, limit_disk, caplog
):
    ada, ben = server.seat_players("relax-painting", TWO)
    square = {"round": 1, "row": 0, "column": 0}
    limit_disk(pages=1)  # Which it rounds up to the pages that there are.
    for stroke in range(500):
        answer = ada.ask("paint", **square, number=stroke % 3 + 1)
        if answer["type"] == "refused":
            break
    assert answer["reason"] == "storage-unavailable"
    assert "disk is full" in caplog.text
    assert ben.fetch()["squares"][0][0]["number"] == (stroke - 1) % 3 + 1
    limit_disk(pages=1_000_000)
    assert server.sql("SELECT count(*) FROM journal WHERE event LIKE '%painted%'") == [(stroke,)]
    ada.do("paint", **square, color="red")
    before = ben.catch_up()
    server.restart()
    assert ben.rejoin().view == before


def test_a_stored_command_is_still_ok_when_resent_while_nothing_can_be_stored(server):
    server.limit(lock_wait=timedelta(milliseconds=20))
    ada, _ = acuity(server, TWO)
    ada.post("challenge", id="once", tile_number=1)
    ada.answer()
    with server.locked_database():
        ada.wait(30)
        ada.post("challenge", id="once", tile_number=1)
        assert ada.answer() == {"type": "ok", "id": "once"}


def test_a_caller_loses_no_time_while_the_database_is_locked(server):
    server.limit(lock_wait=timedelta(milliseconds=20))
    ada, _ = acuity(server, TWO)
    show = {"tile_number": 1, **right_matches(ada.catch_up())[0]}
    ada.do("call", tile_number=1)
    with server.locked_database():
        for _ in range(8):
            assert ada.refused("show", **show) == "storage-unavailable"
            server.clock.advance(1)
    ada.do("show", **show)
    assert ada.each("score") == [1, 0]


def test_someone_who_arrives_while_the_database_is_locked_is_seated_afterwards(server):
    server.limit(lock_wait=timedelta(milliseconds=20))
    (ada,) = acuity(server, ["Ada"], start=False)
    guest = server.guest("Ben")
    with server.locked_database():
        ben = guest.join(ada.code)
        assert ben.each("name") == ["Ada"]
    ben.wait(1)
    assert ben.each("name") == ["Ada", "Ben"]


def break_rules(monkeypatch, seat):
    """Any event in this player's game now meets a bug."""
    after = Play.after

    def buggy(play, *happenings):
        if seat.id in play.seats.players:
            raise ZeroDivisionError
        return after(play, *happenings)

    monkeypatch.setattr(Play, "after", buggy)


def test_a_bug_in_a_move_refuses_that_move_alone(server, monkeypatch, caplog):
    ada, _ = acuity(server, TWO)
    with monkeypatch.context() as patch:
        break_rules(patch, ada)
        assert ada.refused("call", tile_number=1) == "server-error"
    assert ada.code in caplog.text
    ada.do("call", tile_number=1)
    caplog.clear()


def test_a_bug_in_a_deadline_closes_that_room_alone_and_it_comes_back(server, monkeypatch, caplog):
    (ada, _), (cy, _) = acuity(server, TWO), acuity(server, ("Cy", "Di"))
    for seat in (ada, cy):
        seat.do("challenge", tile_number=1)
    with monkeypatch.context() as patch:
        break_rules(patch, ada)
        assert cy.wait(30)["players"][0]["score"] == 1
        with pytest.raises(ConnectionClosed, match="1012"):
            ada.answer()
    assert ada.rejoin().wait(30)["players"][0]["score"] == 1
    caplog.clear()


@pytest.mark.sqlite_only
@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE journal SET event = '{' WHERE room_code = :code",
        """UPDATE journal SET event = '{"type": "unheard-of"}' WHERE room_code = :code""",
        "UPDATE games SET deal = '[]' WHERE room_code = :code",
        "UPDATE rooms SET game = 'chess' WHERE code = :code",
    ],
)
def test_an_unreadable_room_stops_neither_start_up_nor_another_room(server, caplog, damage):
    # Rooms come back in the order of their codes, so the broken one is met first.
    broken, whole = sorted((acuity(server, TWO)[0] for _ in range(2)), key=lambda seat: seat.code)
    server.stop()
    server.sql(damage, code=broken.code)
    server.start()
    server.until_rooms(1)
    assert turned_away(broken.guest, broken.code) == "room-broken"
    assert broken.code in caplog.text
    win_tile(whole.rejoin())
    assert whole.fetch()["players"][0]["score"] == 1
    caplog.clear()


@contextmanager
def deaf_player(server, code):
    """Small buffers at both ends, so that the server soon cannot send any more."""
    server.listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    line.connect(("127.0.0.1", server.port))
    url = f"ws://127.0.0.1:{server.port}/api/v1/rooms/{code}/socket"
    headers = server.guest("Deaf").headers
    with connect(url, sock=line, additional_headers=headers, max_queue=1, close_timeout=0) as deaf:
        deaf.recv(20)
        yield


def broadcast_plenty(host, times):
    """About 40 kB each time."""
    for turn in range(times):
        helps = {f"{turn:016}{n:016}": [] for n in range(200)}
        host.guest.site.clock.advance(1)  # Or the host would be sending too much too fast.
        host.do("line_up", games=[{"game": "acuity", "settings": {"helps": helps}}] * 5)


def test_a_client_that_never_reads_is_dropped_and_holds_up_nothing(server, caplog):
    (ada,) = acuity(server, ["Ada"], start=False)
    with deaf_player(server, ada.code):
        broadcast_plenty(ada, times=MAX_UNSENT_BYTES // 30_000 + 10)
        ada.wait(1.5)
        assert ada.each("connected") == [True, False]
        server.restart()
    assert ada.rejoin().view["lineup"] == ada.view["lineup"]
    caplog.clear()
