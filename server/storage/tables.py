"""The schema. Any change here needs a migration, and a test holds the two together."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Column,
    DateTime,
    Dialect,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    UniqueConstraint,
)


class Moment(TypeDecorator[datetime]):
    """Stored as UTC with no offset, because SQLite drops an offset without converting."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


def required(name: str, *kind: Any, **options: Any) -> Column[Any]:
    return Column(name, *kind, nullable=False, **options)


metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    required("name", Text),
    Column("bot", Text),  # Its strength; null for a person.
    required("created_at", Moment),
)

tokens = Table(
    "tokens",
    metadata,
    Column("digest", Text, primary_key=True),
    required("player_id", ForeignKey("players.id"), index=True),
    required("created_at", Moment),
)

rooms = Table(
    "rooms",
    metadata,
    Column("code", Text, primary_key=True),
    required("game", Text),
    required("settings", JSON),
    required("host_id", ForeignKey("players.id")),
    required("game_number", Integer),
    required("created_at", Moment),
)

# Those who get a seat in a room's next game.
members = Table(
    "members",
    metadata,
    Column("room_code", ForeignKey("rooms.code"), primary_key=True),
    Column("player_id", ForeignKey("players.id"), primary_key=True, index=True),
    required("position", Integer),
)

games = Table(
    "games",
    metadata,
    Column("id", Integer, primary_key=True),
    required("room_code", ForeignKey("rooms.code")),
    required("game_number", Integer),
    required("game", Text),
    required("settings", JSON),
    required("started_at", Moment),
    required("started_ms", BigInteger),  # On the room's clock, like the journal.
    Column("finished_at", Moment),
    Column("unrated", Text),
    required("deal", JSON),  # Last, so that SQLite reads the other columns without it.
    UniqueConstraint("room_code", "game_number"),
)

seats = Table(
    "seats",
    metadata,
    Column("game_id", ForeignKey("games.id"), primary_key=True),
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    required("position", Integer),
)

# A row for each event, and for each command that was answered `ok` without one.
journal = Table(
    "journal",
    metadata,
    Column("room_code", ForeignKey("rooms.code"), primary_key=True),
    Column("game_number", Integer, primary_key=True),
    Column("seq", BigInteger, primary_key=True),
    required("at_ms", BigInteger),
    Column("player_id", Text),
    Column("command_id", Text),
    Column("event", JSON(none_as_null=True)),
    sqlite_with_rowid=False,
)

results = Table(
    "results",
    metadata,
    Column("game_id", ForeignKey("games.id"), primary_key=True),
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    required("finished_at", Moment),  # Repeats the game's, so that a history is one index scan.
    required("score", Integer),
    required("rank", Integer),
    Column("rating_before", Integer),
    Column("rating_after", Integer),
    Index(None, "player_id", "finished_at"),
)

ratings = Table(
    "ratings",
    metadata,
    Column("game", Text, primary_key=True),
    Column("player_id", ForeignKey("players.id"), primary_key=True, index=True),
    required("mu", Double),
    required("sigma", Double),
    required("games", Integer),
    Index(None, "game", "mu"),
)

magazines = Table(
    "magazines",
    metadata,
    Column("id", Text, primary_key=True),
    required("title", Text),
    Column("game_id", ForeignKey("games.id"), index=True),  # The race that it was generated for.
    required("created_at", Moment),
    required("puzzles", JSON),
)
