"""Which commands a game has stored, so that one that is sent again takes effect only once."""

from collections.abc import Iterable

from server.games.kit.seats import PlayerId
from server.storage.live.journal import Entry

Receipt = tuple[PlayerId, str]
"""Who sent a command, and its id."""


class Receipts:
    """They are much of a room's memory, so each is kept as one string."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self._stored: set[str] = set()
        self.note(entries)

    def __contains__(self, receipt: Receipt) -> bool:
        return " ".join(receipt) in self._stored

    def note(self, entries: Iterable[Entry]) -> None:
        self._stored.update(f"{it.player_id} {it.command_id}" for it in entries if it.command_id)

    def clear(self) -> None:
        self._stored.clear()
