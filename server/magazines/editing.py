"""Saving the editor's work over a magazine, without undoing what was done to it meanwhile."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from sqlalchemy import Connection

from server.errors import Refusal
from server.games.acrylogic.grid import Grid, Mark
from server.games.acrylogic.magazine import Magazine
from server.games.kit.seats import PlayerId
from server.magazines.queries import find_magazine, replace_magazine


@dataclass(frozen=True, slots=True)
class Origin:
    """A magazine as it was when the editing began."""

    title: str
    grids: Sequence[Grid]


def save_edit(
    db: Connection, magazine_id: str, editor: PlayerId, edited: Magazine, origin: Origin | None
) -> None:
    """Checks and writes in one transaction, so that of two saves at once only one goes through."""
    found = find_magazine(db, magazine_id)
    if found is None or found[0].owner != editor:
        raise Refusal("not-owner", "This magazine is not yours to change any more.")
    _, stored = found
    if origin is not None:
        stored_marks = _marks(puzzle.grid for puzzle in stored.puzzles)
        # A save whose answer was lost is sent again, and then finds its own grids.
        own_marks = _marks(puzzle.grid for puzzle in edited.puzzles)
        if stored_marks not in (_marks(origin.grids), own_marks):
            raise Refusal("magazine-changed", "This magazine was changed after you began.")
        if edited.title == origin.title:
            edited = replace(edited, title=stored.title)
    replace_magazine(db, magazine_id, edited)


def _marks(grids: Iterable[Grid]) -> list[tuple[int, set[Mark]]]:
    return [(grid.size, set(grid.marks)) for grid in grids]
