"""Finding a magazine, and dealing it for a race or for a sitting of Relax Painting."""

import asyncio
from datetime import datetime
from functools import cache
from importlib.resources import files

from sqlalchemy import Connection

from server.errors import Refusal
from server.games.acrylogic.games import RELAX_PAINTING
from server.games.acrylogic.magazine import Magazine
from server.games.acrylogic.relax_painting.state import Sitting
from server.games.kit.contract import Json
from server.games.kit.seats import PlayerId
from server.magazines.file_format import read_magazine, to_magazine, write_magazine
from server.magazines.progress import sitting_for
from server.magazines.queries import (
    MagazineSummary,
    add_raced_magazine,
    find_magazine,
    owned_magazines,
    summary_of,
)
from server.storage.engine.database import Database

READY_MADE = ("first-strokes", "a-quiet-evening", "the-studio", "big-canvases", "masterclass")
"""The files in ready/, easiest first. Rooms and old games refer to them by these names."""


class Library:
    """The rooms' `ContentStore`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def ready_made(self) -> list[MagazineSummary]:
        return [(await self.find(name))[0] for name in READY_MADE]

    async def find(self, content_id: str) -> tuple[MagazineSummary, Magazine]:
        if content_id in READY_MADE:
            return await asyncio.to_thread(_ready_made, content_id)
        found = (
            await self._database.read(find_magazine, content_id) if content_id.isalnum() else None
        )
        if found is None:
            raise Refusal(
                "unknown-magazine", "There is no such magazine. It may have been deleted."
            )
        return found

    async def deal(self, game: str, content_id: str, team: set[PlayerId]) -> Magazine | Sitting:
        summary, magazine = await self.find(content_id)
        if game != RELAX_PAINTING.name:
            return magazine
        return await sitting_for(self._database, team, summary, magazine)

    def keep_deal(self, db: Connection, owner: PlayerId, now: datetime, *, deal: Magazine) -> str:
        return add_raced_magazine(db, deal, owner, now)

    def export(self, db: Connection, owner: PlayerId) -> Json:
        texts = [
            write_magazine(one.title, (puzzle.grid for puzzle in one.puzzles))
            for one in owned_magazines(db, owner)
        ]
        return {"magazines": texts}


@cache
def _ready_made(name: str) -> tuple[MagazineSummary, Magazine]:
    magazine = to_magazine(
        read_magazine((files(__package__) / "ready" / f"{name}.txt").read_bytes())
    )
    return summary_of(name, magazine, owner=None), magazine
