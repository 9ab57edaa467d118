"""The database's side of owning a room, which holds whatever a server believes."""

import asyncio
import threading
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import Engine, event, select, text
from sqlalchemy.exc import DBAPIError
from websockets.exceptions import ConnectionClosed

from server.limits import Limits
from server.settings import ServerSettings
from server.storage import tables
from server.storage.engine import connections
from server.storage.engine.database import Database
from server.storage.live import leases
from server.storage.live.journal import Entry
from server.storage.live.rooms import add_room
from server.storage.people.accounts import add_guest
from tests.support.playing import TWO, acuity
from tests.support.waiting import eventually

NOW = datetime(2030, 1, 1, tzinfo=UTC)
IMPATIENT = Limits(frozen_after=timedelta(seconds=2))


@pytest.fixture
def url(database_url):
    return ServerSettings(database_url=database_url).database


@pytest.fixture
def engine(url):
    opened = connections.open_engine(url, writing=True, limits=IMPATIENT)
    yield opened
    opened.dispose()


def new_room(db):
    host, _ = add_guest(db, "Ada", NOW)
    return add_room(db, "acuity", {}, host.id, NOW)


def test_a_room_is_taken_only_once_its_lease_has_run_out(engine):
    with engine.begin() as db:
        code = new_room(db)
        assert [leases.renew(db, server, IMPATIENT.lease_lasts) for server in "ab"] == [
            {"a"},
            {"a", "b"},
        ]
        assert leases.take(db, code, "a").epoch == 1
        assert leases.take(db, code, "b") is None
        leases.renew(db, "a", timedelta(0))
        assert (leases.take(db, code, "b").epoch, leases.owner_of(db, code)) == (2, "b")


def test_a_room_that_is_taken_as_a_term_ends_is_nobodys_though_its_server_lives(engine):
    ended, current = leases.new_term("a"), leases.new_term("a")
    with engine.begin() as db:
        code = new_room(db)
        db.execute(tables.rooms.update().values(present=1))
        leases.renew(db, ended, IMPATIENT.lease_lasts)
        leases.resign(db, ended)
        assert leases.renew(db, current, IMPATIENT.lease_lasts) == {"a"}
        leases.take(db, code, ended)
        assert (leases.owner_of(db, code), leases.orphans(db)) == (None, [code])
        leases.take(db, code, current)
        assert (leases.owner_of(db, code), leases.orphans(db)) == ("a", [])


def test_a_lease_is_renewed_while_every_read_and_write_waits(pair):
    owner, other = pair
    other.stop()
    database, may_go_on = owner.app.state.site.database, threading.Event()

    async def clog():
        reads = [database.read(lambda _: may_go_on.wait()) for _ in range(20)]
        await asyncio.gather(database.write(lambda _: may_go_on.wait()), *reads)

    clogging = threading.Thread(target=asyncio.run, args=[clog()])
    clogging.start()
    try:
        for _ in range(2):  # The first may have been under way already.
            before = owner.sql("SELECT * FROM servers")
            eventually(lambda before=before: owner.sql("SELECT * FROM servers") != before, 5)
    finally:
        may_go_on.set()
        clogging.join()


def test_a_write_with_an_old_epoch_is_not_stored_and_the_rest_of_its_group_is(engine, url):
    with engine.begin() as db:
        code = new_room(db)
        old, new = (leases.take(db, code, server) for server in "ab")

    async def write():
        database = Database(url)
        turns = [
            database.write_step(None, [Entry(code, 1, lease.epoch, 0, None, None, None)], lease)
            for lease in (old, new)
        ]
        outcomes = await asyncio.gather(*turns, return_exceptions=True)
        await database.close()
        return outcomes

    assert list(map(type, asyncio.run(write()))) == [leases.LeaseLost, type(None)]
    with engine.begin() as db:
        assert db.scalars(select(tables.journal.c.seq)).all() == [new.epoch]


def test_an_owner_frozen_inside_a_transaction_loses_its_locks_and_its_commit(engine):
    with engine.begin() as db:
        lease = leases.take(db, new_room(db), "a")
    with engine.connect() as frozen:
        connections.lock_for_writing(frozen)
        leases.require(frozen, [lease])
        with engine.begin() as db:
            connections.lock_for_writing(db)
            assert leases.take(db, lease.room_code, "b").epoch == 2
        with pytest.raises(DBAPIError):
            frozen.commit()


def test_an_owner_frozen_part_way_through_sending_rows_is_cut_off(engine):
    with engine.connect() as frozen:
        connections.lock_for_writing(frozen)
        driver = frozen.connection.driver_connection.pgconn
        driver.enter_pipeline_mode()
        driver.send_query_params(b"SELECT 1", None)
        driver.send_flush_request()
        driver.flush()

        def is_free():
            with engine.begin() as db:
                connections.cut_off_frozen_writers(db, IMPATIENT.frozen_after)
                return not db.scalar(text("SELECT count(*) FROM pg_locks WHERE pid = :pid"), locker)

        locker = {"pid": driver.backend_pid}
        assert not is_free()
        eventually(is_free)
        frozen.invalidate()


def test_a_write_long_after_the_database_hung_up_is_not_refused(server):
    server.guest("Ada")
    server.sql(
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
        " WHERE datname = current_database() AND pid <> pg_backend_pid()"
    )
    assert server.guest("Ben").results() == []


def test_a_commit_that_may_have_happened_is_not_refused_and_counts_once_when_resent(server):
    ada, _ = acuity(server, TWO)

    def commit_unheard(connection):
        if threading.current_thread().name == "writer":
            connection.connection.driver_connection.commit()
            connection.connection.driver_connection.close()

    event.listen(Engine, "commit", commit_unheard)
    try:
        ada.post("call", id="once", tile_number=1)
        with pytest.raises(ConnectionClosed, match="1012"):
            ada.answer()
    finally:
        event.remove(Engine, "commit", commit_unheard)
    ada = ada.rejoin()
    ada.post("call", id="once", tile_number=1)
    assert (ada.answer(), ada.view["floor"]) == ({"type": "ok", "id": "once"}, ada.id)
