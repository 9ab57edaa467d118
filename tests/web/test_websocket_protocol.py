"""What a socket does below the level of messages: sizes, fragments, pings and closing."""

import socket
from contextlib import contextmanager, suppress

import pytest
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from server.web.socket import websocket_protocol
from server.web.socket.endpoint import MAX_FRAME_BYTES
from server.web.socket.websocket_protocol import MAX_FRAGMENTS
from tests.support.waiting import PATIENCE_S

pytestmark = pytest.mark.sqlite_only

LEAVE = '{"id": "x", "type": "leave"}'
OK = {"type": "ok", "id": "x"}


@pytest.fixture
def ada(server):
    return server.seat_players("acuity", ("Ada",), start=False)[0]


@contextmanager
def raw_socket(server, code):
    """A watcher's connection, which answers nothing by itself, and the frames that it gets."""
    client = ClientProtocol(parse_uri(f"ws://127.0.0.1/api/v1/rooms/{code}/socket?watch=1"))

    def frames():
        with suppress(ConnectionResetError):
            while data := connection.recv(65536):
                client.receive_data(data)
                yield from (one for one in client.events_received() if isinstance(one, Frame))

    with socket.create_connection(("127.0.0.1", server.port), PATIENCE_S) as connection:
        connection.sendall(client.connect().serialize())
        received = frames()
        assert next(received).opcode is Opcode.TEXT
        yield connection, received


def control_frames(received):
    """Up to the end of the stream. A close is given as its code."""
    return [
        int.from_bytes(frame.data[:2]) if frame.opcode is Opcode.CLOSE else frame.opcode
        for frame in received
        if frame.opcode is not Opcode.TEXT
    ]


def masked(opcode, data=b"", fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


@pytest.mark.parametrize("size", [125, 126, 1015, 1016, MAX_FRAME_BYTES])
def test_a_message_of_any_allowed_size_is_answered(ada, size):
    ada.socket.send(LEAVE.ljust(size))
    assert ada.answer() == OK


def test_a_message_may_come_in_the_most_fragments(ada):
    ada.socket.send(list(LEAVE.ljust(MAX_FRAGMENTS - 1)))  # The client adds an empty last one.
    assert ada.answer() == OK


@pytest.mark.parametrize(
    "flood",
    [
        masked(Opcode.TEXT, fin=False) + masked(Opcode.CONT, fin=False) * MAX_FRAGMENTS,
        masked(Opcode.PING) * 5000,
        masked(Opcode.PONG) * 5000,
    ],
    ids=["fragments", "pings", "pongs"],
)
def test_a_flood_of_frames_that_are_no_message_drops_that_socket_alone(server, ada, flood):
    with raw_socket(server, ada.code) as (connection, received):
        connection.sendall(flood)
        assert set(control_frames(received)) <= {Opcode.PONG}
    ada.do("leave")


@pytest.mark.parametrize(
    ("sent", "answers"),
    [
        (masked(Opcode.PING) + masked(Opcode.CLOSE, (1000).to_bytes(2)), [Opcode.PONG, 1000]),
        (Frame(Opcode.TEXT, b"unmasked").serialize(mask=False), [1002]),
        (masked(Opcode.CONT), [1002]),
    ],
    ids=["ping and close", "no mask", "a stray fragment"],
)
def test_the_server_answers_and_hangs_up_as_the_standard_says(server, ada, sent, answers):
    with raw_socket(server, ada.code) as (connection, received):
        connection.sendall(sent)
        assert control_frames(received) == answers


def test_a_silent_client_is_pinged_and_then_dropped(server, ada, monkeypatch):
    monkeypatch.setattr(websocket_protocol, "KEEPALIVE_S", 0.01)
    with raw_socket(server, ada.code) as (_, received):
        assert control_frames(received) == [Opcode.PING, 1011]


def test_a_client_that_never_agrees_to_close_is_dropped(server, monkeypatch):
    monkeypatch.setattr(websocket_protocol, "CLOSE_WITHIN_S", 0.05)
    with raw_socket(server, "BBBBB") as (_, received):
        assert control_frames(received) == [4404]


def test_a_server_that_stops_tells_its_sockets_to_reconnect(server, ada):
    with raw_socket(server, ada.code) as (_, received):
        server.restart()
        assert control_frames(received) == [1012]
