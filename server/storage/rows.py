"""Ways of writing rows that every database here understands."""

from collections.abc import Sequence

from sqlalchemy import Connection, Table
from sqlalchemy.dialects import postgresql, sqlite

from server.games.contract import Json


def upsert(
    db: Connection, table: Table, rows: Sequence[Json], *, adding: Sequence[str] = ()
) -> None:
    """Inserts each row. Where it exists it is replaced, and the `adding` columns are added up."""
    if not rows:
        return
    insert = (sqlite.insert if db.dialect.name == "sqlite" else postgresql.insert)(table)
    changes = {
        name: column + insert.excluded[name] if name in adding else insert.excluded[name]
        for name, column in table.c.items()
        if not column.primary_key
    }
    db.execute(insert.on_conflict_do_update(index_elements=table.primary_key, set_=changes), rows)
