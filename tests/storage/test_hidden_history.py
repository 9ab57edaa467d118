"""What a viewer may not see costs their pages nothing. SQLite's own steps are counted, not time."""

from datetime import timedelta
from random import Random

import pytest
from sqlalchemy import insert, select, update
from sqlalchemy.exc import StatementError

from benchmarks.history.filling import fill
from benchmarks.history.past import LAST_NIGHT, invent_nights, invent_players
from server.storage.history.finished_games import find_finished
from server.storage.history.leaderboards import first_month
from server.storage.history.past_games import games_of
from server.storage.history.past_nights import (
    latest_rooms,
    night_by_id,
    past_nights,
    untallied_seats,
)
from server.storage.history.past_rooms import is_out_of_sight
from server.storage.history.scope import IS_SEEN, Scope
from server.storage.people.accounts import add_guest
from server.storage.tables import games, results, rooms, seats

pytestmark = pytest.mark.sqlite_only


def steps(db, query, *args):
    taken, driver = [], db.connection.driver_connection
    driver.set_progress_handler(lambda: taken.append(None), 1)
    query(db, *args)
    driver.set_progress_handler(None, 1)
    return len(taken)


def add_private_nights(db, numbers):
    """Someone else's, each with a game, and later than all the rest."""
    player, _ = add_guest(db, "Recluse", LAST_NIGHT)
    room, game = (db.execute(select(table)).mappings().first() for table in (rooms, games))
    for number in numbers:
        code, at = f"P{number}", LAST_NIGHT + timedelta(days=number)
        own = {"code": code, "night_id": code, "opener_id": player.id, "audience": "players"}
        db.execute(insert(rooms), {**room, **own, "played_at": at})
        db.execute(insert(games), {**game, "id": number, "room_code": code, "finished_at": at})
        seat = {"game_id": number, "player_id": player.id}
        db.execute(insert(seats), seat | {"position": 0})
        placing = {"game": "acuity", "finished_at": at, "score": 0, "rank": 1}
        db.execute(insert(results), seat | placing)


def page_of_nights(db, scope):
    codes = latest_rooms(db, scope, 1)
    return untallied_seats(db, codes.items), past_nights(db, scope, codes)


def test_no_query_takes_more_steps_when_most_rooms_are_other_peoples_private_ones(db):
    rng = Random(1)
    people = invent_players(8, rng)
    fill(db, people, invent_nights(people, 60, rng))
    own = db.execute(select(games, rooms).join(rooms)).first()
    db.execute(update(rooms).where(rooms.c.code == own.code).values(audience="players"))

    def costs():
        queries = [
            (page_of_nights,),
            (games_of, own.host_id, 1),
            (night_by_id, own.night_id),
            (find_finished, own.id),
            (is_out_of_sight, own.code, LAST_NIGHT),
        ]
        return [steps(db, first_month, "acuity")] + [
            steps(db, query, Scope(viewer), *args)
            for viewer in (None, own.host_id)
            for query, *args in queries
        ]

    add_private_nights(db, range(1000, 1010))
    before = costs()
    add_private_nights(db, range(2000, 2200))
    growth = [later - earlier for earlier, later in zip(before, costs(), strict=True)]
    assert max(growth) < 50, growth


def test_a_query_of_history_cannot_run_without_a_scope(db):
    seen = select(rooms.c.code).where(IS_SEEN)
    assert db.execute(seen, Scope(None).values()).all() == []
    with pytest.raises(StatementError, match="A value is required"):
        db.execute(seen)
