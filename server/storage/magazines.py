"""Players' magazines. Each has an owner, and anyone who has its link may read and play it."""

import secrets
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from pydantic import TypeAdapter
from sqlalchemy import Connection, delete, func, insert, select, update

from server.games.acrylogic.magazine import Level, Magazine, Puzzle
from server.games.contract import Json
from server.games.refusal import Refusal
from server.games.seats import PlayerId
from server.storage.paging import Page, fetch_page
from server.storage.tables import games, magazines, seats

MAX_MAGAZINES = 1000
"""For each owner. One that is raced is shelved even beyond this."""

_PUZZLES = TypeAdapter(tuple[Puzzle, ...])


@dataclass(frozen=True, slots=True)
class Cover:
    """A magazine without its grids."""

    id: str
    title: str
    owner: PlayerId | None
    contents: list[tuple[int, Level]]


def cover_of(magazine_id: str, magazine: Magazine, owner: PlayerId | None) -> Cover:
    contents = [(puzzle.grid.size, puzzle.level) for puzzle in magazine.puzzles]
    return Cover(magazine_id, magazine.title, owner, contents)


def add_magazine(db: Connection, magazine: Magazine, owner: PlayerId, now: datetime) -> str:
    owned = db.scalar(select(func.count()).where(magazines.c.owner_id == owner)) or 0
    if owned >= MAX_MAGAZINES:
        raise Refusal("shelf-full", f"You have {MAX_MAGAZINES} magazines. Delete one first.")
    return _insert(db, magazine, owner, now)


def shelve_raced_magazine(
    db: Connection, deal: object, host: PlayerId, now: datetime
) -> str | None:
    """Until its race ends a fresh magazine exists only as that game's deal, and so is secret."""
    if not isinstance(deal, Magazine):
        return None
    return _insert(db, Magazine(f"Race of {now:%B} {now.day}, {now.year}", deal.puzzles), host, now)


def replace_magazine(db: Connection, magazine_id: str, magazine: Magazine) -> None:
    db.execute(update(magazines).where(magazines.c.id == magazine_id).values(_columns(magazine)))


def delete_magazine(db: Connection, magazine_id: str) -> None:
    db.execute(delete(magazines).where(magazines.c.id == magazine_id))


def disown_magazines(db: Connection, owners: Collection[PlayerId]) -> None:
    db.execute(delete(magazines).where(magazines.c.owner_id.in_(owners)))


def find_magazine(db: Connection, magazine_id: str) -> tuple[Cover, Magazine] | None:
    row = db.execute(select(magazines).where(magazines.c.id == magazine_id)).first()
    if row is None:
        return None
    magazine = Magazine(row.title, _PUZZLES.validate_python(row.puzzles))
    return cover_of(row.id, magazine, row.owner_id), magazine


def magazines_of(db: Connection, player: PlayerId, page: int) -> Page[Cover]:
    """Those that the player owns or has played, newest first."""
    played = select(games.c.magazine_id).join(seats).where(seats.c.player_id == player)
    query = (
        select(magazines.c.id, magazines.c.title, magazines.c.owner_id, magazines.c.contents)
        .where((magazines.c.owner_id == player) | magazines.c.id.in_(played))
        .order_by(magazines.c.created_at.desc(), magazines.c.id)
    )
    rows, has_more = fetch_page(db, query, page)
    return Page([Cover(*row) for row in rows], page, has_more)


def owned_magazines(db: Connection, owner: PlayerId) -> list[Magazine]:
    rows = db.execute(select(magazines).where(magazines.c.owner_id == owner))
    return [Magazine(row.title, _PUZZLES.validate_python(row.puzzles)) for row in rows]


def last_sitting(
    db: Connection, game: str, magazine_id: str, team: set[PlayerId]
) -> tuple[str, int] | None:
    """The room and number of the latest game in which exactly this team played this magazine."""
    seated = select(func.count()).select_from(seats).where(seats.c.game_id == games.c.id)
    theirs = select(seats.c.game_id).where(seats.c.player_id == min(team))
    row = db.execute(
        select(games.c.room_code, games.c.game_number)
        .where(games.c.id.in_(theirs), games.c.game == game, games.c.magazine_id == magazine_id)
        .where(seated.scalar_subquery() == len(team))
        .where(seated.where(seats.c.player_id.in_(team)).scalar_subquery() == len(team))
        .order_by(games.c.id.desc())
        .limit(1)
    ).first()
    return (row.room_code, row.game_number) if row else None


def _insert(db: Connection, magazine: Magazine, owner: PlayerId, now: datetime) -> str:
    magazine_id = secrets.token_hex(6)
    about = {"id": magazine_id, "owner_id": owner, "created_at": now}
    db.execute(insert(magazines), about | _columns(magazine))
    return magazine_id


def _columns(magazine: Magazine) -> Json:
    return {
        "title": magazine.title,
        "contents": cover_of("", magazine, None).contents,
        "puzzles": _PUZZLES.dump_python(magazine.puzzles, mode="json"),
    }
