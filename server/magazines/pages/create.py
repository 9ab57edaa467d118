"""New magazines: generated, imported from a file, or copied from paper in the editor."""

from collections.abc import AsyncIterator
from dataclasses import asdict
from pathlib import PurePath
from typing import Annotated, Literal, Self

from fastapi import APIRouter, Form, Response, UploadFile
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field, model_validator

from server.errors import Refusal
from server.games.acrylogic.canvas import grid_view
from server.games.acrylogic.grid import Grid, Mark, borders
from server.games.acrylogic.magazine import UNTITLED, Level, Magazine, Puzzle
from server.games.acrylogic.paints import mark_values
from server.games.acrylogic.solving.diagnosis import Ambiguity, Conflict
from server.games.acrylogic.solving.plan import Plan, PlanError, plan_magazine
from server.games.kit.contract import Json
from server.limits import GRID_CHECKS_AN_ADDRESS
from server.magazines.editing import Origin, save_edit
from server.magazines.file_format import MAX_GRIDS, write_magazine
from server.magazines.file_format.reading import MAX_TITLE
from server.magazines.pages.browse import library_page, owns, require_owner
from server.magazines.services import services_of, spend_magazine_rate, store_new
from server.names import clean_text
from server.web.pages.context import PageContext, Text
from server.web.security.identity import require_player
from server.web.security.rate_limits import address_of

router = APIRouter(prefix="/magazines")

Count = Annotated[int, Form(ge=0, le=999)]

_NOTHING_DRAWN: Json = {"id": None, "title": "", "grids": []}


@router.post("/generate")
async def generate(
    context: PageContext,
    title: Text = "",
    small: Count = 0,
    medium: Count = 0,
    large: Count = 0,
    level: Annotated[Level | Literal["climbing"], Form()] = "climbing",
) -> Response:
    counts = {"3x3": small, "4x4": medium, "5x5": large}
    try:
        title = clean_text(title.strip() or "A new magazine", MAX_TITLE)
        plan = _plan(counts, None if level == "climbing" else level)
        await spend_magazine_rate(context.site, context.request, await context.someone())
    except Refusal as refusal:
        typed = {"form": "generate", "title": title, "level": level, "counts": [*counts.values()]}
        return await library_page(context, refusal, typed=typed)
    # The page is sent as the grids are made, so its progress needs no script and no polling.
    headers = {"Content-Encoding": "identity", "X-Accel-Buffering": "no"}
    pieces = _generating(context, title, plan)
    return context.answer(StreamingResponse(pieces, media_type="text/html", headers=headers))


@router.post("/import")
async def import_file(
    context: PageContext, file: UploadFile | None = None, text: Text = ""
) -> Response:
    data = (await file.read() if file else b"") or text.encode(errors="replace")
    try:
        await spend_magazine_rate(context.site, context.request, await context.someone())
        magazine = await services_of(context.request).jobs.read(data, _title_from(file))
        return context.redirect(f"/magazines/{await _store(context, magazine)}")
    except Refusal as refusal:
        return await library_page(context, refusal, typed={"form": "import", "text": text})


@router.get("/new")
async def new_in_editor(context: PageContext) -> Response:
    return context.page("magazines/editor.html", draft=_NOTHING_DRAWN)


@router.get("/{magazine_id}/edit")
async def open_in_editor(context: PageContext, magazine_id: str) -> Response:
    """Someone else's magazine opens as a copy."""
    try:
        summary, magazine = await services_of(context.request).library.find(magazine_id)
    except Refusal as refusal:
        if refusal.reason != "unknown-magazine":
            raise
        # The browser may hold a draft of it, which can still be saved as a new magazine.
        return context.page("magazines/editor.html", refusal, draft=_NOTHING_DRAWN)
    grids = [grid_view(puzzle.grid) for puzzle in magazine.puzzles]
    own_id = summary.id if owns(context, summary) else None
    return context.page(
        "magazines/editor.html", draft={"id": own_id, "title": summary.title, "grids": grids}
    )


class DrawnGrid(BaseModel):
    size: Literal[3, 4, 5]
    marks: list[Mark] = Field(max_length=40)

    @model_validator(mode="after")
    def _one_mark_to_a_border(self) -> Self:
        places = {mark.between for mark in self.marks}
        if len(places) < len(self.marks) or not places <= set(borders(self.size)):
            raise ValueError("Each mark needs a border of its own.")
        if any(mark.value not in mark_values(self.size) for mark in self.marks):
            raise ValueError("A grid of this size cannot have such a mark.")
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


@router.post("/diagnose")
async def diagnose(context: PageContext, drawn: DrawnGrid) -> Json:
    await context.site.rates.spend(GRID_CHECKS_AN_ADDRESS, address_of(context.request))
    match await services_of(context.request).jobs.diagnose(drawn.grid):
        case Puzzle(level=level):
            return {"solutions": 1, "level": level}
        case Ambiguity(squares=squares):
            return {"solutions": 2, "squares": squares}
        case Conflict(marks):
            return {"solutions": 0, "marks": [asdict(mark) for mark in marks]}


@router.post("/save")
async def save(context: PageContext, drawn: DrawnMagazine) -> Response:
    """Goes through the file format, so that whatever is saved can also be exported and read."""
    site, title = context.site, clean_text(drawn.title.strip() or UNTITLED, MAX_TITLE)
    if drawn.was_signed_in:
        require_player(context.player)
    if drawn.id:
        require_owner(context, (await services_of(context.request).library.find(drawn.id))[0])
    editor = await context.someone()
    await spend_magazine_rate(site, context.request, editor)
    file = write_magazine(None, (one.grid for one in drawn.grids)).encode()
    magazine = await services_of(context.request).jobs.read(file, title)
    if drawn.id:
        await site.database.write(save_edit, drawn.id, editor.id, magazine, drawn.started_from)
    return context.redirect(f"/magazines/{drawn.id or await _store(context, magazine)}")


def _plan(counts: dict[str, int], level: Level | None) -> Plan:
    if not any(counts.values()):
        raise Refusal("bad-magazine", "Ask for at least one grid.")
    try:
        return plan_magazine(",".join(f"{size}:{n}" for size, n in counts.items() if n), level)
    except PlanError as error:
        raise Refusal("bad-magazine", str(error)) from None


async def _generating(context: PageContext, title: str, plan: Plan) -> AsyncIterator[str]:
    def piece(**values: object) -> str:
        return context.site.templates.get_template("magazines/progress.html").render(
            values, of=len(plan)
        )

    page = bytes(context.page("magazines/generating.html", title=title).body).decode()
    opening, closing = page.split("<!-- progress -->")
    yield opening + piece(made=0)
    puzzles: list[Puzzle] = []
    try:
        async for puzzle in services_of(context.request).jobs.generate(plan):
            puzzles.append(puzzle)
            yield piece(made=len(puzzles))
        yield piece(saved=await _store(context, Magazine(title, tuple(puzzles)))) + closing
    except Refusal as refusal:
        yield piece(problem=refusal.message) + closing


async def _store(context: PageContext, magazine: Magazine) -> str:
    return await store_new(context.site, magazine, await context.someone())


def _title_from(file: UploadFile | None) -> str:
    try:
        return clean_text(PurePath(file.filename or "" if file else "").stem[:MAX_TITLE], MAX_TITLE)
    except Refusal:
        return UNTITLED
