"""Feats for awards, each room's opener and lessons, and telling a new avatar from a new name."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("results", sa.Column("feats", sa.JSON(none_as_null=True)))
    # A night with no tally is added up from its results, which gives the new columns too.
    op.execute("DELETE FROM night_tallies")
    for name, empty in (("progress", "{}"), ("barred", "[]")):
        column = sa.Column(name, sa.JSON(), nullable=False, server_default=empty)
        op.add_column("night_tallies", column)
    op.add_column("night_tallies", sa.Column("feats", sa.JSON(none_as_null=True)))

    op.add_column("rooms", sa.Column("lessons", sa.JSON(), nullable=False, server_default="{}"))
    op.add_column("rooms", sa.Column("opener_id", sa.Text()))
    op.execute("UPDATE rooms SET opener_id = host_id")
    op.create_index("ix_rooms_opener_id_created_at", "rooms", ["opener_id", "created_at"])

    op.add_column("players", sa.Column("identity_revision", sa.Integer()))
