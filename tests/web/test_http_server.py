"""What a connection is like once it has been accepted."""

import asyncio
import socket
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from tests.support.waiting import PATIENCE_S, eventually

CADDY_KEEPS_IDLE_CONNECTIONS_S = 120


def connections(server):
    return list(server._server.server_state.connections)


@pytest.mark.parametrize("loop", ["asyncio", "uvloop"])
def test_a_small_frame_is_not_held_back_on_any_loop(server, monkeypatch, loop):
    monkeypatch.setattr("server.web.http_server._LOOP", loop)
    server.restart()
    server.seat_players("acuity", start=False)
    accepted = [one.transport.get_extra_info("socket") for one in connections(server)]
    assert {one.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY) for one in accepted} == {1}


def test_an_idle_connection_is_kept_for_longer_than_a_proxy_keeps_it(server):
    server.http.get("/healthz")
    eventually(lambda: len(connections(server)) == 1)
    (idle,) = connections(server)
    hang_up = eventually(lambda: idle.timeout_keep_alive_task)
    assert hang_up.when() - idle.loop.time() > CADDY_KEEPS_IDLE_CONNECTIONS_S


@pytest.fixture
def waiting_request(server, monkeypatch):
    """The future answer to a request that waits for ever."""
    is_waiting = Event()

    async def never_read(*_):
        is_waiting.set()
        await asyncio.Future()

    monkeypatch.setattr("server.web.offloading.Offloader.run", never_read)
    with ThreadPoolExecutor() as visitor:
        answer = visitor.submit(server.http.get, "/nights")
        assert is_waiting.wait(PATIENCE_S)
        yield answer


def test_a_request_that_outlasts_the_server_is_told_to_look_again(server, waiting_request, caplog):
    server._server.config.timeout_graceful_shutdown = 0
    server.stop()
    assert waiting_request.result().status_code == 503
    assert "The server is stopping" in waiting_request.result().text
    assert "Traceback" not in caplog.text


def test_rooms_do_not_run_on_while_a_stop_waits_for_a_request(server, waiting_request):
    server.seat_players("acuity")
    server._server.config.timeout_graceful_shutdown = None
    server._server.should_exit = True
    try:
        server.until_rooms(0)
        assert not waiting_request.done()
    finally:
        for request in list(server._server.server_state.tasks):
            request.get_loop().call_soon_threadsafe(request.cancel)
