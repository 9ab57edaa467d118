"""Players' magazines. Each has an owner, and anyone who has its link may read and play it."""

import secrets
from dataclasses import dataclass
from datetime import datetime

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, case, func, insert, select, update

from server.errors import Refusal
from server.games.acrylogic.magazine import Level, Magazine, Puzzle
from server.games.kit.contract import Json
from server.games.kit.seats import PlayerId
from server.storage.engine.paging import Page, fetch_page
from server.storage.people.owned_content import withdraw_content
from server.storage.people.players import ids_of
from server.storage.tables import games, magazines, seats

_PUZZLES = TypeAdapter(tuple[Puzzle, ...])
_OWNER = case((~magazines.c.disowned, magazines.c.owner_id))


@dataclass(frozen=True, slots=True)
class MagazineSummary:
    """A magazine without its grids."""

    id: str
    title: str
    owner: PlayerId | None
    contents: list[tuple[int, Level]]


def summary_of(magazine_id: str, magazine: Magazine, owner: PlayerId | None) -> MagazineSummary:
    contents = [(puzzle.grid.size, puzzle.level) for puzzle in magazine.puzzles]
    return MagazineSummary(magazine_id, magazine.title, owner, contents)


def add_magazine(
    db: Connection, magazine: Magazine, owner: PlayerId, now: datetime, most: int
) -> str:
    """`most` is for each owner. A magazine that has been raced is stored even beyond it."""
    owned = db.scalar(select(func.count()).where(_owned_by(owner))) or 0
    if owned >= most:
        raise Refusal("shelf-full", f"You have {most} magazines. Delete one first.")
    return _insert(db, magazine, owner, now)


def add_raced_magazine(db: Connection, raced: Magazine, host: PlayerId, now: datetime) -> str:
    """Until its race ends a fresh magazine exists only as that game's deal, and so is secret."""
    return _insert(
        db, Magazine(f"Race of {now:%B} {now.day}, {now.year}", raced.puzzles), host, now
    )


def replace_magazine(db: Connection, magazine_id: str, magazine: Magazine) -> None:
    db.execute(update(magazines).where(magazines.c.id == magazine_id).values(_columns(magazine)))


def delete_magazine(db: Connection, magazine_id: str) -> None:
    withdraw_content(db, magazines.c.id == magazine_id)


def find_magazine(db: Connection, magazine_id: str) -> tuple[MagazineSummary, Magazine] | None:
    row = db.execute(select(magazines).where(magazines.c.id == magazine_id)).first()
    if row is None:
        return None
    magazine = Magazine(row.title, _PUZZLES.validate_python(row.puzzles))
    return summary_of(row.id, magazine, None if row.disowned else row.owner_id), magazine


def magazines_of(db: Connection, player: PlayerId, page: int) -> Page[MagazineSummary]:
    """Those that the player owns or has played, newest first."""
    played = select(games.c.magazine_id).join(seats).where(seats.c.player_id.in_(ids_of(player)))
    query = (
        select(magazines.c.id, magazines.c.title, _OWNER, magazines.c.contents)
        .where(_owned_by(player) | (magazines.c.id.in_(played) & (magazines.c.owner_id != player)))
        .order_by(magazines.c.created_at.desc(), magazines.c.id)
    )
    rows, has_more = fetch_page(db, query, page)
    return Page([MagazineSummary(*row) for row in rows], page, has_more)


def owned_magazines(db: Connection, owner: PlayerId) -> list[Magazine]:
    rows = db.execute(select(magazines).where(_owned_by(owner)))
    return [Magazine(row.title, _PUZZLES.validate_python(row.puzzles)) for row in rows]


def _owned_by(owner: PlayerId) -> ColumnElement[bool]:
    return (magazines.c.owner_id == owner) & ~magazines.c.disowned


def _insert(db: Connection, magazine: Magazine, owner: PlayerId, now: datetime) -> str:
    magazine_id = secrets.token_hex(6)
    about = {"id": magazine_id, "owner_id": owner, "created_at": now}
    db.execute(insert(magazines), about | _columns(magazine))
    return magazine_id


def _columns(magazine: Magazine) -> Json:
    return {
        "title": magazine.title,
        "contents": summary_of("", magazine, None).contents,
        "puzzles": _PUZZLES.dump_python(magazine.puzzles, mode="json"),
    }
