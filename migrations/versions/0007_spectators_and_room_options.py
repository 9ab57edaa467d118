"""Each room's spectators, switches, muted players and given names, and who is a younger player."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    empty_values = {"spectators": "[]", "options": "{}", "muted": "[]", "given_names": "{}"}
    for name, empty in empty_values.items():
        op.add_column("rooms", sa.Column(name, sa.JSON(), nullable=False, server_default=empty))
    op.add_column(
        "players", sa.Column("younger", sa.Boolean(), nullable=False, server_default=sa.false())
    )
