"""Players' magazines. Each has an owner, and anyone who has its link may read and play it."""

import secrets
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

import orjson
from pydantic import TypeAdapter
from sqlalchemy import Connection, case, cast, insert, select, types, update

from server.errors import Refusal
from server.games.acrylogic.magazine import LEVELS, Level, Magazine, Puzzle
from server.games.acrylogic.titles import race_title, shown_title
from server.games.kit.contract import Json
from server.games.kit.seats import PlayerId
from server.i18n.message import Text, message
from server.storage.engine.paging import Page, fetch_page
from server.storage.history.scope import IS_SEEN, VIEWER, VIEWERS_IDS, Scope
from server.storage.history.time_zone import stored_zone
from server.storage.people.owned_content import count_content, owned_by, withdraw_content
from server.storage.tables import games, magazines, rooms, seats

_PUZZLES = TypeAdapter(tuple[Puzzle, ...])
_PUZZLE = TypeAdapter(Puzzle)
_OWNER = case((~magazines.c.disowned, magazines.c.owner_id))
_SUMMARIES = select(magazines.c.id, magazines.c.title, _OWNER, magazines.c.contents)
_GRIDS = select(magazines.c.title, magazines.c.puzzles)
_PLAYED = (
    select(games.c.magazine_id)
    .select_from(games.join(seats).join(rooms))
    .where(seats.c.player_id.in_(VIEWERS_IDS), IS_SEEN)
)
_LIBRARY = _SUMMARIES.where(
    owned_by(VIEWER) | (magazines.c.id.in_(_PLAYED) & (magazines.c.owner_id != VIEWER))
).order_by(magazines.c.created_at.desc(), magazines.c.id)


@dataclass(frozen=True, slots=True)
class MagazineSummary:
    """A magazine without its grids."""

    id: str
    title: str
    owner: PlayerId | None
    contents: list[tuple[int, Level]]

    @property
    def shown_title(self) -> Text:
        return shown_title(self.title, self.id)

    @property
    def grids_by_size(self) -> list[tuple[int, int]]:
        return sorted(Counter(size for size, _ in self.contents).items())

    @property
    def levels(self) -> list[Level]:
        """Easiest first."""
        return sorted({level for _, level in self.contents}, key=LEVELS.index)


class PackedMagazine(NamedTuple):
    """A magazine as it is stored. Packing a large one is work for a worker, not for the writer."""

    title: str
    contents: list[tuple[int, Level]]
    puzzles: bytes


def summary_of(magazine_id: str, magazine: Magazine, owner: PlayerId | None) -> MagazineSummary:
    contents = [(puzzle.grid.size, puzzle.level) for puzzle in magazine.puzzles]
    return MagazineSummary(magazine_id, magazine.title, owner, contents)


def pack(magazine: Magazine) -> PackedMagazine:
    contents = summary_of("", magazine, None).contents
    return PackedMagazine(magazine.title, contents, _PUZZLES.dump_json(magazine.puzzles))


def add_magazine(
    db: Connection, magazine: PackedMagazine, owner: PlayerId, now: datetime, most: int
) -> str:
    """`most` is for each owner. A magazine that has been raced is stored even beyond it."""
    if count_content(db, owner) >= most:
        raise Refusal("shelf-full", message("library-full", most=most))
    return _insert(db, magazine, owner, now)


def add_raced_magazine(db: Connection, raced: Magazine, host: PlayerId, now: datetime) -> str:
    """Until its race ends a fresh magazine exists only as that game's deal, and so is secret."""
    title = race_title(now.astimezone(stored_zone(db)))
    return _insert(db, pack(Magazine(title, raced.puzzles)), host, now)


def replace_magazine(db: Connection, magazine_id: str, magazine: PackedMagazine) -> None:
    db.execute(update(magazines).where(magazines.c.id == magazine_id), _columns(magazine))


def rename_magazine(db: Connection, magazine_id: str, title: str) -> None:
    db.execute(update(magazines).where(magazines.c.id == magazine_id).values(title=title))


def delete_magazine(db: Connection, magazine_id: str) -> None:
    withdraw_content(db, magazines.c.id == magazine_id)


def find_summary(db: Connection, magazine_id: str) -> MagazineSummary | None:
    row = db.execute(_SUMMARIES.where(magazines.c.id == magazine_id)).first()
    return MagazineSummary(*row) if row else None


def find_magazine(db: Connection, magazine_id: str) -> Magazine | None:
    row = db.execute(_GRIDS.where(magazines.c.id == magazine_id)).first()
    return _unpacked(*row) if row else None


def stored_puzzles(db: Connection, magazine_id: str) -> str:
    """As unparsed JSON, by which to tell quickly whether they have changed."""
    text = select(cast(magazines.c.puzzles, types.Text)).where(magazines.c.id == magazine_id)
    return db.scalar(text) or ""


def magazines_of(db: Connection, player: PlayerId, page: int) -> Page[MagazineSummary]:
    """Those that the player owns or has played in a room that they still see, newest first."""
    rows, has_more = fetch_page(db, _LIBRARY, page, values=Scope(player).values())
    return Page([MagazineSummary(*row) for row in rows], page, has_more)


def owned_magazines(db: Connection, owner: PlayerId) -> Iterator[Magazine]:
    """One at a time, since a whole library would not fit in memory."""
    rows = db.execute(_GRIDS.where(owned_by(owner)).execution_options(yield_per=1))
    return (_unpacked(*row) for row in rows)


def _unpacked(title: str, puzzles: list[Json]) -> Magazine:
    # One call for them all would keep the interpreter from every other thread until it is done.
    return Magazine(title, tuple(_PUZZLE.validate_python(one) for one in puzzles))


def _insert(db: Connection, magazine: PackedMagazine, owner: PlayerId, now: datetime) -> str:
    magazine_id = secrets.token_hex(6)
    about = {"id": magazine_id, "owner_id": owner, "created_at": now}
    db.execute(insert(magazines), about | _columns(magazine))
    return magazine_id


def _columns(magazine: PackedMagazine) -> Json:
    return magazine._asdict() | {"puzzles": orjson.Fragment(magazine.puzzles)}
