"""The schema. Any change here needs a migration, and a test holds the two together."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Date,
    DateTime,
    Dialect,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    UniqueConstraint,
    false,
    true,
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
    Column("bot", Text),  # Its strength, or "ghost" for a recording. Null for a person.
    Column("ghost_of", Text, index=True),  # The person whose recording a ghost plays.
    required("has_given_name", Boolean, server_default=false()),  # A ghost's, from a host or club.
    Column("account_name", Text, unique=True),  # The name as it is looked up; null for a guest.
    Column("password_hash", Text),
    required("created_at", Moment),
    Column("deleted_at", Moment),
    Column("revision", Integer, index=True),  # Counts changes to any player, for live rooms.
    # These two are null until a person has a public result, and so is listed beside namesakes.
    Column("name_key", Text),  # The name as it is compared.
    Column("namesake", Integer),  # 1 for the first person with that name, 2 for the second.
    Column("merged_into", Text, index=True),  # The player who has this one's history.
    required("color", Text, server_default="gray"),
    required("emblem", Text, server_default="nobody"),
    Column("identity_revision", Integer),  # The last revision that changed more than the avatar.
    required("younger", Boolean, server_default=false()),  # Rooms give them a game's helps.
    required("banned", Boolean, server_default=false()),  # From the server's ladders and records.
    required("is_operator", Boolean, server_default=false()),
    required("is_invited", Boolean, server_default=false()),  # May open rooms where few may.
    Index(None, "name_key", "namesake"),
)

tokens = Table(
    "tokens",
    metadata,
    Column("digest", Text, primary_key=True),
    required("kind", Text),  # "session", or "return" for the code that brings a guest back.
    required("player_id", ForeignKey("players.id"), index=True),
    required("created_at", Moment),
)

# Each lets one person open rooms on a server that is only for the invited.
host_invitations = Table(
    "host_invitations",
    metadata,
    Column("digest", Text, primary_key=True),
    required("created_at", Moment),
)

clubs = Table(
    "clubs",
    metadata,
    Column("id", Text, primary_key=True),
    required("name", Text),
    required("is_public", Boolean),  # Its games also count on the server's ladders and pages.
    required("invitation", Text, unique=True),  # Whoever has it can become a member.
    required("address", Text, unique=True),  # Whoever has it is led to tonight's room.
    required("created_at", Moment),
)

# Everyone who has joined a club, or has come into one of its rooms.
roster = Table(
    "roster",
    metadata,
    Column("club_id", ForeignKey("clubs.id"), primary_key=True),
    Column("player_id", ForeignKey("players.id"), primary_key=True, index=True),
    required("role", Text),
    required("since", Moment),  # When they got that role.
    Column("merged_into", Text),  # The player whom an organizer has said that this one is.
    Column("name", Text),  # From an organizer, in place of the player's own.
    Column("claim", Text),  # The name that a visitor says the club knows them by.
    required("is_answered", Boolean, server_default=false()),  # An organizer let a visitor be.
    Column("younger", Boolean),  # In the club's rooms. Without it, the player's own mark holds.
    required("helps", JSON, server_default="{}"),  # By game, as a host of the club last set them.
)

seasons = Table(
    "seasons",
    metadata,
    Column("id", Text, primary_key=True),
    required("club_id", ForeignKey("clubs.id")),
    required("number", Integer),
    Column("name", Text),  # Without one, it goes by its number.
    Column("best_nights", Integer),  # Without it, every night counts.
    required("began_at", Moment),
    UniqueConstraint("club_id", "number"),
)

# Who did what to a club. An entry's details are all that undoing it takes.
club_log = Table(
    "club_log",
    metadata,
    Column("club_id", ForeignKey("clubs.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("actor_id", ForeignKey("players.id"), index=True),  # Null for the command line.
    required("at", Moment),
    required("kind", Text),
    required("details", JSON),
    required("is_undone", Boolean, server_default=false()),
)

# What a club's games added up to at some point. It only saves time, and any row can be deleted.
club_snapshots = Table(
    "club_snapshots",
    metadata,
    Column("club_id", ForeignKey("clubs.id"), primary_key=True),
    Column("last_closing", Integer, primary_key=True),
    required("made_from", Text),  # A digest of all else that it depends on, such as the merges.
    required("seats", JSON),  # Who played in those games.
    required("totals", LargeBinary),
)

rooms = Table(
    "rooms",
    metadata,
    Column("code", Text, primary_key=True),
    required("game", Text),
    required("settings", JSON),
    required("host_id", ForeignKey("players.id")),  # In a room with a `policy`, only its opener.
    required("game_number", Integer),
    required("lineup", JSON),
    required("removed", JSON),
    required("locked", Boolean),
    required("listed", Boolean),
    required("present", Integer, index=True),  # How many people are connected.
    required("night_id", Text, unique=True),  # Unlike the code, it lets nobody in.
    required("created_at", Moment),
    Column("played_at", Moment, index=True),  # When its last game of two or more ended.
    required("ended", Boolean),
    Column("ended_at", Moment),  # When its host ended the night, if that is known.
    required("arrivals", JSON, server_default="[]"),  # Players' ids, in order of first arrival.
    required("former_hosts", JSON, server_default="[]"),  # Who gets it back by returning.
    Column("host_request", JSON(none_as_null=True)),  # Who has asked to host, and until when.
    Column("opener_id", Text),  # Who opened it. Unlike `host_id`, this never changes.
    required("lessons", JSON, server_default="{}"),  # Who is learning each game, and who is ready.
    required("spectators", JSON, server_default="[]"),  # Who has chosen not to play.
    required("options", JSON, server_default="{}"),  # The host's switches, such as chat.
    required("muted", JSON, server_default="[]"),
    required("given_names", JSON, server_default="{}"),  # By player, from the host.
    required("audience", Text, server_default="public"),  # Who may see its history.
    Column("club_id", Text),
    Column("revision", Integer, index=True),  # Counts changes made to any room from outside it.
    Column("policy", JSON(none_as_null=True)),  # How it runs itself, if it has no host.
    Column("gathering", JSON(none_as_null=True)),  # When such a room starts, and who is in for it.
    Column("daily_day", Date),  # The day whose daily it plays, by which its audience goes.
    Index(None, "audience", "played_at"),
    Index(None, "listed", "present"),
    Index(None, "club_id", "created_at"),
    Index(None, "host_id", "created_at"),
    Index(None, "opener_id", "created_at"),
)

# Those who get a seat in a room's next game.
members = Table(
    "members",
    metadata,
    Column("room_code", ForeignKey("rooms.code"), primary_key=True),
    Column("player_id", ForeignKey("players.id"), primary_key=True, index=True),
    required("position", Integer),
)

# Who has come into a room and not left it on purpose. Unlike a seat, this does not lapse.
attendees = Table(
    "attendees",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("room_code", ForeignKey("rooms.code"), primary_key=True),
    required("arrived_at", Moment),
    Index(None, "player_id", "arrived_at"),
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
    Column("magazine_id", Text, index=True),  # No foreign key: a game outlives its magazine.
    Column("finished_at", Moment, index=True),
    Column("unrated", Text),
    required("deal", JSON),  # SQLite reads the columns above without it.
    Column("closing_number", Integer, index=True),  # The order in which games were finished.
    required("length", Double, server_default="1"),  # The share of a full game that was played.
    Column("abandoned_by", Text),
    Column("season_id", Text),  # The season in which a club's game began.
    required("on_paper", Boolean, server_default=false()),  # It has results, and no journal.
    required("voided_by_club", Boolean, server_default=false()),
    required("voided_by_operator", Boolean, server_default=false()),
    Column("attempt", JSON(none_as_null=True)),  # At a record, whether or not it set one.
    # False for a game from before attempts were kept, until its journal has been read for one.
    required("is_attempt_kept", Boolean, server_default=false()),
    Column("source_id", Integer, index=True),  # In a race against ghosts, whose deal it has.
    # With the flags in it, listing a club's games never reads past a deal.
    Index(
        "ix_games_of_season", "season_id", "closing_number", "voided_by_club", "voided_by_operator"
    ),
    UniqueConstraint("room_code", "game_number"),
)

seats = Table(
    "seats",
    metadata,
    Column("game_id", ForeignKey("games.id"), primary_key=True),
    Column("player_id", ForeignKey("players.id"), primary_key=True, index=True),
    required("position", Integer),
    required("late", Boolean, default=False),  # Taken after the game had started.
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
    # These two repeat the game's, so that a player's history is one index scan.
    required("game", Text),
    required("finished_at", Moment),
    required("score", Integer),
    required("rank", Integer),
    Column("rating_before", Integer),
    Column("rating_after", Integer),
    Column("rated_number", Integer),  # Which of the player's rated games on that ladder it was.
    Column("weight", Double),  # Below 1 for a short game, or the same opponents beaten again.
    Column("played_as", Text),  # The id in the seat and journal, if that player has been merged.
    Column("departure", Text),  # How the player was out of the game before its end.
    required("counted", Boolean, server_default=true()),  # False for a bot or a script.
    # A figure for each feat, by its name. Null in games from before they were kept.
    Column("feats", JSON(none_as_null=True)),
    # These three are 0 in games from before they were kept, which are in `early_accuracies`.
    required("right_answers", Integer, server_default="0"),
    required("wrong_answers", Integer, server_default="0"),
    required("took_ms", BigInteger, server_default="0"),
    # The player had been deleted when the game ended, and so was rated as a newcomer.
    required("after_deletion", Boolean, server_default=false()),
    Index(None, "player_id", "finished_at", "game_id"),
    Index(None, "player_id", "game", "rated_number"),
)

# What a room's finished games add up to. One that has no row here is added up from its results.
night_tallies = Table(
    "night_tallies",
    metadata,
    Column("room_code", ForeignKey("rooms.code"), primary_key=True),
    required("games", Integer),
    required("games_together", Integer),
    required("players", JSON),
    required("progress", JSON, server_default="{}"),
    required("barred", JSON, server_default="[]"),
    Column("feats", JSON(none_as_null=True)),
)

# One row, or none before the first merge, void or ban.
corrections = Table(
    "corrections",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    required("made", Integer),  # How many there have been. Undoing one is one more.
    required("is_rebuild_due", Boolean),
)

ratings = Table(
    "ratings",
    metadata,
    Column("game", Text, primary_key=True),
    Column("period", Text, primary_key=True),  # "all", "2030" or "2030-01".
    Column("player_id", ForeignKey("players.id"), primary_key=True, index=True),
    required("mu", Double),
    required("sigma", Double),
    required("games", Integer),
    required("wins", Integer),
    required("peak", Integer),
    required("is_ranked", Boolean, server_default=false()),
    required("ranked_from", Integer, server_default="0"),  # The game of theirs that earned it.
    # These four are how far they are toward a rank.
    required("played", Integer, server_default="0"),
    required("proven", Integer, server_default="0"),
    required("met", Text, server_default=""),
    required("met_established", Text, server_default=""),
    Index(None, "game", "period", "is_ranked", "mu", "player_id"),
)

# Where the days, months and years of history begin. One row, or none for UTC.
time_zones = Table("time_zones", metadata, Column("name", Text, primary_key=True))

# Running totals over every game between rivals, rated or not.
careers = Table(
    "careers",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("game", Text, primary_key=True),
    required("games", Integer),
    required("wins", Integer),
    required("right_answers", Integer),
    required("wrong_answers", Integer),
    required("took_ms", BigInteger),
)

# What careers held when results began to keep accuracy. A rebuild starts from it.
early_accuracies = Table(
    "early_accuracies",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("game", Text, primary_key=True),
    required("right_answers", Integer),
    required("wrong_answers", Integer),
    required("took_ms", BigInteger),
)

# Head to head, with a row for each side.
rivalries = Table(
    "rivalries",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("rival_id", ForeignKey("players.id"), primary_key=True),
    required("games", Integer),
    required("wins", Integer),
    required("losses", Integer),
    required("lead", Integer),  # Rated wins minus losses since `lead_since`.
    required("lead_since", Moment),
    Index(None, "player_id", "games", "rival_id"),
)

# The best result of each team, which may be one player, in each contest.
records = Table(
    "records",
    metadata,
    Column("contest", Text, primary_key=True),
    Column("team", Text, primary_key=True),  # Its players' ids, sorted and joined by commas.
    required("game_id", ForeignKey("games.id"), index=True),
    required("value", BigInteger),
    required("perfect", Boolean),
    Index(None, "contest", "value", "game_id"),
)

magazines = Table(
    "magazines",
    metadata,
    Column("id", Text, primary_key=True),
    required("title", Text),
    required("owner_id", ForeignKey("players.id"), index=True),
    required("contents", JSON),  # The size and level of each grid, for lists.
    required("created_at", Moment),
    # Its owner has deleted it, and it is kept only because others have played it.
    required("disowned", Boolean, server_default=false()),
    required("puzzles", JSON),  # Last, so that SQLite reads the other columns without it.
)

# What each team did in a finished sitting of Relax Painting. Its journal says the same, slowly.
sittings = Table(
    "sittings",
    metadata,
    Column("game_id", ForeignKey("games.id"), primary_key=True),
    required("work", JSON),
)

# Each day's puzzle for each game. It is made at random, so that nobody can work out tomorrow's.
dailies = Table(
    "dailies",
    metadata,
    Column("day", Date, primary_key=True),
    Column("game", Text, primary_key=True),
    required("is_over", Boolean, server_default=false()),  # Its games are then anyone's to see.
    required("settings", JSON),
    required("deal", JSON),
)

daily_attempts = Table(
    "daily_attempts",
    metadata,
    Column("day", Date, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    required("room_code", ForeignKey("rooms.code"), unique=True),
    Column("game_id", ForeignKey("games.id")),  # Null until it is started.
    Column("started_at", Moment),
    required("is_on_time", Boolean, server_default=false()),  # It was started on its own day.
    Column("finished_at", Moment),
    Column("took_ms", BigInteger),  # Null unless it was played to the end.
    required("too_fast", Boolean, server_default=false()),
    Column("ending", Text),
    required("marks", Text, server_default=""),  # How it went, for the text that is shared.
    # These two follow from all else, by storage/daily/counting.py.
    required("counts", Boolean, server_default=false()),
    required("is_listed", Boolean, server_default=false()),
    Index("ix_daily_attempts_of_player", "player_id", "day", "counts"),
    Index("ix_daily_attempts_ranked", "day", "game", "is_listed", "too_fast", "took_ms", "game_id"),
)

# Who has asked to play now, until the game starts.
match_tickets = Table(
    "match_tickets",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("game", Text, primary_key=True),
    Column("room_code", ForeignKey("rooms.code"), index=True),  # Null until one is found.
    required("asked_at", Moment),
)

drill_runs = Table(
    "drill_runs",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("drill", Text, primary_key=True),
    required("run", JSON),  # A try that is under way, with its questions and their answers.
)

drill_tries = Table(
    "drill_tries",
    metadata,
    Column("id", Integer, primary_key=True),
    required("player_id", ForeignKey("players.id"), index=True),
    required("drill", Text),
    required("right", Integer),
    required("asked", Integer),
    required("took_ms", Integer),
    Column("pace_ms", Integer),
    required("finished_at", Moment),
)

# Beat my time: a link to one seat's run of a finished game.
dares = Table(
    "dares",
    metadata,
    Column("token", Text, primary_key=True),
    required("game_id", ForeignKey("games.id")),
    required("player_id", ForeignKey("players.id"), index=True),
    required("created_at", Moment),
    UniqueConstraint("game_id", "player_id"),
)

dare_tries = Table(
    "dare_tries",
    metadata,
    Column("token", ForeignKey("dares.token"), primary_key=True),
    Column("number", Integer, primary_key=True),
    required("player_id", ForeignKey("players.id"), index=True),
    required("created_at", Moment),
    Column("room_code", ForeignKey("rooms.code")),  # Their race, unless they have another run.
    # Whether the home page has said how it went.
    required("is_sender_told", Boolean, server_default=false()),
    required("is_friend_told", Boolean, server_default=false()),
)

# These two are used only by several servers together, and are left out of backups.
servers = Table(
    "servers",
    metadata,
    Column("id", Text, primary_key=True),
    required("expires_at", Moment),
)

leases = Table(
    "leases",
    metadata,
    Column("room_code", ForeignKey("rooms.code"), primary_key=True),
    Column("server_id", Text, index=True),  # No foreign key: the epoch outlives the server.
    required("epoch", BigInteger),
)
