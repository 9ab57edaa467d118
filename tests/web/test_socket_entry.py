"""A socket that is open, but still waits for its room."""

import asyncio
import json
import threading

import pytest

from tests.support.waiting import PATIENCE_S, eventually

pytestmark = pytest.mark.sqlite_only


@pytest.fixture
def slow_room(server, monkeypatch):
    """An open socket, those who wait for its room, and what lets them in."""
    ada, router = server.guest("Ada"), server.app.state.site.router
    access, waiting, is_back = router.access, set(), threading.Event()

    async def access_slowly(code, visitor):
        waiting.add(visitor)
        try:
            await asyncio.to_thread(is_back.wait)
        finally:
            waiting.remove(visitor)
        return await access(code, visitor)

    monkeypatch.setattr(router, "access", access_slowly)
    socket = server.socket(ada.open_room("acuity"), ada.headers)
    eventually(lambda: waiting)
    yield socket, waiting, is_back
    is_back.set()


def test_the_server_stops_working_for_a_client_that_gives_up(slow_room):
    socket, waiting, _ = slow_room
    socket.close()
    eventually(lambda: not waiting)


def test_commands_that_come_before_the_first_view_are_answered_in_order(slow_room):
    socket, _, is_back = slow_room
    pong = socket.ping()
    assert pong.wait(PATIENCE_S)  # So it is reading.
    for number in "123":
        socket.send(json.dumps({"id": number, "type": "set_door", "listed": number == "2"}))
    is_back.set()
    frames = (json.loads(socket.recv(PATIENCE_S)) for _ in range(20))
    assert next(frames)["type"] == "view"
    answers = (frame["id"] for frame in frames if frame["type"] == "ok")
    assert [next(answers) for _ in range(3)] == list("123")
