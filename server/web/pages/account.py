"""Keeping a name and a history: passwords, return codes, and taking or deleting one's data."""

from fastapi import APIRouter, Response

from server.errors import Refusal
from server.names import NAMELESS, chosen_name
from server.storage.people import accounts
from server.storage.people.players import Player
from server.web.exports import all_about, json_file
from server.web.pages.context import Text, Visit
from server.web.pages.sign_in import earlier_guest, forget_visitor, verify_password
from server.web.security import rate_limits
from server.web.security.identity import require_player, token_of

router = APIRouter()


@router.get("/account")
async def account_page(visit: Visit, saved: str = "") -> Response:
    return await _account(visit, None, saved) if visit.player else visit.redirect("/sign-in")


@router.post("/account/name")
async def change_name(visit: Visit, name: Text = "") -> Response:
    player, site = require_player(visit.player), visit.site
    try:
        await site.rates.spend(rate_limits.ACCOUNT_CHANGES_A_PLAYER, player.id)
        await site.database.write(accounts.rename, player.id, chosen_name(name))
    except Refusal as refusal:
        return await _account(visit, refusal, "name")
    await site.house.notice_changed_players()
    return visit.redirect("/account?saved=name")


@router.post("/account/password")
async def change_password(visit: Visit, password: Text = "", current: Text = "") -> Response:
    player, site = require_player(visit.player), visit.site
    try:
        await site.rates.spend(rate_limits.ACCOUNT_CHANGES_A_PLAYER, player.id)
        await site.rates.spend(
            rate_limits.SIGN_INS_AN_ADDRESS, rate_limits.address_of(visit.request)
        )
        if player.name == NAMELESS:
            raise Refusal("bad-name", "Choose your name first: you will sign in with it.")
        account = await _checked_account(visit, player, current)
        hashed, token = await site.passwords.hash(password), token_of(visit.request)
        now = site.clock.date()
        visit.remember(
            await site.database.write(accounts.set_password, account, hashed, token, now)
        )
    except Refusal as refusal:
        if refusal.reason != "wrong-password" or not await _is_repeat(visit, player, password):
            return await _account(visit, refusal, "password")
    await site.house.notice_changed_players()
    return visit.redirect("/account?saved=password")


@router.post("/account/delete")
async def delete_me(visit: Visit, current: Text = "") -> Response:
    player, site = require_player(visit.player), visit.site
    try:
        await _checked_account(visit, player, current)
    except Refusal as refusal:
        return await _account(visit, refusal, "delete")
    await site.database.write(accounts.delete_player, player.id, site.clock.date())
    await site.house.notice_changed_players()
    return forget_visitor(visit)


@router.get("/account/data.json")
async def download_data(visit: Visit) -> Response:
    data = await visit.site.database.read(all_about, require_player(visit.player))
    return json_file("game-night.json", data)


async def _checked_account(visit: Visit, player: Player, password: str) -> accounts.Account:
    account = await visit.site.database.read(accounts.account_of, player.id)
    if account.password_hash:
        await verify_password(visit, player.id, password, account)
    return account


async def _is_repeat(visit: Visit, player: Player, password: str) -> bool:
    """Whether this device has set that very password already, and missed the answer."""
    site = visit.site
    session = await site.database.read(accounts.find_session, token_of(visit.request))
    if session is None or session.kind != "replaced":
        return False
    account = await site.database.read(accounts.account_of, player.id)
    return await site.passwords.verify(password, account.password_hash)


async def _account(visit: Visit, refusal: Refusal | None, form: str) -> Response:
    player = require_player(visit.player)
    account = await visit.site.database.read(accounts.account_of, player.id)
    return visit.page(
        "account.html",
        refusal,
        player=player,
        return_code=None
        if account.password_hash
        else accounts.return_code(token_of(visit.request)),
        earlier_guest=await earlier_guest(visit, player),
        form=form,
    )
