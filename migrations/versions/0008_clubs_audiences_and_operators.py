"""Clubs, who may see a room's history, voided games, and what an operator can say of a player."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    _add_clubs()
    op.create_table(
        "host_invitations",
        sa.Column("digest", sa.Text(), primary_key=True),
        sa.Column("created_at", sa.DateTime(), nullable=False),
    )
    for name in ("banned", "is_operator", "is_invited"):
        op.add_column("players", _flag(name))

    audience = sa.Column("audience", sa.Text(), nullable=False, server_default="public")
    for column in (audience, sa.Column("club_id", sa.Text()), sa.Column("revision", sa.Integer())):
        op.add_column("rooms", column)
    op.add_column("rooms", sa.Column("ended_at", sa.DateTime()))
    op.create_index("ix_rooms_revision", "rooms", ["revision"])
    op.create_index("ix_rooms_audience_played_at", "rooms", ["audience", "played_at"])
    op.create_index("ix_rooms_club_id_created_at", "rooms", ["club_id", "created_at"])

    op.add_column("games", sa.Column("season_id", sa.Text()))
    for name in ("on_paper", "voided_by_club", "voided_by_operator"):
        op.add_column("games", _flag(name))
    op.add_column("games", sa.Column("attempt", sa.JSON(none_as_null=True)))
    of_season = ["season_id", "closing_number", "voided_by_club", "voided_by_operator"]
    op.create_index("ix_games_of_season", "games", of_season)


def _add_clubs() -> None:
    op.create_table(
        "clubs",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("is_public", sa.Boolean(), nullable=False),
        sa.Column("invitation", sa.Text(), nullable=False, unique=True),
        sa.Column("address", sa.Text(), nullable=False, unique=True),
        sa.Column("created_at", sa.DateTime(), nullable=False),
    )
    op.create_table(
        "roster",
        _club(primary_key=True),
        sa.Column("player_id", sa.Text(), sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("since", sa.DateTime(), nullable=False),
        sa.Column("merged_into", sa.Text()),
        sa.Column("name", sa.Text()),
        sa.Column("claim", sa.Text()),
        _flag("is_answered"),
        sa.Column("younger", sa.Boolean()),
        sa.Column("helps", sa.JSON(), nullable=False, server_default="{}"),
    )
    op.create_index("ix_roster_player_id", "roster", ["player_id"])
    op.create_table(
        "seasons",
        sa.Column("id", sa.Text(), primary_key=True),
        _club(),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text()),
        sa.Column("best_nights", sa.Integer()),
        sa.Column("began_at", sa.DateTime(), nullable=False),
        sa.UniqueConstraint("club_id", "number"),
    )
    op.create_table(
        "club_log",
        _club(primary_key=True),
        sa.Column("number", sa.Integer(), primary_key=True),
        sa.Column("actor_id", sa.Text(), sa.ForeignKey("players.id")),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("details", sa.JSON(), nullable=False),
        _flag("is_undone"),
    )
    op.create_index("ix_club_log_actor_id", "club_log", ["actor_id"])
    op.create_table(
        "club_snapshots",
        _club(primary_key=True),
        sa.Column("last_closing", sa.Integer(), primary_key=True),
        sa.Column("made_from", sa.Text(), nullable=False),
        sa.Column("seats", sa.JSON(), nullable=False),
        sa.Column("totals", sa.LargeBinary(), nullable=False),
    )


def _club(*, primary_key: bool = False) -> sa.Column[Any]:
    references = sa.ForeignKey("clubs.id")
    return sa.Column("club_id", sa.Text(), references, primary_key=primary_key, nullable=False)


def _flag(name: str) -> sa.Column[Any]:
    return sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())
