"""A night hosted from Windows, with players on real sockets.

`.ci/windows/run` runs this file, whose name keeps it out of an ordinary run of pytest.
"""

import re
import socket
import struct

import pytest

from tests.support.keen_player import commands
from tests.support.playing import TWO, acuity, fill_grid
from tests.windows.laptop import laptop_with_the_wheel

DROPPED_CONNECTIONS = 200
RESET_ON_CLOSING = struct.pack("ii", 1, 0)


@pytest.fixture(scope="module")
def laptop():
    with laptop_with_the_wheel() as ready:
        yield ready


def play_speed_painting(server):
    """A worker process makes the magazine. Ada's errors keep her from being taken for a script."""
    ada, ben = server.seat_players("speed-painting", TWO, grids="3x3:2")
    for number in (1, 2):
        ada.until(lambda view, n=number: (view["phase"], view.get("round")) == ("painting", n))
        fill_grid(ada, errors=2)
        ada.do("announce", round=number)
        ada.do("next")
    ben.until(lambda view: view["phase"] == "finished")
    assert ben.each("score") == [-2, 0]
    return ada


def win_tile(seat, number):
    """With a match or by a Challenge, which the server's own clock then has to end."""
    seat.until(lambda view: (view["phase"], view.get("tile_number")) == ("looking", number))
    for kind, fields in commands(seat.view):
        seat.do(kind, **fields)
    seat.until(lambda _: seat.entry()["score"] == number)


def test_both_games_are_played_and_outlast_a_crash_ctrl_c_and_a_restore(laptop):
    with laptop.serving("night.sqlite3") as server:
        painter = play_speed_painting(server).guest
        hunter, rival = acuity(server, ("Zoë Łoś", "Cy"), pile=3, challenge_s=1)
        win_tile(hunter, 1)
        server.kill()

    with laptop.serving("night.sqlite3") as server:
        hunter, rival = (seat.guest.at(server).join(seat.code) for seat in (hunter, rival))
        for number in (2, 3):
            win_tile(hunter, number)
        rival.until(lambda view: view["phase"] == "finished")
        play_speed_painting(server)  # So that Ctrl+C finds a worker too.

        night = laptop.database("night.sqlite3")
        laptop.gamenight("backup", "Sauvegardé Ł.sqlite3", *night)
        assert "Zoë" in laptop.gamenight("players", "list", *night)
        assert "right already" in laptop.gamenight("ratings", "rebuild", *night)
        assert server.press_ctrl_c() == (0, [])
        assert not (laptop.folder / "night.sqlite3-wal").exists()

    laptop.gamenight("restore", "Sauvegardé Ł.sqlite3", *laptop.database("restored.sqlite3"))
    with laptop.serving("restored.sqlite3") as server:
        results = [one.at(server).results() for one in (painter, hunter.guest)]
        assert [(one["rank"], one["score"]) for (one,) in results] == [(2, -2), (1, 3)]


def test_it_goes_on_listening_when_connections_drop(laptop):
    with laptop.serving("drops.sqlite3") as server:
        ada, _ = acuity(server, TWO, pile=1, challenge_s=1)
        address = server.http.base_url.host, server.http.base_url.port
        for number in range(DROPPED_CONNECTIONS):
            with socket.create_connection(address) as dropped:
                dropped.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, RESET_ON_CLOSING)
                dropped.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n"[: number % 40])
        ada.socket.socket.shutdown(socket.SHUT_RDWR)
        win_tile(ada.rejoin(), 1)
        assert server.press_ctrl_c() == (0, [])


def test_a_file_is_served_and_a_name_that_windows_forbids_is_not_found(laptop):
    with laptop.serving("types.sqlite3") as server:
        sheet = re.search(r'"(/static/[^"]+\.css)"', server.http.get("/").text)[1]
        assert server.http.get(sheet).headers["content-type"] == "text/css; charset=utf-8"
        for impossible_name in ("*", '"', "|"):
            assert server.http.get(sheet + impossible_name).status_code == 404


def test_a_worker_has_the_lowest_priority(laptop):
    script = (
        "import ctypes, server.priority; server.priority.run_only_when_idle();"
        "print(ctypes.windll.kernel32.GetThreadPriority(ctypes.c_void_p(-2)))"
    )
    assert laptop.python("-c", script).strip() == "-15"


def test_a_magazine_that_was_printed_to_a_file_can_be_solved(laptop):
    printed = laptop.gamenight("magazine", "--grids", "3x3:1")
    (laptop.folder / "Été.txt").write_text(printed, "cp1252", newline="\r\n")
    assert "Level:" in laptop.gamenight("solve", "Été.txt")
