"""One's own account: name, avatar, password and return code, and taking or deleting its data."""

from fastapi import APIRouter, Response

from server.avatars import chosen_avatar
from server.errors import Refusal
from server.i18n.message import message
from server.limits import ACCOUNT_CHANGES_A_PLAYER, AVATAR_CHANGES_A_PLAYER, SIGN_INS_AN_ADDRESS
from server.names import NAMELESS
from server.storage.clubs.own_data import places_of
from server.storage.people import accounts, tokens
from server.storage.people.owned_content import withdraw_some_content
from server.storage.people.players import Player, is_operator
from server.typed_names import chosen_name
from server.web.errors import asks_for_json
from server.web.exports import account_as_json, size_of_account
from server.web.pages.context import PageContext, Text
from server.web.pages.sign_in import earlier_guest, forget_player, verify_password
from server.web.security import rate_limits
from server.web.security.device import ThisDevice, chosen_player
from server.web.security.identity import require_player, token_of

router = APIRouter()


@router.get("/account")
async def account_page(context: PageContext, saved: str = "") -> Response:
    return await _account(context, None, saved) if context.player else context.redirect("/sign-in")


@router.post("/account/name")
async def change_name(context: PageContext, name: Text = "") -> Response:
    """For the account's form, and for a room's page, which asks for JSON and stays where it is."""
    player, site = require_player(context.player), context.site
    is_script = asks_for_json(context.request)
    try:
        await site.rates.spend(ACCOUNT_CHANGES_A_PLAYER, player.id)
        await site.database.write(accounts.rename, player.id, chosen_name(name))
    except Refusal as refusal:
        if is_script:
            raise
        return await _account(context, refusal, "name")
    await site.rooms.notice_changed_players()
    return Response(status_code=204) if is_script else context.redirect("/account?saved=name")


@router.post("/account/avatar")
async def change_avatar(
    context: PageContext, color: Text = "", emblem: Text = "", player: Text = ""
) -> Response:
    """For the account's form, and for the lobby's picker, which asks for JSON and needs no page.

    The picker names its `player`, who may be any that this device can seat.
    """
    site = context.site
    whose = require_player(await chosen_player(context.request, site, player or None)).id
    is_picker = asks_for_json(context.request)
    try:
        await site.rates.spend(AVATAR_CHANGES_A_PLAYER, whose)
        await site.database.write(accounts.set_avatar, whose, chosen_avatar(color, emblem))
    except Refusal as refusal:
        if is_picker:
            raise
        return await _account(context, refusal, "avatar")
    await site.rooms.notice_changed_players()
    return Response(status_code=204) if is_picker else context.redirect("/account?saved=avatar")


@router.post("/account/password")
async def change_password(
    context: PageContext, password: Text = "", current: Text = ""
) -> Response:
    player, site = require_player(context.player), context.site
    try:
        await site.rates.spend(ACCOUNT_CHANGES_A_PLAYER, player.id)
        await site.rates.spend(SIGN_INS_AN_ADDRESS, rate_limits.address_of(context.request))
        if player.name == NAMELESS:
            raise Refusal("bad-name", message("account-name-first"))
        account = await _checked_account(context, player, current)
        hashed, token = await site.passwords.hash(password), token_of(context.request)
        now = site.clock.date()
        context.remember(
            await site.database.write(accounts.set_password, account, hashed, token, now)
        )
    except Refusal as refusal:
        if refusal.reason != "wrong-password" or not await _is_repeat(context, player, password):
            return await _account(context, refusal, "password")
    await site.rooms.notice_changed_players()
    return context.redirect("/account?saved=password")


@router.post("/account/delete")
async def delete_me(
    context: PageContext, device: ThisDevice, current: Text = "", other_devices: Text = ""
) -> Response:
    player, site = require_player(context.player), context.site
    try:
        await _checked_account(context, player, current)
    except Refusal as refusal:
        return await _account(context, refusal, "delete", keeps_other_devices=not other_devices)
    while await site.database.write(withdraw_some_content, player.id):
        pass
    await site.database.write(
        accounts.delete_player, player.id, site.clock.date(), with_other_devices=bool(other_devices)
    )
    await site.rooms.notice_changed_players()
    return await forget_player(context, device, device.current)


@router.get("/account/data.json")
async def download_data(context: PageContext) -> Response:
    player, site = require_player(context.player), context.site
    size, export = await site.database.read(size_of_account, player), site.content.export
    return await site.offloader.run(context.request, size, account_as_json, player, export)


async def _checked_account(context: PageContext, player: Player, password: str) -> accounts.Account:
    account = await context.site.database.read(accounts.account_of, player.id)
    if account.password_hash:
        await verify_password(context, player.id, password, account)
    return account


async def _is_repeat(context: PageContext, player: Player, password: str) -> bool:
    """Whether this device has set that very password already, and missed the answer."""
    site = context.site
    session = await site.database.read(tokens.find_session, token_of(context.request))
    if session is None or session.kind != "replaced":
        return False
    account = await site.database.read(accounts.account_of, player.id)
    return await site.passwords.verify(password, account.password_hash)


async def _account(
    context: PageContext, refusal: Refusal | None, form: str, *, keeps_other_devices: bool = False
) -> Response:
    player = require_player(context.player)
    account = await context.site.database.read(accounts.account_of, player.id)
    return context.page(
        "account.html",
        refusal,
        player=player,
        return_code=None
        if account.password_hash
        else tokens.return_code(token_of(context.request)),
        earlier_guest=await earlier_guest(context, player),
        places=await context.site.database.read(places_of, player.id),
        keeps_other_devices=keeps_other_devices,
        is_operator=await context.site.database.read(is_operator, player.id),
        form=form,
    )
