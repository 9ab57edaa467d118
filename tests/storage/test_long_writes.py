"""What spares the writer and the readers when nights, games and journals are long."""

import asyncio
import threading
from datetime import UTC, datetime
from random import Random

import pytest
from sqlalchemy import delete

from server.games.kit.results import Result, Standing, ranks
from server.rankings import ratings
from server.rooms.runtime import recovery
from server.storage import tables
from server.storage.engine.database import Database
from server.storage.history import nights
from server.storage.history.past_nights import seats_in_night, untallied_seats
from server.storage.history.results import Closing, close_game, rate_ahead
from server.storage.history.scope import Scope
from server.storage.live.journal import Entry, GameSetup, add_game, append
from server.storage.live.rooms import add_room
from server.storage.people.accounts import add_guest

NOW = datetime(2030, 1, 1, tzinfo=UTC)


def room_of(db, many):
    people = [add_guest(db, f"Guest {number}", NOW)[0] for number in range(many)]
    return add_room(db, "acuity", {}, people[0].id, NOW), people


def ending(db, code, number, players, rng, unrated=None):
    add_game(db, GameSetup(code, number, "acuity", {}, [], tuple(players), 0, None), NOW)
    rank = ranks({one.id: rng.randrange(4) for one in players})
    standings = tuple(Standing(one, 0, rank[one]) for one in rank)
    return Closing(code, number, players[0].id, None, Result(standings), unrated, standings)


def test_a_nights_tally_equals_its_results_and_begins_from_them_if_it_has_none(db, monkeypatch):
    (code, people), rng = room_of(db, 12), Random(1)
    for number in range(1, 21):
        players, unrated = rng.sample(people, rng.randint(1, 12)), rng.choice([None, "no-rivals"])
        unrated = unrated if len(players) > 1 else "no-rivals"
        close_game(db, ending(db, code, number, players, rng, unrated), NOW)
        if number == 8:
            db.execute(delete(tables.night_tallies))
    with monkeypatch.context() as patch:
        patch.delattr(nights, "_added_up")
        kept = nights.night_in_room(db, code)
    assert untallied_seats(db, [code]) == 0
    db.execute(delete(tables.night_tallies))
    added_up = nights.night_in_room(db, code)
    assert (kept, kept.standings) == (added_up, added_up.standings)
    assert kept.tally.games == 20
    assert untallied_seats(db, [code]) == seats_in_night(db, Scope(None), kept.id) > 20


def test_a_big_game_that_was_rated_ahead_needs_no_model_to_close(db, monkeypatch):
    (code, people), rng = room_of(db, 9), Random(2)
    close_game(db, ending(db, code, 1, people, rng), NOW)
    closing = ending(db, code, 2, people, rng)
    assert closing.is_slow_to_rate
    rate_ahead(db, closing, NOW)
    monkeypatch.delattr(ratings, "finishing_orders")
    close_game(db, closing, NOW)
    assert {row.games for row in db.execute(tables.ratings.select())} == {2}


@pytest.mark.parametrize(("beyond", "thread"), [(0, "reader"), (1, "slow reader")])
def test_only_a_long_journal_waits_its_turn_to_be_read_back(migrated, monkeypatch, beyond, thread):
    def stored(db):
        code, _ = room_of(db, 1)
        seqs = range(7, 7 + recovery.LONG_JOURNAL + beyond)
        append(db, [Entry(code, 1, seq, 0, None, None, None) for seq in seqs])
        return code

    async def read_back():
        database = Database(migrated)
        try:
            return await recovery.read_back(database, await database.write(stored))
        finally:
            await database.close()

    monkeypatch.setattr(recovery, "recover", lambda *_: threading.current_thread().name)
    assert asyncio.run(read_back()).startswith(thread)
