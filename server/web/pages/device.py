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
from server.storage.people import accounts
from server.storage.people.devices import DevicePlayer, Key
from server.storage.people.players import Player
from server.typed_names import chosen_name
from server.web.pages.context import PageContext, Text
from server.web.pages.sign_in import account_by_password, verify_password
from server.web.security.device import PLAYERS_A_DEVICE, Device, ThisDevice
from server.web.security.identity import welcome_guest
from server.web.security.rate_limits import address_of

router = APIRouter(prefix="/device")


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
    device.require_room(account.player.id)
    known = device.find(account.player.id)
    if not (known and known.can_switch):
        token = await site.database.write(accounts.add_room_pass, account, site.clock.date())
        await device.keep(account.player, Key("tonight", token))
    return context.answer(JSONResponse(_as_json(device.require(account.player.id))))


async def _new_guest(context: PageContext, device: Device, typed_name: str) -> tuple[Player, str]:
    name = chosen_name(typed_name)
    if any(look_of(one.player.name) == look_of(name) for one in device.players):
        raise Refusal("name-taken", message("device-name-taken", name=name))
    device.require_room()
    return await welcome_guest(context.site, context.request, name)


async def _checked_account(
    context: PageContext, one: DevicePlayer, password: str
) -> accounts.Account:
    await context.site.rates.spend(SIGN_INS_AN_ADDRESS, address_of(context.request))
    account = await context.site.database.read(accounts.account_of, one.player.id)
    await verify_password(context, one.player.id, password, account)
    return account


def _as_json(one: DevicePlayer) -> Json:
    return {
        "id": one.player.id,
        "name": one.player.name,
        "color": one.player.color,
        "emblem": one.player.emblem,
        "is_current": one.is_current,
        "needs_password": not one.can_play,
    }
