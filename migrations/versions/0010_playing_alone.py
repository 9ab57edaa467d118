"""Rooms with no host, the daily, ghosts, matches and drills."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    for name in ("policy", "gathering"):
        op.add_column("rooms", sa.Column(name, sa.JSON(none_as_null=True)))
    op.create_index("ix_rooms_listed_present", "rooms", ["listed", "present"])
    _add_the_daily()
    _add_ghosts()
    _add_matches()
    _add_drills()
    _add_dares()


def _add_the_daily() -> None:
    op.add_column("rooms", sa.Column("daily_day", sa.Date()))
    op.create_table(
        "dailies",
        sa.Column("day", sa.Date(), primary_key=True),
        sa.Column("game", sa.Text(), primary_key=True),
        _flag("is_over"),
        sa.Column("settings", sa.JSON(), nullable=False),
        sa.Column("deal", sa.JSON(), nullable=False),
    )
    op.create_table(
        "daily_attempts",
        sa.Column("day", sa.Date(), primary_key=True),
        sa.Column("game", sa.Text(), primary_key=True),
        sa.Column("player_id", sa.Text(), sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("room_code", sa.Text(), sa.ForeignKey("rooms.code"), nullable=False, unique=True),
        sa.Column("game_id", sa.Integer(), sa.ForeignKey("games.id")),
        sa.Column("started_at", sa.DateTime()),
        _flag("is_on_time"),
        sa.Column("finished_at", sa.DateTime()),
        sa.Column("took_ms", sa.BigInteger()),
        _flag("too_fast"),
        sa.Column("ending", sa.Text()),
        sa.Column("marks", sa.Text(), nullable=False, server_default=""),
        _flag("counts"),
        _flag("is_listed"),
    )
    op.create_index("ix_daily_attempts_of_player", "daily_attempts", ["player_id", "day", "counts"])
    ranked = ["day", "game", "is_listed", "too_fast", "took_ms", "game_id"]
    op.create_index("ix_daily_attempts_ranked", "daily_attempts", ranked)


def _add_ghosts() -> None:
    op.add_column("players", sa.Column("ghost_of", sa.Text()))
    op.add_column("players", _flag("has_given_name"))
    op.create_index("ix_players_ghost_of", "players", ["ghost_of"])


def _add_matches() -> None:
    op.add_column("games", sa.Column("source_id", sa.Integer()))
    op.create_index("ix_games_source_id", "games", ["source_id"])
    op.create_table(
        "match_tickets",
        sa.Column("player_id", sa.Text(), sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("game", sa.Text(), primary_key=True),
        sa.Column("room_code", sa.Text(), sa.ForeignKey("rooms.code")),
        sa.Column("asked_at", sa.DateTime(), nullable=False),
    )
    op.create_index("ix_match_tickets_room_code", "match_tickets", ["room_code"])


def _add_drills() -> None:
    op.create_table(
        "drill_runs",
        sa.Column("player_id", sa.Text(), sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("drill", sa.Text(), primary_key=True),
        sa.Column("run", sa.JSON(), nullable=False),
    )
    op.create_table(
        "drill_tries",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("player_id", sa.Text(), sa.ForeignKey("players.id"), nullable=False),
        sa.Column("drill", sa.Text(), nullable=False),
        sa.Column("right", sa.Integer(), nullable=False),
        sa.Column("asked", sa.Integer(), nullable=False),
        sa.Column("took_ms", sa.Integer(), nullable=False),
        sa.Column("pace_ms", sa.Integer()),
        sa.Column("finished_at", sa.DateTime(), nullable=False),
    )
    op.create_index("ix_drill_tries_player_id", "drill_tries", ["player_id"])


def _add_dares() -> None:
    op.create_table(
        "dares",
        sa.Column("token", sa.Text(), primary_key=True),
        sa.Column("game_id", sa.Integer(), sa.ForeignKey("games.id"), nullable=False),
        sa.Column("player_id", sa.Text(), sa.ForeignKey("players.id"), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.UniqueConstraint("game_id", "player_id"),
    )
    op.create_table(
        "dare_tries",
        sa.Column("token", sa.Text(), sa.ForeignKey("dares.token"), primary_key=True),
        sa.Column("number", sa.Integer(), primary_key=True),
        sa.Column("player_id", sa.Text(), sa.ForeignKey("players.id"), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("room_code", sa.Text(), sa.ForeignKey("rooms.code")),
        _flag("is_sender_told"),
        _flag("is_friend_told"),
    )
    for table in ("dares", "dare_tries"):
        op.create_index(f"ix_{table}_player_id", table, ["player_id"])


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())
