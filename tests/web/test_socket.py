"""The socket's greeting, and frames that it must turn down without closing."""

import json

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from tests.support.playing import acuity


def command(kind, **fields):
    return json.dumps({"id": "x", "type": kind, **fields})


MALFORMED = [
    ("", "bad-frame"),
    ("{", "bad-frame"),
    ("[]", "bad-frame"),
    ("null", "bad-frame"),
    (b'{"id": "x", "type": "leave"}', "bad-frame"),
    ("[" * 20_000 + "]" * 20_000, "bad-frame"),
    (command("call", tile_number=float("nan")), "bad-frame"),
    (command("\ud800"), "bad-frame"),
    ('{"type": "leave"}', "bad-command"),
    (command("leave", id=7), "bad-command"),
    (command("leave", id="x" * 65), "bad-command"),
    (command("leave", id="\0"), "bad-command"),
]
AT_ACUITY = [
    ('{"id": "x"}', "bad-command"),
    (command(["call"]), "bad-command"),
    (command("dance"), "unknown-command"),
    (command("announce", round=1), "unknown-command"),
    (command("call"), "bad-command"),
    (command("call", tile_number="1"), "bad-command"),
    (command("call", tile_number=True), "bad-command"),
    (command("call", tile_number=10**30), "bad-command"),
    (command("call", tile_number=1, reaction_ms=-1), "bad-command"),
    (command("call", tile_number=1, game_number="1"), "bad-command"),
    (command("call", tile_number=1, game_number=2**63), "wrong-game-number"),
    (command("call", tile_number=2**63), "wrong-tile"),
    (command("flip", tile_number=1), "wrong-phase"),
    (command("show", tile_number=1, row=0, column=1), "not-called"),
    (command("show", tile_number=1, row=0, column=1, turn={}), "bad-command"),
    (command("start"), "not-host"),
]
AT_SPEED_PAINTING = [
    (command("paint", round=1, row=3, column=0, number=1), "out-of-range"),
    (command("paint", round=1, row=-1, column=0, number=1), "out-of-range"),
    (command("paint", round=1, row=0, column=0, number=2**63), "out-of-range"),
    (command("paint", round=1, row=0, column=0, number=1, color="white"), "out-of-range"),
    (command("paint", round=1, row=0, column=0, color="green"), "bad-command"),
    (command("paint", round=1, row=0.5, column=0), "bad-command"),
    (command("paint", round=2, row=0, column=0, number=1), "wrong-round"),
    (command("pencil", round=1, row=0, column=0, numbers=[1] * 1000), "bad-command"),
    (command("announce", round=1), "incomplete"),
    (command("ready"), "wrong-phase"),
    (command("next"), "not-host"),
]
IN_THE_LOBBY = [
    (command("call", tile_number=1), "wrong-phase"),
    (command("add_bot", strength="perfect"), "bad-command"),
    (command("remove", player="\0"), "unknown-player"),
    (command("configure", game="chess"), "unknown-game"),
    (command("configure", settings=[]), "bad-command"),
    (command("configure", settings={"pile": 2**63}), "bad-setting"),
    (command("configure", settings={"\0": 1}), "bad-setting"),
]


def cases(table):
    return pytest.mark.parametrize(("frame", "reason"), table, ids=lambda part: ascii(part[:70]))


@pytest.fixture(scope="module")
def hunter(site):
    return acuity(site)[1]


@pytest.fixture(scope="module")
def painter(site):
    return site.seat_players("speed-painting", grids="3x3:1")[1]


@pytest.fixture(scope="module")
def host(site):
    return acuity(site, start=False)[0]


def harmless_refusal(seat, frame):
    """The id and reason in the answer, once it is clear that nothing else came of the frame."""
    before = seat.fetch()
    seat.socket.send(frame)
    answer = seat.answer()
    assert answer["type"] == "refused"
    assert answer["message"].endswith(".")
    assert seat.catch_up() == seat.fetch() == before
    return answer["id"], answer["reason"]


@cases(MALFORMED)
def test_a_frame_with_no_usable_id_is_refused(hunter, frame, reason):
    assert harmless_refusal(hunter, frame) == (None, reason)


@cases(AT_ACUITY)
def test_a_bad_command_in_acuity_is_refused(hunter, frame, reason):
    assert harmless_refusal(hunter, frame) == ("x", reason)


@cases(AT_SPEED_PAINTING)
def test_a_bad_command_in_speed_painting_is_refused(painter, frame, reason):
    assert harmless_refusal(painter, frame) == ("x", reason)


@cases(IN_THE_LOBBY)
def test_a_bad_command_in_the_lobby_is_refused(host, frame, reason):
    assert harmless_refusal(host, frame) == ("x", reason)


def test_the_view_comes_first_then_a_ping_and_more_every_few_seconds(server):
    (ada,) = acuity(server, ["Ada"], start=False)
    assert set(ada.frames[0]) == {"type", "seq", "view"}
    first = ada.receive()
    ada.wait(5)
    pings = [frame["n"] for frame in ada.frames if frame["type"] == "ping"]
    assert (first["type"], len(set(pings))) == ("ping", 2)


def test_a_watcher_needs_no_token_but_can_do_nothing(site, host):
    socket = site.socket(host.code, watch=True)
    socket.send(command("start"))
    view, _ping, answer = (json.loads(socket.recv(20)) for _ in range(3))
    assert (view["view"]["phase"], answer["reason"]) == ("lobby", "unauthenticated")


def test_a_socket_that_is_turned_away_is_told_why_before_it_closes(site, host):
    for socket, reason in [
        (site.socket("BBBBB", host.guest.headers), "unknown-room"),
        (site.socket(host.code), "unauthenticated"),
    ]:
        assert json.loads(socket.recv(20))["reason"] == reason
        with pytest.raises(ConnectionClosed):
            socket.recv(20)


def test_a_frame_that_arrives_in_pieces_is_not_mistaken_for_another(site):
    ada, ben = site.seat_players("acuity", ("Ada", "Ben"), start=False)
    inner = Frame(Opcode.TEXT, b'{"id": "x", "type": "leave"}').serialize(mask=True)
    ben.socket.socket.sendall(b"\x82%c\0\0\0\0" % (0x80 | len(inner)))
    ada.catch_up()  # By now the server has read that header by itself.
    ben.socket.socket.sendall(inner)
    assert ben.answer()["reason"] == "bad-frame"
    ben.socket.send(['{"id": "y", ', '"type": "leave"}'])
    assert ben.answer() == {"type": "ok", "id": "y"}
