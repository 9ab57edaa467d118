"""Work by grid, magazines that outlive their owner, former hosts, and who is in which room.

No sitting's work is filled in here: it is read from the journal when it is first asked for.
"""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "sittings",
        sa.Column("game_id", sa.Integer(), nullable=False),
        sa.Column("work", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name="fk_sittings_game_id"),
        sa.PrimaryKeyConstraint("game_id", name="pk_sittings"),
    )
    op.add_column(
        "magazines", sa.Column("disowned", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.create_index("ix_games_magazine_id", "games", ["magazine_id"])

    former_hosts = sa.Column("former_hosts", sa.JSON(), nullable=False, server_default="[]")
    op.add_column("rooms", former_hosts)
    op.add_column("rooms", sa.Column("host_request", sa.JSON(none_as_null=True)))
    op.create_index("ix_rooms_host_id_created_at", "rooms", ["host_id", "created_at"])
    op.create_table(
        "attendees",
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("room_code", sa.Text(), nullable=False),
        sa.Column("arrived_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_attendees_player_id"),
        sa.ForeignKeyConstraint(["room_code"], ["rooms.code"], name="fk_attendees_room_code"),
        sa.PrimaryKeyConstraint("player_id", "room_code", name="pk_attendees"),
    )
    op.create_index("ix_attendees_player_id_arrived_at", "attendees", ["player_id", "arrived_at"])
    op.execute(
        "INSERT INTO attendees (player_id, room_code, arrived_at)"
        " SELECT player_id, code, created_at FROM members JOIN rooms ON code = room_code"
    )
