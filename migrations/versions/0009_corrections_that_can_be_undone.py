"""All that a rebuild needs to take a game or a player out of the totals, and to put them back.

No rating, career or record changes here.
"""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    _count_corrections()
    _keep_accuracies()
    _keep_attempts()
    op.add_column("results", _flag("after_deletion"))
    # For a player's true first game it makes no difference.
    op.execute(
        "UPDATE results SET after_deletion = true WHERE rated_number = 1"
        " AND player_id IN (SELECT id FROM players WHERE deleted_at IS NOT NULL)"
    )


def _count_corrections() -> None:
    op.create_table(
        "corrections",
        sa.Column("id", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("made", sa.Integer(), nullable=False),
        sa.Column("is_rebuild_due", sa.Boolean(), nullable=False),
    )
    op.execute(
        "INSERT INTO corrections SELECT 1, 1, true WHERE EXISTS (SELECT 1 FROM rebuilds_due)"
    )
    op.drop_table("rebuilds_due")


def _keep_accuracies() -> None:
    kinds = {"right_answers": sa.Integer, "wrong_answers": sa.Integer, "took_ms": sa.BigInteger}
    for name, kind in kinds.items():
        op.add_column("results", sa.Column(name, kind(), nullable=False, server_default="0"))
    op.create_table(
        "early_accuracies",
        sa.Column("player_id", sa.Text(), sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("game", sa.Text(), primary_key=True),
        *(sa.Column(name, kind(), nullable=False) for name, kind in kinds.items()),
    )
    op.execute(
        f"INSERT INTO early_accuracies SELECT player_id, game, {', '.join(kinds)} FROM careers"
    )


def _keep_attempts() -> None:
    """Those that hold a record are known without their journals."""
    op.add_column("games", _flag("is_attempt_kept"))
    db = op.get_bind()
    rows = [
        {"id": game_id, "attempt": {"contest": contest, "value": value, "perfect": bool(perfect)}}
        for game_id, contest, value, perfect in db.execute(
            sa.text("SELECT game_id, contest, value, perfect FROM records")
        )
    ]
    if rows:
        keep = sa.text("UPDATE games SET attempt = :attempt, is_attempt_kept = true WHERE id = :id")
        db.execute(keep.bindparams(sa.bindparam("attempt", type_=sa.JSON)), rows)


def _flag(name: str) -> sa.Column[Any]:
    return sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())
