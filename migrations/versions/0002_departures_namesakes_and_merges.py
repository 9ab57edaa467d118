"""Departures, namesakes, merged players, and what rebuilding the ratings needs.

No rating, rank or score changes here. Only `gamenight ratings rebuild` works ratings out again.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_UNSEEN = re.compile("[\u034f\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e01ef]")
_BETWEEN_RIVALS = "coalesce(games.unrated, '') NOT IN ('no-rivals', 'everyone-left')"


def upgrade() -> None:
    _add_columns()
    _number_closings()
    _number_namesakes()
    _fill_arrivals()
    _fill_departures()
    _fill_counted()
    op.execute(
        "UPDATE rooms SET played_at = (SELECT max(finished_at) FROM games"
        " WHERE games.room_code = rooms.code"
        " AND (SELECT count(*) FROM results WHERE results.game_id = games.id) > 1)"
    )


def _add_columns() -> None:
    op.add_column("players", sa.Column("name_key", sa.Text()))
    op.add_column("players", sa.Column("namesake", sa.Integer()))
    op.create_index("ix_players_name_key_namesake", "players", ["name_key", "namesake"])
    op.add_column("players", sa.Column("merged_into", sa.Text()))
    op.create_index("ix_players_merged_into", "players", ["merged_into"])
    op.add_column("rooms", sa.Column("arrivals", sa.JSON(), nullable=False, server_default="[]"))
    op.add_column("games", sa.Column("closing_number", sa.Integer()))
    op.create_index("ix_games_closing_number", "games", ["closing_number"])
    op.add_column("games", sa.Column("length", sa.Double(), nullable=False, server_default="1"))
    op.add_column("games", sa.Column("abandoned_by", sa.Text()))
    op.add_column("results", sa.Column("played_as", sa.Text()))
    op.add_column("results", sa.Column("departure", sa.Text()))
    op.add_column(
        "results", sa.Column("counted", sa.Boolean(), nullable=False, server_default=sa.true())
    )


def _number_closings() -> None:
    op.execute(
        "UPDATE games SET closing_number = closed.number"
        " FROM (SELECT id, row_number() OVER (ORDER BY finished_at, id) AS number"
        " FROM games WHERE finished_at IS NOT NULL) AS closed WHERE closed.id = games.id"
    )


def _number_namesakes() -> None:
    people = _read(
        "SELECT id, name FROM players WHERE bot IS NULL AND deleted_at IS NULL"
        " AND id IN (SELECT player_id FROM results) ORDER BY created_at, id"
    )
    taken, rows = Counter[str](), []
    for player, name in people:
        key = " ".join(_UNSEEN.sub("", unicodedata.normalize("NFKC", name)).casefold().split())
        taken[key] += 1
        rows.append({"id": player, "key": key, "number": taken[key]})
    _write("UPDATE players SET name_key = :key, namesake = :number WHERE id = :id", rows)


def _fill_arrivals() -> None:
    seated = _read(
        "SELECT room_code, player_id FROM seats JOIN games ON games.id = seats.game_id"
        " ORDER BY game_number, position"
    )
    waiting = _read("SELECT room_code, player_id FROM members ORDER BY position")
    arrivals: dict[str, dict[str, None]] = defaultdict(dict)
    for code, player in (*seated, *waiting):
        arrivals[code][player] = None
    rows = [{"code": code, "ids": list(ids)} for code, ids in arrivals.items()]
    statement = "UPDATE rooms SET arrivals = :ids WHERE code = :code"
    _write(statement, rows, sa.bindparam("ids", type_=sa.JSON))


def _fill_departures() -> None:
    events = _read(
        "SELECT games.id, started_ms, removed, at_ms, event,"
        " (SELECT player_id FROM seats WHERE game_id = games.id AND position = 0) AS first_seat"
        " FROM games JOIN rooms ON rooms.code = games.room_code JOIN journal"
        " ON journal.room_code = games.room_code AND journal.game_number = games.game_number"
        " WHERE finished_at IS NOT NULL AND (CAST(event AS TEXT) LIKE '%presence-changed%'"
        " OR CAST(event AS TEXT) LIKE '%host-changed%' OR CAST(event AS TEXT) LIKE '%abandoned%')"
        " ORDER BY games.id, seq",
        removed=sa.JSON,
        event=sa.JSON,
    )
    bots = {player for (player,) in _read("SELECT id FROM players WHERE bot IS NOT NULL")}
    departed, abandoned = [], []
    for game_id, rows in groupby(events, key=lambda row: row.id):
        departures, abandoned_by = _departures(list(rows), bots)
        departed += [{"game": game_id, "id": one, "how": how} for one, how in departures.items()]
        if abandoned_by:
            abandoned.append({"game": game_id, "id": abandoned_by})
    _write(
        "UPDATE results SET departure = :how WHERE game_id = :game AND player_id = :id", departed
    )
    _write("UPDATE games SET abandoned_by = :id WHERE id = :game", abandoned)


def _departures(rows: Sequence[Any], bots: set[str]) -> tuple[dict[str, str], str | None]:
    """How each player was out of one game, and who abandoned it, if anyone did."""
    host, abandoned_by = rows[0].first_seat, None
    left: set[str] = set()
    never_came: set[str] = set()
    for row in rows:
        match row.event:
            case {"type": "host-changed", "player": player}:
                host = player
            case {"type": "abandoned"}:
                abandoned_by = host
            case {"type": "presence-changed", "presence": "left", "player": player}:
                left.add(player)
            case {"type": "presence-changed", "presence": "connected", "player": player}:
                left.discard(player)
                never_came.discard(player)
            case {"type": "presence-changed", "player": player} if row.at_ms == row.started_ms:
                never_came.add(player)
    removed = bots.union(rows[0].removed)  # A bot never leaves of its own accord.
    departures = {player: "removed" if player in removed else "left" for player in left}
    departures |= dict.fromkeys(never_came, "never-came")
    if abandoned_by and abandoned_by in left:
        departures[abandoned_by] = "abandoned"
    return departures, abandoned_by


def _fill_counted() -> None:
    op.execute(
        "UPDATE results SET counted = false"
        " WHERE player_id IN (SELECT id FROM players WHERE bot IS NOT NULL)"
        " OR (rating_after IS NULL AND game_id IN (SELECT id FROM games WHERE unrated IS NULL))"
    )
    # In an unrated game, the only trace of play too fast for a person is a career that lacks it.
    played = _read(
        "SELECT results.player_id, results.game, game_id, coalesce(careers.games, 0) AS in_career"
        " FROM results JOIN games ON games.id = game_id"
        " JOIN players ON players.id = results.player_id LEFT JOIN careers"
        " ON careers.player_id = results.player_id AND careers.game = results.game"
        f" WHERE counted AND deleted_at IS NULL AND {_BETWEEN_RIVALS}"
        " ORDER BY results.player_id, results.game, games.unrated IS NOT NULL,"
        " games.unrated = 'inhuman-speed', rank DESC"
    )
    too_fast = []
    for (player, _), group in groupby(played, key=lambda row: row[:2]):
        likeliest_last = list(group)
        extra = likeliest_last[likeliest_last[0].in_career :]
        too_fast += [{"game": row.game_id, "id": player} for row in extra]
    _write("UPDATE results SET counted = false WHERE game_id = :game AND player_id = :id", too_fast)


def _read(query: str, **types: Any) -> Iterable[Any]:
    return op.get_bind().execute(sa.text(query).columns(**types))


def _write(statement: str, rows: list[dict[str, Any]], *types: sa.BindParameter[Any]) -> None:
    if rows:
        op.get_bind().execute(sa.text(statement).bindparams(*types), rows)
