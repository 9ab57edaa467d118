"""What the second migration works out from the first schema's rows."""

import json

import pytest
from alembic import command
from sqlalchemy import text

from server import resources
from server.settings import ServerSettings
from server.storage.engine.connections import open_engine
from server.storage.engine.migrate import alembic_config, migrate
from server.storage.history.past_games import games_of
from server.storage.history.past_nights import find_night, latest_rooms, past_nights
from server.storage.history.rebuild import rebuild
from server.storage.history.scope import Scope
from server.storage.people.players import find_person

NAMES = {"ada": "Ada", "sam1": "Sam", "sam2": "SAM", "cy": "Cy", "dee": "Dee", "eve": "Eve"}
WHEN = "2030-01-01 20:00:00.000000"


def presence(player, how):
    return {"type": "presence-changed", "player": player, "presence": how}


def add(db, table, **row):
    values = {name: json.dumps(it) if type(it) in (list, dict) else it for name, it in row.items()}
    marks = ", ".join(f":{name}" for name in row)
    db.execute(text(f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks})"), values)


def add_night(db, number, code, seated, unrated, events=(), removed=()):
    """One game, which the players finished in seat order."""
    about = {"game": "acuity", "settings": {}, "game_number": 1}
    flags = {"locked": False, "listed": False, "ended": False, "present": 0, "lineup": []}
    room = {"code": code, "night_id": code, "host_id": seated[0], "removed": list(removed)}
    add(db, "rooms", created_at=WHEN, **room, **about, **flags)
    times = {"started_at": WHEN, "started_ms": 5, "finished_at": WHEN}
    add(db, "games", id=number, room_code=code, unrated=unrated, deal=[], **about, **times)
    for position, player in enumerate(seated):
        seat = {"game_id": number, "player_id": player}
        add(db, "seats", position=position, late=False, **seat)
        add(db, "results", game="acuity", finished_at=WHEN, score=0, rank=position + 1, **seat)
    for seq, (at, event) in enumerate(events):
        add(db, "journal", room_code=code, game_number=1, seq=seq, at_ms=at, event=event)


@pytest.fixture
def db(request, new_database):
    empty = new_database()
    if empty.startswith("postgresql"):
        empty = request.getfixturevalue("postgres").new_database(migrated=False)
    url = ServerSettings(database_url=empty).database
    engine = open_engine(url, writing=True)
    with engine.begin() as old:
        command.upgrade(alembic_config(old, resources.MIGRATIONS), "0001")
        for player, name in NAMES.items():
            add(old, "players", id=player, name=name, created_at=WHEN)
        events = [
            (5, presence("eve", "away")),
            (5, presence("ada", "away")),
            (6, presence("ada", "connected")),
            (7, presence("sam1", "away")),
            (8, presence("sam2", "left")),
            (8, presence("cy", "left")),
            (9, {"type": "host-changed", "player": "dee"}),
            (10, presence("dee", "left")),
            (10, {"type": "abandoned"}),
        ]
        seated = ["ada", "sam2", "sam1", "cy", "dee", "eve"]
        add_night(old, 1, "stormy", seated, "host-stepped-in", events, removed=["cy"])
        add_night(old, 2, "together", ["ada", "cy"], "no-rivals")
        add_night(old, 3, "alone", ["ada"], "no-rivals")
        accuracy = {"right_answers": 1, "wrong_answers": 0, "took_ms": 1}
        for player in seated[1:]:  # Ada was too fast to be a person.
            add(old, "careers", player_id=player, game="acuity", games=1, wins=0, **accuracy)
    migrate(url, resources.MIGRATIONS)
    with engine.begin() as upgraded:
        yield upgraded
    engine.dispose()


def test_old_games_say_who_left_was_removed_abandoned_or_never_came(db):
    (game,) = find_night(db, Scope(None), "stormy", 1)[1].items
    how = {"sam2": "left", "cy": "removed", "dee": "abandoned", "eve": "never-came"}
    assert game.absences == how
    assert games_of(db, Scope(None), "eve", 1).items[0].placing.departure == "never-came"


def test_an_old_night_of_playing_together_is_listed_and_one_alone_is_not(db):
    nights = past_nights(db, Scope(None), latest_rooms(db, Scope(None), 1))
    assert {night.id for night in nights.items} == {"stormy", "together"}


def test_namesakes_are_numbered_by_arrival_in_a_night_and_by_age_on_the_server(db):
    in_night = find_night(db, Scope(None), "stormy", 1)[0].players
    assert (in_night["sam1"].name, in_night["sam2"].name) == ("Sam (2)", "SAM")
    assert [find_person(db, one).listed_name for one in ("sam1", "sam2")] == ["Sam", "SAM #2"]


def test_a_rebuild_leaves_old_careers_as_they_were(db):
    careers = text("SELECT * FROM careers ORDER BY player_id")
    before = db.execute(careers).all()
    rebuild(db)
    assert db.execute(careers).all() == before
