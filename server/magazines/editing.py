"""Saving the editor's work over a magazine, without undoing what was done to it meanwhile."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Literal, NamedTuple, Self

from pydantic import BaseModel, Field, ValidationError, model_validator
from sqlalchemy import Connection

from server.errors import Refusal
from server.games.acrylogic.grid import Grid, Mark, borders
from server.games.acrylogic.paints import mark_values
from server.games.kit.seats import PlayerId
from server.i18n.message import message
from server.magazines.file_format import MAX_GRIDS, write_magazine
from server.magazines.queries import (
    PackedMagazine,
    find_magazine,
    find_summary,
    replace_magazine,
    stored_puzzles,
)
from server.validation import InvalidError, describe


@dataclass(frozen=True, slots=True)
class Origin:
    """A magazine as it was when the editing began."""

    title: str
    grids: Sequence[Grid]


class DrawnGrid(BaseModel):
    size: Literal[3, 4, 5]
    marks: list[Mark] = Field(max_length=40)

    @model_validator(mode="after")
    def _one_mark_to_a_border(self) -> Self:
        places = {mark.between for mark in self.marks}
        if len(places) < len(self.marks) or not places <= set(borders(self.size)):
            raise InvalidError(message("editor-shared-border"))
        if any(mark.value not in mark_values(self.size) for mark in self.marks):
            raise InvalidError(message("editor-impossible-mark"))
        return self

    @property
    def grid(self) -> Grid:
        return Grid(self.size, tuple(self.marks))


class DrawnMagazine(BaseModel):
    id: str | None
    title: str
    grids: list[DrawnGrid] = Field(min_length=1, max_length=MAX_GRIDS)
    started_from: Origin | None = None
    was_signed_in: bool = False
    """If so, a lapsed session is refused, so that the work does not go to a new guest unasked."""


class Edit(NamedTuple):
    """What the editor has sent, boiled down to what the event loop and the writer need of it."""

    id: str | None
    title: str
    file: str
    was_signed_in: bool
    first_title: str | None
    """The title when the editing began."""
    replaces: str | None
    """A digest of the stored grids that it may replace. None is any, and "" is none."""


def read_edit(db: Connection, body: bytes) -> Edit:
    try:
        drawn = DrawnMagazine.model_validate_json(body)
    except ValidationError as error:
        raise Refusal("bad-request", describe(error.errors()[0])) from None
    grids, origin, replaces = [one.grid for one in drawn.grids], drawn.started_from, None
    if origin and drawn.id and drawn.id.isalnum() and (stored := find_magazine(db, drawn.id)):
        # A save whose answer was lost is sent again, and then finds its own grids.
        expected = _marks(origin.grids), _marks(grids)
        is_expected = _marks(puzzle.grid for puzzle in stored.puzzles) in expected
        replaces = _digest(stored_puzzles(db, drawn.id).encode()) if is_expected else ""
    file = write_magazine(None, grids)
    return Edit(
        drawn.id, drawn.title, file, drawn.was_signed_in, origin.title if origin else None, replaces
    )


def save_edit(
    db: Connection, magazine_id: str, editor: PlayerId, edited: PackedMagazine, edit: Edit
) -> None:
    """Checks and writes in one transaction, so that of two saves at once only one goes through."""
    stored = find_summary(db, magazine_id)
    if stored is None or stored.owner != editor:
        raise Refusal("not-owner", message("magazine-no-longer-yours"))
    if edit.replaces is not None:
        puzzles = stored_puzzles(db, magazine_id).encode()
        if puzzles != edited.puzzles and _digest(puzzles) != edit.replaces:
            raise Refusal("magazine-changed", message("magazine-changed"))
    if edited.title == edit.first_title:
        edited = edited._replace(title=stored.title)
    replace_magazine(db, magazine_id, edited)


def _digest(puzzles: bytes) -> str:
    return sha256(puzzles).hexdigest()


def _marks(grids: Iterable[Grid]) -> list[tuple[int, set[Mark]]]:
    return [(grid.size, set(grid.marks)) for grid in grids]
