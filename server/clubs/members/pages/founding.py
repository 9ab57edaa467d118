"""A player's clubs, and the two forms that found one."""

from typing import Annotated

from fastapi import APIRouter, Depends, Form, Response
from pydantic import BaseModel
from sqlalchemy import Connection

from server.clubs.committing import commit
from server.clubs.members.founding import (
    find_or_found_club,
    found_on_night,
    group_of,
    not_your_night,
)
from server.clubs.members.guards import spend_on_founding
from server.clubs.members.settings import MAX_TITLE_LENGTH
from server.errors import Refusal
from server.storage.clubs.own_clubs import own_clubs
from server.storage.people.players import Player
from server.typed_names import clean_text
from server.web.lookups import require_invited
from server.web.offloading import SMALL
from server.web.pages.context import PageContext
from server.web.pages.rendering import Render

router = APIRouter(prefix="/clubs")

MOST_LISTED = 200


class Founding(BaseModel):
    title: str = ""
    name: str = ""
    """The founder's own, if they have none yet."""
    public: bool = False


Typed = Annotated[Founding, Form()]


async def _host(context: PageContext, night: str = "") -> Player:
    if context.player is None or not (night.isascii() and night.isalnum()):
        raise not_your_night()
    return context.player


Host = Annotated[Player, Depends(_host)]


@router.get("")
async def clubs_page(context: PageContext) -> Response:
    return await _clubs_page(context, None, Founding())


@router.post("")
async def found(context: PageContext, typed: Typed) -> Response:
    site = context.site
    try:
        title, founder = await _checked(context, typed)
        club_id = await commit(
            site, find_or_found_club, title, founder.id, site.clock.date(), is_public=typed.public
        )
    except Refusal as refusal:
        return await _clubs_page(context, refusal, typed)
    return context.redirect(f"/clubs/{club_id}/manage")


@router.get("/new")
async def night_page(context: PageContext, host: Host, night: str) -> Response:
    return await _night_page(context, host, night, None, Founding())


@router.post("/new")
async def found_with_group(context: PageContext, host: Host, night: str, typed: Typed) -> Response:
    site = context.site
    try:
        title, _ = await _checked(context, typed)
        club_id = await commit(
            site, found_on_night, night, title, host.id, site.clock.date(), is_public=typed.public
        )
    except Refusal as refusal:
        return await _night_page(context, host, night, refusal, typed)
    return context.redirect(f"/clubs/{club_id}")


async def _checked(context: PageContext, typed: Founding) -> tuple[str, Player]:
    await require_invited(context.site, context.player)
    title = clean_text(typed.title, MAX_TITLE_LENGTH)
    founder = await context.named_if_asked(typed.name)
    await spend_on_founding(context.site, context.request, founder)
    return title, founder


async def _clubs_page(context: PageContext, refusal: Refusal | None, typed: Founding) -> Response:
    player, now = context.player, context.site.clock.date()

    def page(db: Connection, render: Render) -> Response:
        clubs = own_clubs(db, player.id, now, MOST_LISTED) if player else []
        form = {"typed": typed, "needs_name": context.needs_name}
        return render("clubs/members/clubs.html", refusal, clubs=clubs, **form)

    return await context.offload(SMALL, page)


async def _night_page(
    context: PageContext, host: Player, night: str, refusal: Refusal | None, typed: Founding
) -> Response:
    def page(db: Connection, render: Render) -> Response:
        group = group_of(db, night, host.id)
        if group.club_id:
            return context.site.address.redirect(f"/clubs/{group.club_id}")
        form = {"typed": typed, "needs_name": context.needs_name}
        return render("clubs/members/found.html", refusal, night=night, group=group, **form)

    return await context.offload(SMALL, page)
