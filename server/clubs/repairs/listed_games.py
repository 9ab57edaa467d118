"""A club's games as an organizer tells them apart: what, when, and who came where."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, exists, select

from server.games.kit.contract import Json
from server.storage.clubs.roster import Roster
from server.storage.engine.paging import Page, fetch_page
from server.storage.people.players import SEAT_ID, Player, find_players
from server.storage.tables import games, results, rooms

_GAMES = (
    select(games.c.id, games.c.game, games.c.settings, games.c.finished_at, games.c.on_paper)
    .add_columns(games.c.voided_by_club, games.c.voided_by_operator)
    .join(rooms)
)


class ListedGame(NamedTuple):
    id: int
    game: str
    settings: Json
    finished_at: datetime
    on_paper: bool
    voided_by_club: bool
    voided_by_operator: bool
    placings: list[tuple[int, Player]]
    """Best first. Anyone but a bot is shown as the member that they are."""


def latest_games(db: Connection, known: Roster, page: int) -> Page[ListedGame]:
    """In the order in which they were stored, so that a game just entered is first."""
    has_results = exists().where(results.c.game_id == games.c.id)
    theirs = _GAMES.where(rooms.c.club_id == known.club_id, has_results)
    rows, has_more = fetch_page(db, theirs.order_by(games.c.closing_number.desc()), page)
    return Page(_with_placings(db, known, rows), page, has_more)


def games_by_id(db: Connection, known: Roster, ids: Collection[int]) -> dict[int, ListedGame]:
    rows = db.execute(_GAMES.where(rooms.c.club_id == known.club_id, games.c.id.in_(ids))).all()
    return {game.id: game for game in _with_placings(db, known, rows)}


def _with_placings(
    db: Connection, known: Roster, rows: Sequence[Row[*tuple[Any, ...]]]
) -> list[ListedGame]:
    ranked = db.execute(
        select(results.c.game_id, results.c.rank, SEAT_ID)
        .where(results.c.game_id.in_([row.id for row in rows]))
        .order_by(results.c.rank, SEAT_ID)
    ).all()
    others = find_players(db, {row.seat_id for row in ranked} - known.member_ids.keys())
    placings = defaultdict(list)
    for game_id, rank, seat in ranked:
        placings[game_id].append((rank, known.member(seat) or others[seat]))
    return [ListedGame._make((*row, placings[row.id])) for row in rows]
