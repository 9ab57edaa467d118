"""Finding a magazine, and dealing it for a race or for a sitting of Relax Painting."""

from datetime import datetime
from functools import cache
from importlib.resources import files

from sqlalchemy import Connection

from server.errors import Refusal
from server.games.acrylogic.games import RELAX_PAINTING
from server.games.acrylogic.magazine import Magazine
from server.games.acrylogic.relax_painting.state import Sitting
from server.games.acrylogic.titles import READY_MADE
from server.games.kit.contract import Json
from server.games.kit.seats import PlayerId
from server.i18n.message import message
from server.magazines.file_format import read_magazine, to_magazine, write_magazine
from server.magazines.progress import Team, catch_up, where_left
from server.magazines.queries import (
    MagazineSummary,
    add_raced_magazine,
    find_magazine,
    find_summary,
    owned_magazines,
    summary_of,
)
from server.magazines.sittings import accounts_of
from server.storage.engine.database import Database


class Library:
    """The rooms' `ContentStore`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def find(self, content_id: str) -> MagazineSummary:
        is_valid = content_id in READY_MADE or content_id.isalnum()
        found = await self._database.read(_summary, content_id) if is_valid else None
        if found is None:
            raise _unknown_magazine()
        return found

    async def deal(self, game: str, content_id: str, team: set[PlayerId]) -> Magazine | Sitting:
        summary = await self.find(content_id)
        if game != RELAX_PAINTING.name:
            return await self._database.read(load_magazine, content_id)
        members = Team((await self._database.read(accounts_of, team)).values())
        size = await catch_up(self._database, min(members), summary)

        def gather(db: Connection) -> Sitting:
            return where_left(db, members, summary, load_magazine(db, content_id))

        return await (self._database.read_slowly if size > 1 else self._database.read)(gather)

    def keep_deal(self, db: Connection, owner: PlayerId, now: datetime, *, deal: Magazine) -> str:
        return add_raced_magazine(db, deal, owner, now)

    @staticmethod  # So that it can be sent to a worker.
    def export(db: Connection, owner: PlayerId) -> Json:
        return {"magazines": [as_file(one) for one in owned_magazines(db, owner)]}


def load_magazine(db: Connection, magazine_id: str) -> Magazine:
    if magazine_id in READY_MADE:
        return _ready_made(magazine_id)[1]
    if (found := find_magazine(db, magazine_id)) is None:
        raise _unknown_magazine()
    return found


def ready_made() -> list[MagazineSummary]:
    """The first call solves them all, and so is not for the event loop."""
    return [_ready_made(name)[0] for name in READY_MADE]


def as_file(magazine: Magazine) -> str:
    return write_magazine(magazine.title, (puzzle.grid for puzzle in magazine.puzzles))


def _summary(db: Connection, magazine_id: str) -> MagazineSummary | None:
    return (
        _ready_made(magazine_id)[0] if magazine_id in READY_MADE else find_summary(db, magazine_id)
    )


def _unknown_magazine() -> Refusal:
    return Refusal("unknown-magazine", message("magazine-unknown"))


@cache
def _ready_made(name: str) -> tuple[MagazineSummary, Magazine]:
    # As bytes, it would make the server load 28 MB of models for guessing encodings.
    text = (files(__package__) / "ready" / f"{name}.txt").read_text(encoding="utf-8")
    magazine = to_magazine(read_magazine(text))
    return summary_of(name, magazine, owner=None), magazine
