"""A color and an emblem for each player, dealt out in the order in which they first came."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

_COLORS = "red", "blue", "yellow", "green", "purple", "orange", "teal", "pink", "brown", "lime"
_EMBLEMS = (
    *("cat", "rocket", "heart", "fish", "moon", "flower", "bolt"),
    *("rabbit", "boat", "sun", "mushroom", "note", "leaf"),
)


def upgrade() -> None:
    op.add_column("players", sa.Column("color", sa.Text(), nullable=False, server_default="gray"))
    op.add_column(
        "players", sa.Column("emblem", sa.Text(), nullable=False, server_default="nobody")
    )
    db = op.get_bind()
    db.execute(sa.text("UPDATE players SET emblem = 'robot' WHERE bot IS NOT NULL"))
    people = db.scalars(
        sa.text(
            "SELECT id FROM players WHERE bot IS NULL AND deleted_at IS NULL "
            "AND merged_into IS NULL ORDER BY created_at, id"
        )
    )
    dealt = [
        {"id": one, "color": _COLORS[n % len(_COLORS)], "emblem": _EMBLEMS[n % len(_EMBLEMS)]}
        for n, one in enumerate(people)
    ]
    if dealt:
        db.execute(
            sa.text(
                "UPDATE players SET color = :color, emblem = :emblem "
                "WHERE id = :id OR merged_into = :id"
            ),
            dealt,
        )
