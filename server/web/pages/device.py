"""The players of one device: switching between them, adding and forgetting them.

The routes under /device/players answer in JSON, for a room's page that seats several of them.
"""

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from server.errors import Refusal
from server.games.kit.contract import Json
from server.i18n.message import message
from server.limits import SIGN_INS_AN_ADDRESS
from server.names import look_of
from server.storage.people import accounts, tokens
from server.storage.people.devices import LOCKED, DevicePlayer, Key
from server.storage.people.players import Player
from server.typed_names import chosen_name
from server.web.pages.context import PageContext, Text
from server.web.pages.sign_in import (
    account_by_password,
    after_switch,
    forget_player,
    room_query,
    sign_in_beside_others,
    verify_password,
)
from server.web.security.device import PLAYERS_A_DEVICE, Device, ThisDevice
from server.web.security.identity import require_player, token_of, welcome_guest
from server.web.security.rate_limits import address_of

router = APIRouter(prefix="/device")


@router.get("")
async def device_page(context: PageContext, device: ThisDevice, room: str = "") -> Response:
    return _device_page(context, device, None, "", room)


@router.post("/switch")
async def switch_player(
    context: PageContext, device: ThisDevice, player: Text = "", room: str = ""
) -> Response:
    one = device.require(player)
    if not one.can_switch:
        return context.redirect(f"/device/password/{one.player.id}{room_query(room)}")
    if not one.is_current:
        await device.switch_to(one.player, one.key, one.key.token)
    return after_switch(context, room)


@router.get("/password/{player_id}")
async def password_page(
    context: PageContext, device: ThisDevice, player_id: str, room: str = ""
) -> Response:
    one = device.require(player_id)
    if one.can_switch:  # They have come Back from the page after this one.
        return context.redirect(f"/device{room_query(room)}")
    return _password_page(context, one, None, room, remember=False)


@router.post("/password/{player_id}")
async def switch_by_password(
    context: PageContext,
    device: ThisDevice,
    player_id: str,
    *,
    password: Text = "",
    remember: Text = "",
    room: str = "",
) -> Response:
    one = device.require(player_id)
    try:
        account = await _checked_account(context, one, password)
        await sign_in_beside_others(context, device, account, remember=bool(remember))
    except Refusal as refusal:
        return _password_page(context, one, refusal, room, remember=bool(remember))
    return after_switch(context, room)


@router.post("/add")
async def add_and_switch(
    context: PageContext, device: ThisDevice, name: Text = "", room: str = ""
) -> Response:
    try:
        guest, token = await _new_guest(context, device, name)
    except Refusal as refusal:
        return _device_page(context, device, refusal, name, room)
    await device.switch_to(guest, Key("guest", token), token)
    return after_switch(context, room)


@router.post("/remember")
async def choose_to_be_remembered(
    context: PageContext, device: ThisDevice, remember: Text = "", room: str = ""
) -> Response:
    player = require_player(context.player)
    if device.require(player.id).key.kind != "guest":
        await device.keep(
            player, Key("remembered", token_of(context.request)) if remember else LOCKED
        )
    return context.redirect(f"/device{room_query(room)}")


@router.get("/forget/{player_id}")
async def ask_before_forgetting(
    context: PageContext, device: ThisDevice, player_id: str
) -> Response:
    one = device.require(player_id)
    return context.page("device-forget.html", player=one.player, return_code=_return_code(one))


@router.post("/forget/{player_id}")
async def forget(context: PageContext, device: ThisDevice, player_id: str) -> Response:
    return await forget_player(context, device, device.find(player_id))


@router.get("/players")
async def list_players(context: PageContext, device: ThisDevice) -> Response:
    listed = [_as_json(one) for one in device.players]
    return context.answer(JSONResponse({"players": listed, "limit": PLAYERS_A_DEVICE}))


@router.post("/players")
async def add_guest(context: PageContext, device: ThisDevice, name: Text = "") -> Response:
    """The current player stays who they are."""
    guest, token = await _new_guest(context, device, name)
    await device.keep(guest, Key("guest", token))
    return context.answer(JSONResponse(_as_json(device.require(guest.id)), 201))


@router.post("/players/tonight")
async def let_in_tonight(
    context: PageContext,
    device: ThisDevice,
    player: Text = "",
    name: Text = "",
    password: Text = "",
) -> Response:
    """For one of the device's players by id, or for anyone by the name that they sign in with."""
    site = context.site
    if player:
        account = await _checked_account(context, device.require(player), password)
    else:
        await site.rates.spend(SIGN_INS_AN_ADDRESS, address_of(context.request))
        account = await account_by_password(context, name, password)
    device.require_space(account.player.id)
    known = device.find(account.player.id)
    if not (known and known.can_switch):
        token = await site.database.write(accounts.add_room_pass, account, site.clock.date())
        await device.keep(account.player, Key("tonight", token))
    return context.answer(JSONResponse(_as_json(device.require(account.player.id))))


def _device_page(
    context: PageContext, device: Device, refusal: Refusal | None, name: str, room: str
) -> Response:
    values = {"device": device, "limit": PLAYERS_A_DEVICE, "to_room": room_query(room)}
    return context.page("device.html", refusal, name=name, **values)


def _password_page(
    context: PageContext, one: DevicePlayer, refusal: Refusal | None, room: str, *, remember: bool
) -> Response:
    values = {"player": one.player, "remember": remember, "to_room": room_query(room)}
    return context.page("device-password.html", refusal, **values)


async def _new_guest(context: PageContext, device: Device, typed_name: str) -> tuple[Player, str]:
    name = chosen_name(typed_name)
    if any(look_of(one.player.name) == look_of(name) for one in device.players):
        raise Refusal("name-taken", message("device-name-taken", name=name))
    device.require_space()
    return await welcome_guest(context.site, context.request, name)


async def _checked_account(
    context: PageContext, one: DevicePlayer, password: str
) -> accounts.Account:
    await context.site.rates.spend(SIGN_INS_AN_ADDRESS, address_of(context.request))
    account = await context.site.database.read(accounts.account_of, one.player.id)
    await verify_password(context, one.player.id, password, account)
    return account


def _return_code(one: DevicePlayer) -> str | None:
    return tokens.return_code(one.key.token) if one.key.kind == "guest" else None


def _as_json(one: DevicePlayer) -> Json:
    return {
        "id": one.player.id,
        "name": one.player.name,
        "color": one.player.color,
        "emblem": one.player.emblem,
        "is_current": one.is_current,
        "needs_password": not one.can_play,
        "return_code": _return_code(one),
    }
