"""HEAD is answered as GET is, without the body."""

import socket
from http.client import parse_headers
from pathlib import Path
from types import SimpleNamespace

import pytest

from server.clubs.repairs.pages import paper
from server.limits import WRONG_CODES_AN_ADDRESS
from server.matches import routes as matches
from server.web.security.identity import COOKIE
from tests.support.waiting import PATIENCE_S, eventually
from tests.web.test_access import ROUTES, set_scene

PATHS = [route.removeprefix("GET ") for route in ROUTES if route.startswith("GET ")]
FILES = [f"/static/{{version}}/{file}" for file in ("i18n.js", "styles/base.css", "nothing.css")]


def read_head(stream):
    version, status, _ = stream.readline().split(b" ", 2)
    assert version == b"HTTP/1.1"
    headers = {name.lower(): value for name, value in parse_headers(stream).items()}
    del headers["date"]
    return int(status), headers


def head_then_get(server, path, headers=None):
    """On one bare connection, since a client library would hide a body that followed the HEAD."""
    lines = "".join(f"{name}: {value}\r\n" for name, value in (headers or {}).items())
    request = f"{path} HTTP/1.1\r\nHost: game.test\r\n{lines}"
    connection = socket.create_connection(("127.0.0.1", server.port), PATIENCE_S)
    with connection, connection.makefile("rb") as stream:
        connection.sendall(f"HEAD {request}\r\n".encode())
        head = read_head(stream)
        connection.sendall(f"GET {request}\r\n".encode())
        return head, read_head(stream)


@pytest.mark.parametrize("is_host", [False, True])
def test_every_route_answers_head_as_it_does_get_and_stores_nothing(server, monkeypatch, is_host):
    # These forms have a random key or name in them, which would change their length.
    monkeypatch.setattr(matches, "random", SimpleNamespace(choice=min))
    monkeypatch.setattr(paper, "secrets", SimpleNamespace(token_hex=lambda size: "ab" * size))
    scene = set_scene(server)
    headers = {"Cookie": f"{COOKIE}={scene.host.guest.token}", "Accept-Encoding": "gzip"}
    before = server.every_row(), scene.host.catch_up()
    for path in (*PATHS, *FILES, "/nowhere", "/sign-out"):
        head, get = head_then_get(server, path.format(**scene.names), headers if is_host else {})
        assert head == get, path
    assert (server.every_row(), scene.host.catch_up()) == before


def test_a_streamed_download_has_no_body_either(server):
    ada = server.guest("Ada")
    server.limit(everyday_size=-1)
    head, (status, headers) = head_then_get(server, f"/api/v1/players/{ada.id}/results.csv")
    assert head == (status, headers)
    assert (status, headers["content-type"]) == (200, "text/csv; charset=utf-8")


def test_a_monitor_that_asks_with_head_sees_the_database_go(server):
    assert server.http.head("/healthz").status_code == 200
    file = Path(server.settings.database.database)
    file.rename(file.with_name("moved"))
    eventually(lambda: server.http.head("/healthz").status_code == 503)
    head, get = head_then_get(server, "/healthz")
    assert head == get


def test_head_is_no_way_to_guess_codes_for_free(server):
    server.allow_once(WRONG_CODES_AN_ADDRESS)
    assert [server.http.head("/rooms/BCDFG").status_code for _ in range(2)] == [404, 429]


@pytest.mark.parametrize(
    ("method", "path", "allowed"),
    [
        ("POST", "/healthz", "GET, HEAD"),
        ("PUT", "/sign-in", "GET, HEAD, POST"),
        ("DELETE", "/api/v1/magazines", "GET, HEAD, POST"),
        ("HEAD", "/sign-out", "POST"),
        ("POST", "{assets}/styles/base.css", "GET, HEAD"),
    ],
)
def test_a_405_names_every_method_that_would_work(site, method, path, allowed):
    answer = site.http.request(method, path.format(assets=site.app.state.site.assets_path))
    assert (answer.status_code, answer.headers["allow"]) == (405, allowed)
