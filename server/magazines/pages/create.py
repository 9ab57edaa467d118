"""New magazines: generated, imported from a file, or copied from paper in the editor."""

from collections.abc import AsyncIterator
from dataclasses import asdict
from pathlib import PurePath
from typing import Annotated, Literal
from urllib.parse import parse_qsl

from fastapi import APIRouter, Form, Response
from fastapi.responses import StreamingResponse
from sqlalchemy import Connection
from starlette.datastructures import UploadFile

from server.errors import Refusal
from server.games.acrylogic.canvas import grid_view
from server.games.acrylogic.magazine import UNTITLED, Level, Magazine, Puzzle
from server.games.acrylogic.solving.diagnosis import Ambiguity, Conflict
from server.games.acrylogic.solving.plan import Plan, PlanError, plan_magazine
from server.games.acrylogic.titles import GENERATED, shown_title
from server.games.kit.contract import Json
from server.i18n.catalog import language
from server.i18n.message import message
from server.limits import GRID_CHECKS_AN_ADDRESS
from server.magazines.editing import DrawnGrid, read_edit, save_edit
from server.magazines.file_format.reading import MAX_TITLE
from server.magazines.library import load_magazine
from server.magazines.pages.browse import library_page, owns, require_owner, size_of
from server.magazines.queries import PackedMagazine, pack
from server.magazines.services import services_of, spend_magazine_rate, store_new
from server.typed_names import clean_text
from server.web.backlog import while_connected
from server.web.pages.context import PageContext, Text
from server.web.pages.rendering import Render
from server.web.security.identity import require_player
from server.web.security.rate_limits import address_of

router = APIRouter(prefix="/magazines")

Count = Annotated[int, Form(ge=0, le=999)]

_EVERYDAY_BYTES = 100_000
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
        stored_title = clean_text(title.strip() or GENERATED, MAX_TITLE)
        plan = _plan(counts, None if level == "climbing" else level)
        await spend_magazine_rate(context.site, context.request, await context.someone())
    except Refusal as refusal:
        typed = {"form": "generate", "title": title, "level": level, "counts": [*counts.values()]}
        return await library_page(context, refusal, typed=typed)
    # The page is sent as the grids are made, so its progress needs no script and no polling.
    headers = {"Content-Encoding": "identity", "X-Accel-Buffering": "no"}
    pieces = _generating(context, stored_title, plan)
    return context.answer(StreamingResponse(pieces, media_type="text/html", headers=headers))


@router.post("/import")
async def import_file(context: PageContext) -> Response:
    file, untitled, text = await _upload(context)
    try:
        await spend_magazine_rate(context.site, context.request, await context.someone())
        reading = services_of(context.request).jobs.read(file, untitled)
        magazine = await while_connected(context.request, reading)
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
        summary = await services_of(context.request).library.find(magazine_id)
    except Refusal as refusal:
        if refusal.reason != "unknown-magazine":
            raise
        # The browser may hold a draft of it, which can still be saved as a new magazine.
        return context.page("magazines/editor.html", refusal, draft=_NOTHING_DRAWN)
    own_id = summary.id if owns(context, summary) else None
    return await context.offload(size_of(summary), _editor, summary.id, own_id)


@router.post("/diagnose")
async def diagnose(context: PageContext, drawn: DrawnGrid) -> Json:
    await context.site.rates.spend(GRID_CHECKS_AN_ADDRESS, address_of(context.request))
    diagnosing = services_of(context.request).jobs.diagnose(drawn.grid)
    match await while_connected(context.request, diagnosing):
        case Puzzle(level=level):
            return {"solutions": 1, "level": level}
        case Ambiguity(squares=squares):
            return {"solutions": 2, "squares": squares}
        case Conflict(marks):
            return {"solutions": 0, "marks": [asdict(mark) for mark in marks]}


@router.post("/save")
async def save(context: PageContext) -> Response:
    """Goes through the file format, so that whatever is saved can also be exported and read."""
    site, request, body = context.site, context.request, await context.request.body()
    edit = await site.offloader.run(request, len(body) / _EVERYDAY_BYTES, read_edit, body)
    title = clean_text(edit.title.strip() or UNTITLED, MAX_TITLE)
    if edit.was_signed_in:
        require_player(context.player)
    if edit.id:
        require_owner(context, await services_of(request).library.find(edit.id))
    editor = await context.someone()
    await spend_magazine_rate(site, request, editor)
    magazine = await services_of(request).jobs.read(edit.file, title, with_lines=False)
    if edit.id:
        await site.database.write(save_edit, edit.id, editor.id, magazine, edit)
    return context.redirect(f"/magazines/{edit.id or await _store(context, magazine)}")


async def _upload(context: PageContext) -> tuple[bytes | str, str, str]:
    """The magazine's file, a title in case it has none, and the text if it was pasted."""
    request = context.request
    if request.headers.get("content-type", "").startswith("application/x-www-form-urlencoded"):
        # Starlette would decode this kind on the event loop, in a tenth of a second.
        body = await request.body()
        size = len(body) / _EVERYDAY_BYTES
        text = await context.site.offloader.run(request, size, _pasted_text, body)
        return text, UNTITLED, text
    async with request.form() as form:
        file, pasted = form.get("file"), form.get("text")
        text = pasted if isinstance(pasted, str) else ""
        if isinstance(file, UploadFile) and (data := await file.read()):
            return data, _title_from(file), text
    return text, UNTITLED, text


def _pasted_text(_: Connection, form: bytes) -> str:
    return dict(parse_qsl(form.decode(errors="replace"))).get("text", "")


def _editor(db: Connection, render: Render, magazine_id: str, own_id: str | None) -> Response:
    magazine = load_magazine(db, magazine_id)
    grids = [grid_view(puzzle.grid) for puzzle in magazine.puzzles]
    title = language(render.language).text(shown_title(magazine.title, magazine_id))
    draft = {"id": own_id, "title": title, "grids": grids}
    return render("magazines/editor.html", draft=draft)


def _plan(counts: dict[str, int], level: Level | None) -> Plan:
    if not any(counts.values()):
        raise Refusal("bad-magazine", message("library-no-grids"))
    try:
        return plan_magazine(",".join(f"{size}:{n}" for size, n in counts.items() if n), level)
    except PlanError as error:
        raise Refusal("bad-magazine", error.message) from None


async def _generating(context: PageContext, title: str, plan: Plan) -> AsyncIterator[str]:
    def piece(**values: object) -> str:
        return context.render.text("magazines/progress.html", of=len(plan), **values)

    page = context.page("magazines/generating.html", title=shown_title(title))
    opening, closing = bytes(page.body).decode().split("<!-- progress -->")
    yield opening + piece(made=0)
    puzzles: list[Puzzle] = []
    try:
        async for puzzle in services_of(context.request).jobs.generate(plan):
            puzzles.append(puzzle)
            yield piece(made=len(puzzles))
        yield piece(saved=await _store(context, pack(Magazine(title, tuple(puzzles))))) + closing
    except Refusal as refusal:
        yield piece(problem=refusal.message) + closing


async def _store(context: PageContext, magazine: PackedMagazine) -> str:
    return await store_new(context.site, magazine, await context.someone())


def _title_from(file: UploadFile) -> str:
    try:
        return clean_text(PurePath(file.filename or "").stem[:MAX_TITLE], MAX_TITLE)
    except Refusal:
        return UNTITLED
