"""The operator's pages for players: finding one, and all that can be done about them."""

from typing import Annotated

from fastapi import APIRouter, Form, Response
from sqlalchemy import Connection

from server.clubs.committing import commit
from server.clubs.members.changes import name_organizer
from server.errors import Refusal
from server.i18n.message import message
from server.operators.lookups import Operator, Typed
from server.operators.queries import about_person, clubs_known_to, find_people
from server.storage.clubs.clubs import unknown_club
from server.storage.history.corrections import ban_player
from server.storage.people import accounts
from server.storage.people.invitations import INVITATION_LASTS, add_invitation, set_invited
from server.storage.people.merges import merge_players
from server.storage.people.players import Listed
from server.typed_names import chosen_name
from server.web.lookups import NamedPlayer, PageNumber, find_player
from server.web.offloading import SMALL
from server.web.pages.context import PageContext, Text
from server.web.pages.rendering import Render

router = APIRouter(prefix="/operator")

Switch = Annotated[bool, Form()]


@router.get("/players")
async def players_page(context: PageContext, name: Typed = "", page: PageNumber = 1) -> Response:
    def show(db: Connection, render: Render) -> Response:
        found = find_people(db, name.strip(), page)
        return render("operator/players.html", typed=name, page=found)

    return await context.offload(SMALL, show)


@router.post("/invitations")
async def invite(context: PageContext) -> Response:
    site = context.site
    secret = await site.database.write(add_invitation, site.clock.date())
    link = site.address.to_share(context.request, f"/invited/{secret}")
    return context.page("operator/invitation.html", link=link, days=INVITATION_LASTS.days)


@router.get("/players/{player_id}")
async def player_page(context: PageContext, player: NamedPlayer, saved: Typed = "") -> Response:
    return await _player_page(context, player, saved)


@router.post("/players/{player_id}/name")
async def rename(context: PageContext, player: NamedPlayer, name: Text = "") -> Response:
    try:
        await context.site.database.write(accounts.rename, player.id, chosen_name(name))
    except Refusal as refusal:
        return await _player_page(context, player, "name", refusal)
    await context.site.rooms.notice_changed_players()
    return _saved(context, player, "name")


@router.post("/players/{player_id}/ban")
async def ban(context: PageContext, player: NamedPlayer, banned: Switch) -> Response:
    await context.site.database.write(ban_player, player.id, banned=banned)
    await context.site.rebuilder.catch_up()
    return _saved(context, player, "ban")


@router.post("/players/{player_id}/invited")
async def let_host(context: PageContext, player: NamedPlayer, invited: Switch) -> Response:
    await context.site.database.write(set_invited, player.id, is_invited=invited)
    return _saved(context, player, "invited")


@router.post("/players/{player_id}/organizer")
async def make_organizer(context: PageContext, player: NamedPlayer, club: Text = "") -> Response:
    site = context.site
    if club not in {one.id for one in await site.database.read(clubs_known_to, player.id)}:
        raise unknown_club()
    await commit(site, name_organizer, club, player.id, site.clock.date())
    return _saved(context, player, "organizer")


@router.post("/players/{player_id}/return-code")
async def give_return_code(
    context: PageContext, operator: Operator, player: NamedPlayer
) -> Response:
    if player.id == operator.id:  # It would sign them out of this very page.
        raise Refusal("bad-request", message("operator-not-yourself"))
    site = context.site
    code = await site.database.write(accounts.reset_password, player.id, site.clock.date())
    await site.rooms.notice_changed_players()
    return context.page("operator/return-code.html", player=player, code=code)


@router.get("/players/{player_id}/merge")
async def merge_page(
    context: PageContext, player: NamedPlayer, name: Typed = "", page: PageNumber = 1
) -> Response:
    typed = name.strip() or player.name

    def show(db: Connection, render: Render) -> Response:
        person, found = about_person(db, player.id), find_people(db, typed, page, but=player.id)
        return render("operator/merge.html", person=person, typed=typed, page=found)

    return await context.offload(SMALL, show)


@router.post("/players/{player_id}/merge")
async def merge(
    context: PageContext, operator: Operator, player: NamedPlayer, into: Text = ""
) -> Response:
    site, kept = context.site, await find_player(context.site, into)
    if player.id != kept.id:  # They are one already if the form has been sent twice.
        if player.id == operator.id:
            raise Refusal("bad-request", message("operator-not-yourself"))
        await site.database.write(merge_players, player.id, kept.id, 0)
        await site.rooms.notice_changed_players()
        await site.rebuilder.catch_up()
    return _saved(context, kept, "merge")


def _saved(context: PageContext, player: Listed, form: str) -> Response:
    return context.redirect(f"/operator/players/{player.id}?saved={form}#{form}")


async def _player_page(
    context: PageContext, player: Listed, form: str, refusal: Refusal | None = None
) -> Response:
    def show(db: Connection, render: Render) -> Response:
        person, clubs = about_person(db, player.id), clubs_known_to(db, player.id)
        return render("operator/player.html", refusal, person=person, clubs=clubs, form=form)

    return await context.offload(SMALL, show)
