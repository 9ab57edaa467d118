"""The one writer, which commits in groups."""

import asyncio
import threading
from datetime import UTC, datetime

from sqlalchemy import select, update

from server.storage.engine.database import Database
from server.storage.people.players import Player, add_player
from server.storage.tables import players
from tests.support.waiting import PATIENCE_S

NOW = datetime(2030, 1, 1, tzinfo=UTC)


def write_together(url, *jobs):
    """What each job gave or raised, and the names that are stored afterwards."""

    is_held, are_all_waiting = threading.Event(), threading.Event()

    def hold_the_writer(_):
        is_held.set()
        are_all_waiting.wait(PATIENCE_S)

    async def run():
        database = Database(url)
        database.write_step(hold_the_writer, (), None)
        assert is_held.wait(PATIENCE_S)
        waiting = [database.write_step(job, (), None) for job in jobs]
        are_all_waiting.set()
        outcomes = await asyncio.gather(*waiting, return_exceptions=True)
        names = await database.read(lambda db: db.scalars(select(players.c.name)).all())
        await database.close()
        return outcomes, sorted(names)

    return asyncio.run(run())


def adding(name):
    def job(db):
        add_player(db, Player(name, name), NOW)
        return db.get_transaction()

    return job


def test_writes_that_wait_together_share_one_commit(migrated):
    transactions, names = write_together(migrated, *map(adding, "abc"))
    assert (len(set(transactions)), names) == (1, ["a", "b", "c"])


def test_one_failing_write_is_undone_and_the_rest_of_its_group_is_stored(migrated):
    def failing(db):
        adding("b")(db)
        raise LookupError

    outcomes, names = write_together(migrated, adding("a"), failing, adding("c"))
    assert [isinstance(outcome, LookupError) for outcome in outcomes] == [False, True, False]
    assert names == ["a", "c"]


def test_a_write_with_faulty_sql_does_not_take_its_group_down(migrated):
    def faulty(db):
        db.exec_driver_sql("SELECT no_such_column FROM players")

    _, names = write_together(migrated, adding("a"), faulty, adding("c"))
    assert names == ["a", "c"]


def test_a_hundred_concurrent_changes_lose_none(migrated):
    def lengthen(db):
        db.execute(update(players).values(name=db.scalar(select(players.c.name)) + "a"))

    _, names = write_together(migrated, adding("a"), *[lengthen] * 100)
    assert names == ["a" * 101]
