"""Things that players store and that a game can play in place of a fresh deal."""

from datetime import datetime
from typing import Any, Protocol

from sqlalchemy import Connection

from server.games.kit.contract import Json
from server.games.kit.seats import PlayerId


class ContentStore(Protocol):
    async def find(self, content_id: str) -> object:
        """Raises Refusal if it is not there."""

    async def deal(self, game: str, content_id: str, team: set[PlayerId]) -> object:
        """Raises Refusal if it is not there."""

    def keep_deal(self, db: Connection, owner: PlayerId, now: datetime, *, deal: Any) -> str:
        """Stores the fresh deal of a game that has ended, and gives its id."""

    def export(self, db: Connection, owner: PlayerId) -> Json:
        """What a player owns, for the download of their data."""
