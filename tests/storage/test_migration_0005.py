"""Those who played before there were avatars are given one."""

import pytest
from alembic import command
from sqlalchemy import create_engine, text

from server import resources
from server.avatars import BLANK_AVATAR, BOT_AVATAR, nth_avatar
from server.settings import ServerSettings
from server.storage.engine.migrate import alembic_config, migrate

BEFORE = """
    INSERT INTO players (id, name, created_at, bot, deleted_at, merged_into) VALUES
    ('second', 'Ben', '2026-01-03', NULL, NULL, NULL),
    ('first', 'Ada', '2026-01-01', NULL, NULL, NULL),
    ('bot', 'Botticelli', '2026-01-02', 'easy', NULL, NULL),
    ('deleted', 'Deleted player', '2026-01-02', NULL, '2026-01-05', NULL),
    ('merged', 'Ben', '2026-01-02', NULL, NULL, 'second')
"""


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_people_are_dealt_one_in_order_and_bots_and_the_deleted_get_theirs(
    request, tmp_path, database
):
    url = f"sqlite:///{tmp_path / 'old.sqlite3'}"
    if database == "postgresql":
        url = request.getfixturevalue("postgres").new_database(migrated=False)
    url = ServerSettings(database_url=url).database
    engine = create_engine(url)
    with engine.begin() as db:
        command.upgrade(alembic_config(db, resources.MIGRATIONS), "0004")
        db.execute(text(BEFORE))
    migrate(url, resources.MIGRATIONS)
    with engine.begin() as db:
        rows = db.execute(text("SELECT id, color, emblem FROM players")).all()
    engine.dispose()
    assert {row.id: (row.color, row.emblem) for row in rows} == {
        "first": nth_avatar(0),
        "second": nth_avatar(1),
        "merged": nth_avatar(1),
        "bot": BOT_AVATAR,
        "deleted": BLANK_AVATAR,
    }
