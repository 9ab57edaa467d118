"""A backup carries clubs and an operator's corrections from either database to the other."""

from datetime import UTC, datetime

from sqlalchemy import create_engine, func, insert, select

from server import resources
from server.games.kit.results import RecordAttempt
from server.rankings.drill_progress import Score
from server.settings import ServerSettings
from server.storage import tables
from server.storage.clubs.clubs import add_club
from server.storage.clubs.log import Act, note
from server.storage.clubs.roster import add_visitors
from server.storage.engine.backups import back_up, restore
from server.storage.engine.migrate import migrate
from server.storage.history.corrections import ban_player, void_game
from server.storage.history.rebuild import is_rebuild_due, rebuild
from server.storage.people.drill_tries import add_drill_try, count_drill_tries
from tests.support.random_past import Past

CARRIED = {"clubs", "roster", "seasons", "club_log", "club_snapshots", "host_invitations"}
CARRIED |= {"corrections", "early_accuracies", "drill_tries"}


def fill(db):
    past = Past(db, seed=1)
    past.play(4)
    past.finish(attempt=RecordAttempt("contest", 10))
    ada, club = past.people[0].id, add_club(db, "Jeudis à 8", past.now, is_public=False)
    add_visitors(db, club.id, [ada], past.now)
    note(db, Act(club.id, ada, past.now), "joined")
    snapshot = {"club_id": club.id, "made_from": "a", "last_closing": 1, "totals": b"\0\xff"}
    db.execute(insert(tables.club_snapshots).values(seats=[ada], **snapshot))
    db.execute(insert(tables.host_invitations).values(digest="a", created_at=past.now))
    db.execute(insert(tables.early_accuracies).values((ada, "acuity", 3, 1, 2**40)))
    void_game(db, past.ended[0].id, voided=True)
    ban_player(db, ada, banned=True)
    try_a_drill(db)


def try_a_drill(db):
    """It takes the next id of its table, and gives how many tries that player now has."""
    player = db.scalar(select(func.min(tables.players.c.id)))
    add_drill_try(db, player, "edge", Score(1, 1, 900, 900), datetime(2030, 1, 1, tzinfo=UTC))
    return count_drill_tries(db, player)


def contents(db):
    return {
        name: sorted(map(repr, db.execute(select(table))))
        for name, table in tables.metadata.tables.items()
    }


def in_transaction(url, work):
    engine = create_engine(url)
    with engine.begin() as db:
        outcome = work(db)
    engine.dispose()
    return outcome


def test_every_table_goes_to_postgresql_and_back_with_the_rebuild_that_is_due(postgres, tmp_path):
    urls = f"sqlite:///{tmp_path}/first", postgres.new_database(), f"sqlite:///{tmp_path}/last"
    first, larger, last = (ServerSettings(database_url=url).database for url in urls)
    migrate(first, resources.MIGRATIONS)
    in_transaction(first, fill)
    rows = in_transaction(first, contents)
    assert {name for name in CARRIED if rows[name]} == CARRIED
    for source, file, target in ((first, "up", larger), (larger, "down", last)):
        back_up(source, tmp_path / file, resources.MIGRATIONS)
        restore(tmp_path / file, target, resources.MIGRATIONS)
        assert in_transaction(target, contents) == rows
        assert in_transaction(target, is_rebuild_due)
    assert in_transaction(larger, rebuild) == in_transaction(last, rebuild)
    assert in_transaction(larger, try_a_drill) == in_transaction(last, try_a_drill) == 2
