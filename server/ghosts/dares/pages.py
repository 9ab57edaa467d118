"""A dare's page, which is its sender's list of tries and everyone else's way in."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import RedirectResponse
from sqlalchemy import Connection

from server.errors import Refusal
from server.games.catalog import GAMES
from server.ghosts.dares.links import Dare, dares_of, require_dare
from server.ghosts.dares.sides import duel_of, granted_game, side_in, size_of
from server.ghosts.dares.taking_up import next_way, take_up, way_for
from server.ghosts.dares.tries import DareTry, find_try, finished_tries
from server.storage.engine.paging import Page
from server.storage.history.experience import games_played
from server.storage.history.scope import Scope
from server.web.invitations import Invitation, share
from server.web.lookups import PageNumber, ViewerScope, count_new_room, require_invited
from server.web.offloading import SMALL
from server.web.pages.context import PageContext, Text
from server.web.pages.link_preview import Preview, picture_response, senders_language
from server.web.pages.rendering import Render
from server.web.site import ThisSite

router = APIRouter(prefix="/dares")


async def _dare(site: ThisSite, scope: ViewerScope, token: str) -> Dare:
    return await site.database.read(require_dare, scope, token)


NamedDare = Annotated[Dare, Depends(_dare)]


@router.get("")
async def own_dares(context: PageContext, page: PageNumber = 1) -> Response:
    def show(db: Connection, render: Render) -> Response:
        listed = dares_of(db, render.visitor.id, page) if render.visitor else Page([], page, False)
        return render("dares/list.html", page=listed)

    return await context.offload(SMALL, show)


@router.get("/{token}")
async def dare_page(context: PageContext, dare: NamedDare, page: PageNumber = 1) -> Response:
    if not _is_sender(context, dare):
        return await _to_friend(context, dare, None, "")
    site = context.site
    tries = await site.database.read(finished_tries, dare.token, page)
    link = await share(f"/dares/{dare.token}", context.request, site.address)
    size = size_of([dare, *tries.items])
    return await context.offload(size, _senders_page, dare, tries, link)


@router.post("/{token}")
async def take_up_dare(context: PageContext, dare: NamedDare, name: Text = "") -> Response:
    site, request, scope = context.site, context.request, Scope.of(context.player)
    most = site.limits.friends_a_dare
    if _is_sender(context, dare):
        return context.redirect(f"/dares/{dare.token}")
    # Each of these refusals comes before a stranger is made a guest.
    way = await site.database.read(next_way, dare, scope.viewer, most)
    if way != "compare":
        await require_invited(site, context.player)
    try:
        friend = await context.named_if_asked(name)
    except Refusal as refusal:
        return await _to_friend(context, dare, refusal, name)
    if way == "race":
        await count_new_room(site, request, friend)
    source = await site.offloader.run(request, SMALL, granted_game, scope, dare.game_id)
    now = site.clock.date()
    way, code = await site.database.write(take_up, dare.token, source, friend.id, now, most)
    if way == "daily":  # With this status, the browser sends the form on.
        path = f"{site.address.base}/daily/{dare.game}?day={dare.daily_day}"
        return context.answer(RedirectResponse(path, status_code=307))
    return context.redirect(f"/rooms/{code}" if way == "race" else f"/dares/{dare.token}")


@router.get("/{token}/preview.png")
async def dare_picture(request: Request, site: ThisSite, dare: NamedDare) -> Response:
    return await picture_response(request, site, dare.game)


def _is_sender(context: PageContext, dare: Dare) -> bool:
    return context.player is not None and context.player.id == dare.sender


async def _to_friend(
    context: PageContext, dare: Dare, refusal: Refusal | None, name: str
) -> Response:
    friend, database = context.player, context.site.database
    begun = await database.read(find_try, dare.token, friend.id) if friend else None
    form = {"name": name, "needs_name": context.needs_name, "preview": _preview(context, dare)}
    size = size_of([dare, begun] if begun else [dare])
    return await context.offload(size, _friends_page, dare, begun, refusal, form)


def _preview(context: PageContext, dare: Dare) -> Preview:
    """A chat program keeps its own copy, so it has no name, no time and nothing of the deal."""
    words = senders_language(context.request)
    picture = f"/dares/{dare.token}/preview.png?language={words.code}"
    return Preview(
        words.t("dare-preview-title", game=words.text(GAMES[dare.game].title)),
        words.t("dare-preview-description"),
        context.site.address.to_share(context.request, picture),
        words.t("room-preview-alt"),
    )


def _senders_page(
    db: Connection, render: Render, dare: Dare, tries: Page[DareTry], link: Invitation
) -> Response:
    if dare.is_voided:
        return render("dares/voided.html")
    game = granted_game(db, render.scope, dare.game_id)
    sender = side_in(db, game, dare.seat)
    duels = [duel_of(db, render.scope, sender, one) for one in tries.items]
    page = Page(duels, tries.number, tries.has_more)
    about = {"dare": dare, "sender": sender, "visibility": game.visibility}
    return render("dares/sent.html", page=page, link=link, **about)


def _friends_page(
    db: Connection,
    render: Render,
    dare: Dare,
    begun: DareTry | None,
    refusal: Refusal | None,
    form: dict[str, object],
) -> Response:
    if dare.is_voided or (begun and begun.is_voided):
        return render("dares/voided.html")
    sender = side_in(db, granted_game(db, render.scope, dare.game_id), dare.seat)
    if begun and begun.game_id:
        duel = duel_of(db, render.scope, sender, begun)
        return render("dares/duel.html", dare=dare, duel=duel, own_game_id=begun.game_id)
    friend = render.scope.viewer
    way = way_for(db, dare, friend, begun)
    is_new = friend is None or not games_played(db, [friend], [dare.game])[friend]
    about = {"dare": dare, "sender": sender, "way": way, "has_begun": begun is not None}
    return render("dares/offer.html", refusal, is_new=is_new, **about, **form)
