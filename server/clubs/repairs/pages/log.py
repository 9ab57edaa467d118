"""The club's log, which every member reads, and from which organizers undo."""

from typing import Annotated

from fastapi import APIRouter, Form, Response
from sqlalchemy import Connection

from server.clubs.committing import commit
from server.clubs.lookups import Organizing
from server.clubs.repairs.log_lines import line_numbered, lines_of
from server.clubs.repairs.pages.common import Done, after_repair
from server.clubs.repairs.undoing import undo
from server.errors import Refusal
from server.storage.clubs.log import page_of_log
from server.storage.clubs.roster import read_roster
from server.storage.engine.paging import Page
from server.web.lookups import Membership, OwnClub, PageNumber
from server.web.offloading import SMALL
from server.web.pages.context import PageContext
from server.web.pages.rendering import Render

router = APIRouter(prefix="/clubs/{club_id}/log")


@router.get("")
async def log_page(
    context: PageContext, viewer: OwnClub, page: PageNumber = 1, done: Done = 0
) -> Response:
    return await context.offload(SMALL, _log_page, viewer, page, done, None)


@router.post("")
async def undo_entry(
    context: PageContext,
    viewer: OwnClub,
    act: Organizing,
    number: Annotated[int, Form(alias="undo", ge=1, lt=2**31)],
) -> Response:
    try:
        done = await commit(context.site, undo, act, number)
    except Refusal as refusal:
        return await context.offload(SMALL, _log_page, viewer, 1, 0, refusal)
    return context.redirect(after_repair(viewer, "log", done))


def _log_page(
    db: Connection,
    render: Render,
    viewer: Membership,
    number: int,
    done: int,
    refusal: Refusal | None,
) -> Response:
    known, entries = read_roster(db, viewer.club.id), page_of_log(db, viewer.club.id, number)
    return render(
        "clubs/log.html",
        refusal,
        viewer=viewer,
        roster=known,
        page=Page(lines_of(db, known, entries.items), number, entries.has_more),
        done=line_numbered(db, known, done),
    )
