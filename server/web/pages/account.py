"""Keeping a name and a history: passwords, return codes, and taking or deleting one's data."""

from fastapi import APIRouter, Response

from server.games.refusal import Refusal
from server.names import NAMELESS, chosen_name, clean_name, look_of
from server.storage import accounts
from server.storage.players import Player
from server.web import rates
from server.web.exports import all_about, json_file
from server.web.identity import require_player, token_of
from server.web.pages.visit import Text, Visit

router = APIRouter()

_WRONG_PASSWORD = "wrong-password", "That name and password do not go together."


@router.get("/sign-in")
async def sign_in_page(visit: Visit, room: str = "") -> Response:
    return visit.page("sign-in.html", form=None, name="", room=room)


@router.post("/sign-in")
async def sign_in(
    visit: Visit, name: Text = "", password: Text = "", code: Text = "", room: str = ""
) -> Response:
    site = visit.site
    try:
        await site.rates.spend(rates.SIGN_INS_AN_ADDRESS, rates.address_of(visit.request))
        account = await (_by_code(visit, code) if code else _by_password(visit, name, password))
        visit.remember(await site.database.write(accounts.sign_in, account, site.clock.date()))
    except Refusal as refusal:
        form = "code" if code else "password"
        return visit.page("sign-in.html", refusal, form=form, name=name, room=room)
    # Only a room's code is taken from the request, so this can lead to no other site.
    is_code = room.isascii() and room.isalpha()
    return visit.redirect(f"/rooms/{room}" if is_code else f"/players/{account.player.id}")


@router.post("/sign-out")
async def sign_out(visit: Visit) -> Response:
    if visit.player:
        token = token_of(visit.request)
        await visit.site.database.write(accounts.revoke_token, visit.player.id, token)
        await visit.site.house.notice_changed_players()
    visit.remember("")
    return visit.redirect("/")


@router.get("/account")
async def account_page(visit: Visit, saved: str = "") -> Response:
    return await _account(visit, None, saved) if visit.player else visit.redirect("/sign-in")


@router.post("/account/name")
async def change_name(visit: Visit, name: Text = "") -> Response:
    player, site = require_player(visit.player), visit.site
    try:
        await site.rates.spend(rates.ACCOUNT_CHANGES_A_PLAYER, player.id)
        await site.database.write(accounts.rename, player.id, chosen_name(name))
    except Refusal as refusal:
        return await _account(visit, refusal, "name")
    await site.house.notice_changed_players()
    return visit.redirect("/account?saved=name")


@router.post("/account/password")
async def change_password(visit: Visit, password: Text = "", current: Text = "") -> Response:
    player, site = require_player(visit.player), visit.site
    try:
        await site.rates.spend(rates.ACCOUNT_CHANGES_A_PLAYER, player.id)
        await site.rates.spend(rates.SIGN_INS_AN_ADDRESS, rates.address_of(visit.request))
        if player.name == NAMELESS:
            raise Refusal("bad-name", "Choose your name first: you will sign in with it.")
        await _require_password(visit, player, current)
        hashed = await site.passwords.hash(password)
        now = site.clock.date()
        visit.remember(await site.database.write(accounts.set_password, player, hashed, now))
    except Refusal as refusal:
        return await _account(visit, refusal, "password")
    await site.house.notice_changed_players()
    return visit.redirect("/account?saved=password")


@router.post("/account/delete")
async def delete_me(visit: Visit, current: Text = "") -> Response:
    player, site = require_player(visit.player), visit.site
    try:
        await _require_password(visit, player, current)
    except Refusal as refusal:
        return await _account(visit, refusal, "delete")
    await site.database.write(accounts.delete_player, player.id, site.clock.date())
    await site.house.notice_changed_players()
    visit.remember("")
    return visit.redirect("/")


@router.get("/account/data.json")
async def download_data(visit: Visit) -> Response:
    data = await visit.site.database.read(all_about, require_player(visit.player))
    return json_file("game-night.json", data)


async def _by_code(visit: Visit, typed: str) -> accounts.Account:
    code = "".join(filter(str.isalpha, typed)).upper()
    player = await visit.site.database.read(accounts.find_by_token, code, "return")
    if player is None:
        raise Refusal("wrong-code", "That return code is not known here. Check each letter.")
    return accounts.Account(player, password_hash=None)


async def _by_password(visit: Visit, name: str, password: str) -> accounts.Account:
    account = await visit.site.database.read(accounts.find_account, clean_name(name))
    await _verify(visit, account.player.id if account else look_of(name), password, account)
    assert account
    return account


async def _require_password(visit: Visit, player: Player, password: str) -> None:
    account = await visit.site.database.read(accounts.account_of, player.id)
    if account.password_hash:
        await _verify(visit, player.id, password, account)


async def _verify(visit: Visit, who: str, password: str, account: accounts.Account | None) -> None:
    await visit.site.rates.spend(rates.SIGN_INS_A_NAME, who)
    if not await visit.site.passwords.verify(password, account.password_hash if account else None):
        raise Refusal(*_WRONG_PASSWORD)


async def _account(visit: Visit, refusal: Refusal | None, form: str) -> Response:
    player = require_player(visit.player)
    is_guest = (
        await visit.site.database.read(accounts.account_of, player.id)
    ).password_hash is None
    code = accounts.return_code(token_of(visit.request)) if is_guest else None
    return visit.page("account.html", refusal, player=player, return_code=code, form=form)
