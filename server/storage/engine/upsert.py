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


@cache  # Building one takes longer than running it.
def _upsert(dialect: str, table: Table, adding: tuple[str, ...]) -> Insert:
    insert = (sqlite.insert if dialect == "sqlite" else postgresql.insert)(table)
    changes = {
        name: column + insert.excluded[name] if name in adding else insert.excluded[name]
        for name, column in table.c.items()
        if not column.primary_key
    }
    return insert.on_conflict_do_update(index_elements=table.primary_key, set_=changes)
