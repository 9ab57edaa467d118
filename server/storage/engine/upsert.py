"""Ways of writing rows that every database here understands."""

from collections.abc import Sequence
from functools import cache

from sqlalchemy import Connection, Insert, Table
from sqlalchemy.dialects import postgresql, sqlite

from server.games.kit.contract import Json


def upsert(
    db: Connection, table: Table, rows: Sequence[Json], *, adding: tuple[str, ...] = ()
) -> None:
    """Inserts each row. Where it exists it is replaced, and the `adding` columns are added up."""
    if rows:
        db.execute(_upsert(db.dialect.name, table, adding), rows)


def insert_in(dialect: str, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An insert that has `on_conflict_do_update`, which SQLAlchemy offers only by dialect."""
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)


@cache  # Building one takes longer than running it.
def _upsert(dialect: str, table: Table, adding: tuple[str, ...]) -> Insert:
    insert = insert_in(dialect, table)
    changes = {
        name: column + insert.excluded[name] if name in adding else insert.excluded[name]
        for name, column in table.c.items()
        if not column.primary_key
    }
    return insert.on_conflict_do_update(index_elements=table.primary_key, set_=changes)
