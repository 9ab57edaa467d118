"""Where and when a running server folds a club's games."""

import asyncio
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from server.clubs.tables import catching_up, snapshots
from server.web.offloading import SMALL, Offloader
from tests.support.clubs import Club, win
from tests.support.programs import GameNight
from tests.support.short_games import guests_of, hunt, seated
from tests.support.waiting import PATIENCE_S, eventually

SNAPSHOTS = "SELECT last_closing FROM club_snapshots"

STUCK_IN_THE_WRITE = """
import time
from server.cli import app
from server.clubs.tables import catching_up

def store_and_hang(db, renewal, store=catching_up.store):
    store(db, renewal)
    print("Not yet committed", flush=True)
    time.sleep(600)

catching_up.store = store_and_hang
app()
"""


def club_with_two_games(server):
    """Ada won the first, whose id is given, and Ben the second."""
    guests = guests_of(server, "Ada", "Ben")
    club = Club(*guests)
    ada, ben = club.night(*guests)
    first = win(ada, ada)
    win(ada, ben)
    return club, first


def test_a_short_fold_is_stored_after_the_answer(server):
    club, _ = club_with_two_games(server)
    assert [points for _, _, points, _ in club.table()] == [50, 50]
    eventually(lambda: server.sql(SNAPSHOTS) == [(2,)])


def test_readers_share_a_long_fold_and_see_a_repair_made_during_it(server, monkeypatch):
    server.limit(everyday_size=0)
    club, first = club_with_two_games(server)
    folds, may_store, fold = [], threading.Event(), Offloader.run_for_all

    async def held(offloader, _size, *job):
        folds.append(renewal := await fold(offloader, SMALL, *job))  # A process is slow to start.
        await asyncio.to_thread(may_store.wait, PATIENCE_S)
        return renewal

    monkeypatch.setattr(Offloader, "run_for_all", held)
    with ThreadPoolExecutor() as threads:
        readers = [threads.submit(club.table) for _ in range(4)]
        eventually(lambda: folds and len(server.app.state.site.offloader.shared.waiting) == 4)
        host, guest = seated(guests_of(server, "Cy", "Di"))
        hunt(host, guest)
        club.void(first)
        may_store.set()
    assert [one.result() for one in readers] == [[("Ben", 1, 100, 1), ("Ada", 2, 0, 1)]] * 4
    assert len([renewal for renewal in folds if renewal.new]) == 2


def test_a_fold_that_is_longer_than_was_measured_is_kept_out_of_the_server(server, monkeypatch):
    club, _ = club_with_two_games(server)
    folds, fold = [], Offloader.run_for_all

    async def noted(*job):
        folds.append(await fold(*job))
        return folds[-1]

    monkeypatch.setattr(Offloader, "run_for_all", noted)
    monkeypatch.setattr(catching_up, "MOST_RESULTS_IN_A_PAGE", 3)
    club.table()
    assert eventually(lambda: folds) == [None]
    monkeypatch.setattr(snapshots, "MOST_RESULTS_IN_A_PAGE", 3)
    answer = server.http.get(f"{club.api}/standings", headers=club.organizer.headers)
    assert answer.status_code == 429


@pytest.mark.sqlite_only
def test_a_kill_in_the_middle_of_a_refold_loses_nothing(server, database_url):
    club, first = club_with_two_games(server)
    club.table()
    eventually(lambda: server.sql(SNAPSHOTS))
    club.void(first)
    server.stop()
    before = server.sql("SELECT * FROM club_snapshots")
    with GameNight(database_url, main=("-c", STUCK_IN_THE_WRITE)) as doomed:
        doomed.until_ready()
        address, headers = f"{doomed.url}{club.api}/standings", club.organizer.headers
        httpx.get(address, headers=headers, trust_env=False, timeout=PATIENCE_S).raise_for_status()
        eventually(lambda: "Not yet committed" in doomed.log)
        doomed.stop(signal.SIGKILL)
    server.start()
    assert server.sql("SELECT * FROM club_snapshots") == before
    assert club.table() == [("Ben", 1, 100, 1), ("Ada", 2, 0, 1)]
    eventually(lambda: server.sql("SELECT * FROM club_snapshots") != before)
