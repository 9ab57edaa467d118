"""The forms for a club's name, its invitation and its seasons."""

from contextlib import suppress

from fastapi import APIRouter, Response
from sqlalchemy import Connection

from server.clubs.committing import commit
from server.clubs.lookups import ClubToRead, Organizing
from server.clubs.members.pages.people import back_to_manage, manage_page
from server.clubs.members.settings import (
    MAX_BEST_NIGHTS,
    MAX_TITLE_LENGTH,
    change_season,
    end_season,
    rename_club,
    replace_invitation,
)
from server.clubs.tables.reading import read_history
from server.errors import Refusal
from server.i18n.message import message
from server.typed_names import clean_text
from server.web.lookups import Membership, OwnClub
from server.web.offloading import SMALL
from server.web.pages.context import PageContext, Text
from server.web.pages.rendering import Render

router = APIRouter(prefix="/clubs/{club_id}/manage")


@router.post("/name")
async def rename(
    context: PageContext, viewer: OwnClub, act: Organizing, title: Text = ""
) -> Response:
    try:
        await commit(context.site, rename_club, act, clean_text(title, MAX_TITLE_LENGTH))
    except Refusal as refusal:
        return await manage_page(context, viewer, refusal, title=title)
    return back_to_manage(context, act)


@router.post("/invitation")
async def new_invitation(context: PageContext, act: Organizing, old: Text = "") -> Response:
    await commit(context.site, replace_invitation, act, old)
    return back_to_manage(context, act, "invitation")


@router.post("/season")
async def edit_season(
    context: PageContext,
    viewer: OwnClub,
    act: Organizing,
    *,
    season: Text = "",
    name: Text = "",
    best_nights: Text = "",
) -> Response:
    try:
        await commit(context.site, change_season, act, season, *_read(name, best_nights))
    except Refusal as refusal:
        return await manage_page(context, viewer, refusal, name=name, best_nights=best_nights)
    return back_to_manage(context, act, "season")


@router.get("/next-season")
async def next_season_page(context: PageContext, _: Organizing, viewer: ClubToRead) -> Response:
    return await context.offload(SMALL, _next_season_page, viewer)


@router.post("/next-season")
async def begin_next_season(
    context: PageContext,
    act: Organizing,
    viewer: ClubToRead,
    *,
    season: Text = "",
    name: Text = "",
    best_nights: Text = "",
) -> Response:
    try:
        await commit(context.site, end_season, act, season, *_read(name, best_nights))
    except Refusal as refusal:
        typed = {"name": name, "best_nights": best_nights}
        return await context.offload(SMALL, _next_season_page, viewer, refusal, **typed)
    return context.redirect(f"/clubs/{act.club_id}")


def _read(name: str, best_nights: str) -> tuple[str | None, int | None]:
    """A season's two fields, either of which may be left empty."""
    title = clean_text(name, MAX_TITLE_LENGTH) if name.strip() else None
    if not best_nights.strip():
        return title, None
    with suppress(ValueError):
        if 1 <= (best := int(best_nights)) <= MAX_BEST_NIGHTS:
            return title, best
    raise Refusal("bad-request", message("refused-best-nights", most=MAX_BEST_NIGHTS))


def _next_season_page(
    db: Connection,
    render: Render,
    /,
    viewer: Membership,
    refusal: Refusal | None = None,
    **typed: str,
) -> Response:
    history = read_history(db, viewer)
    season = history.seasons[-1]
    leaders = [history.roster.members[it.member] for it in history.table(season) if it.rank == 1]
    about = {"season": season, "champions": leaders, "typed": typed}
    return render("clubs/members/next-season.html", refusal, viewer=viewer, **about)
