"""Runs on the connection that the server hands over. `scripts/new-migration` adds a step."""

from typing import Literal

from alembic import context

from server.storage.tables import Moment, metadata


def render(kind: str, item: object, _: object) -> str | Literal[False]:
    """A migration must not import today's code, which will change under it."""
    return "sa.DateTime()" if kind == "type" and isinstance(item, Moment) else False


context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=metadata,
    render_as_batch=True,  # SQLite can change a table only by copying it.
    render_item=render,
    transactional_ddl=True,
)
with context.begin_transaction():
    context.run_migrations()
