"""Where pages are made, how many may wait, and what is worked out only once."""

import asyncio
import re
import socket
import threading
from contextlib import contextmanager

import pytest

from server.storage.people.owned_content import WITHDRAWN_AT_ONCE
from server.web.pacing import PacingMiddleware
from server.web.pages import account, folded_game, history
from tests.support.short_games import GRID, guests_of, hunt, seated, store_magazine
from tests.support.waiting import PATIENCE_S, eventually
from tests.web.browsers import links, problem, reason

ON_BOTH = pytest.mark.parametrize("new_database", ["sqlite", "postgresql"], indirect=True)


@pytest.fixture
def played(server):
    """Ada's seat, and the page of the game that she has just won."""
    ada, _ = seated(guests_of(server, "Ada", "Ben"))
    return ada, hunt(ada, ada)


def calls_of(monkeypatch, module, name):
    """A list that grows by what the function gives, each time that it is called."""
    given, function = [], getattr(module, name)

    def watched(*args):
        given.append(function(*args))
        return given[-1]

    monkeypatch.setattr(module, name, watched)
    return given


@contextmanager
def busy_page_thread(server):
    begun, free = threading.Event(), threading.Event()
    job = server.app.state.site.database.read_page(lambda _: (begun.set(), free.wait(PATIENCE_S)))
    waiter = threading.Thread(target=asyncio.run, args=(job,))
    waiter.start()
    assert begun.wait(PATIENCE_S)
    try:
        yield
    finally:
        free.set()
        waiter.join()


def asking_for(server, path):
    visitor = socket.create_connection(("127.0.0.1", server.port))
    visitor.sendall(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
    return visitor


@ON_BOTH
def test_a_large_page_is_the_same_from_a_worker_and_needs_no_thread(server, played, browse):
    (ada, game), magazine = played, store_magazine(played[0].guest, GRID * 2)
    browser, plain = browse(server, ada.guest), {"Accept-Encoding": "identity"}
    paths = [
        *(game, f"{game}/replay?step=2", f"/nights/{ada.view['night']['id']}"),
        *(f"/magazines/{magazine}{page}" for page in ("", "/print", "/export", "/edit")),
        *(f"/players/{ada.id}/results.json", f"/api/v1/players/{ada.id}/results.csv"),
        "/account/data.json",
    ]

    def answers(**headers):
        got = [browser.get(path, headers=headers) for path in paths]
        kept = "content-type", "content-disposition"
        return [(it.status_code, it.content, *map(it.headers.get, kept)) for it in got]

    everyday = answers()
    assert {status for status, *_ in everyday} == {200}
    server.limit(everyday_size=0)
    with busy_page_thread(server):
        assert answers() == answers(**plain) == everyday
        assert "content-encoding" not in browser.get(game, headers=plain).headers
        assert browser.get(game).headers["content-encoding"] == "gzip"
        assert browser.get(f"/nights/{ada.view['night']['id']}?page=2").status_code == 404


def test_large_pages_are_refused_when_too_many_wait_and_everyday_ones_go_on(server, played):
    server.limit(everyday_size=0, large_pages_waiting=0)
    as_json = {"Accept": "application/json"}
    assert reason(server.http.get(played[1], headers=as_json)) == (429, "busy")
    assert server.http.get("/rankings/acuity").status_code == 200


def test_a_page_is_dropped_when_its_visitor_leaves_and_frees_its_place(server, monkeypatch):
    server.limit(pages_waiting=1)
    waiting = server.app.state.site.offloader.everyday_jobs
    made = calls_of(monkeypatch, history, "leaderboard")
    with busy_page_thread(server):
        with asking_for(server, "/rankings/acuity"):
            eventually(lambda: len(waiting) == 1)
            assert reason(server.http.get("/api/v1/rankings/acuity")) == (429, "busy")
            assert server.http.get("/").status_code == 200
        eventually(lambda: len(waiting) == 0)
        assert server.http.get("/healthz").status_code == 200
    assert server.http.get("/rankings/acuity").status_code == 200
    assert len(made) == 1


def test_a_sign_in_is_refused_when_too_many_passwords_wait(server, browse):
    server.limit(passwords_waiting=0)
    refused = browse(server).submit("/sign-in", name="Ada", password="correct horse")
    assert problem(refused) == (429, "The server has a lot to do just now. Try again in a minute.")


def test_a_game_is_folded_once_and_still_shows_todays_names(server, played, browse, monkeypatch):
    (ada, game), folds = played, calls_of(monkeypatch, folded_game, "_fold")
    owner, reader = browse(server, ada.guest), browse(server)
    pages = game, f"{game}/replay?step=99"
    assert all("Ada" in reader.read(page) for page in pages)
    owner.submit("/account/name", name="Grace")
    assert all("Grace" in reader.read(page) for page in pages)
    owner.submit("/account/delete")
    assert not [page for page in pages if re.search("Ada|Grace", reader.page(page))]
    assert len(folds) == 1


def test_a_replay_is_the_same_wherever_its_checkpoints_fall(server, played, browse, monkeypatch):
    reader = browse(server)

    def frames(events_a_checkpoint):
        monkeypatch.setattr(folded_game, "EVENTS_A_CHECKPOINT", events_a_checkpoint)
        folded_game._kept.cache_clear()
        return [reader.page(f"{played[1]}/replay?bare=1&step={step}") for step in range(8)]

    whole = frames(1000)
    assert len(set(whole)) > 3
    assert frames(1) == frames(2) == frames(3) == whole


def test_a_long_night_is_paged_and_every_page_has_the_whole_standings(server, browse):
    ada, ben = seated(guests_of(server, "Ada", "Ben"))
    games = [hunt(ada, ada if number else ben) for number in range(51)]
    reader, night = browse(server), f"/nights/{ada.view['night']['id']}"
    first, second = reader.page(night), reader.page(f"{night}?page=2")
    assert (links(first, r"/games/\d+"), links(second, r"/games/\d+")) == (games[:50], games[50:])
    assert links(first, r"\?page=\d") == ["?page=2"]
    assert all("Won 50 of 51" in page for page in (first, second))
    assert re.findall(r"Game (\d+)</th>", second) == ["51"]
    assert "51 games, 2 players" in reader.read("/nights")


def test_a_full_shelf_is_deleted_a_few_magazines_at_a_time(server, browse, monkeypatch):
    ada = server.guest("Ada")
    for _ in range(WITHDRAWN_AT_ONCE + 1):
        store_magazine(ada)
    writes = calls_of(monkeypatch, account, "withdraw_some_content")
    browse(server, ada).submit("/account/delete")
    assert (writes, server.sql("SELECT id FROM magazines")) == ([True, True, False], [])


def test_a_crowd_of_requests_enters_the_loop_one_in_a_turn():
    async def turns_of_entry():
        turn, entered = 0, []

        async def app(*_):
            entered.append(turn)

        paced = PacingMiddleware(app)
        crowd = asyncio.gather(*(paced({"type": "http"}, None, None) for _ in range(10)))
        while not crowd.done():
            turn += 1
            await asyncio.sleep(0)
        return entered

    assert len(set(asyncio.run(turns_of_entry()))) == 10
