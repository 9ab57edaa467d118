"""Nights' tallies, rebuilds that are due, and magazines that can be listed without their grids.

No tally is filled in here: a night that has none is added up from its results.
"""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "night_tallies",
        sa.Column("room_code", sa.Text(), nullable=False),
        sa.Column("games", sa.Integer(), nullable=False),
        sa.Column("games_together", sa.Integer(), nullable=False),
        sa.Column("players", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["room_code"], ["rooms.code"], name="fk_night_tallies_room_code"),
        sa.PrimaryKeyConstraint("room_code", name="pk_night_tallies"),
    )
    op.create_table(
        "rebuilds_due",
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_rebuilds_due_player_id"),
        sa.PrimaryKeyConstraint("player_id", name="pk_rebuilds_due"),
    )
    if op.get_bind().dialect.name == "sqlite":  # PostgreSQL keeps large values apart by itself.
        order = "id", "title", "owner_id", "contents", "created_at", "disowned", "puzzles"
        with op.batch_alter_table("magazines", recreate="always", partial_reordering=[order]):
            pass
