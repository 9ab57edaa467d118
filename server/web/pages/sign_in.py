"""Signing in and out, and a guest's choice of whether to bring their history along."""

from fastapi import APIRouter, Response

from server.errors import Refusal
from server.games.kit.seats import PlayerId
from server.i18n.message import message
from server.limits import ACCOUNT_CHANGES_A_PLAYER, SIGN_INS_A_NAME, SIGN_INS_AN_ADDRESS
from server.names import look_of
from server.storage.people import accounts, tokens
from server.storage.people.devices import LOCKED, DevicePlayer, Key
from server.storage.people.merges import MergePreview, merge_players, preview_merge
from server.storage.people.players import Player
from server.typed_names import clean_name
from server.web.pages.context import PageContext, Text
from server.web.security import rate_limits
from server.web.security.device import KEY_COOKIE, Device, ThisDevice
from server.web.security.identity import GUEST_COOKIE, require_player, send_cookie, token_of

router = APIRouter()

_SHORT_HISTORY = 100
"""So many results are rebuilt in about the time that a game takes to close."""


@router.get("/sign-in")
async def sign_in_page(context: PageContext, room: str = "", add: bool = False) -> Response:
    return context.page("sign-in.html", form=None, name="", room=room, add=add, remember=False)


@router.post("/sign-in")
async def sign_in(
    context: PageContext,
    device: ThisDevice,
    *,
    name: Text = "",
    password: Text = "",
    code: Text = "",
    remember: Text = "",
    room: str = "",
    add: bool = False,
) -> Response:
    """With `add`, this is one more player on the device, and not the current one's own account."""
    site, earlier = context.site, token_of(context.request)
    try:
        await site.rates.spend(SIGN_INS_AN_ADDRESS, rate_limits.address_of(context.request))
        account = await (
            _by_code(context, code) if code else account_by_password(context, name, password)
        )
        is_offered = not add and await _guest_with_belongings(context, earlier, account.player.id)
        if add or is_offered or device.is_shared:
            await sign_in_beside_others(context, device, account, remember=bool(remember))
        else:
            context.remember(
                await site.database.write(accounts.sign_in, account, site.clock.date())
            )
    except Refusal as refusal:
        typed = {"name": name, "room": room, "add": add, "remember": bool(remember)}
        return context.page("sign-in.html", refusal, form="code" if code else "password", **typed)
    if is_offered:
        send_cookie(context.request, GUEST_COOKIE, earlier)
        return context.redirect(f"/account/guest{room_query(room)}")
    return after_switch(context, room) if add else _onward(context, account.player, room)


@router.get("/account/guest")
async def offer_guest_history(context: PageContext, room: str = "") -> Response:
    player = require_player(context.player)
    if not (found := await earlier_guest(context, player)):
        return _onward(context, player, room)
    guest, belongings = found
    return context.page(
        "guest-history.html",
        player=player,
        guest=guest,
        belongings=belongings,
        return_code=tokens.return_code(context.request.cookies[GUEST_COOKIE]),
    )


@router.post("/account/guest")
async def settle_guest_history(
    context: PageContext, device: ThisDevice, bring: Text = "", shown: Text = "", room: str = ""
) -> Response:
    """`shown` is the offer that is being answered, which another tab may since have replaced."""
    player, site = require_player(context.player), context.site
    if found := await earlier_guest(context, player):
        guest, _ = found
        if shown and shown != f"{guest.id} {player.id}":
            return context.redirect(f"/account/guest{room_query(room)}")
        if bring:
            await site.rates.spend(ACCOUNT_CHANGES_A_PLAYER, player.id)
            await _merge(context, guest, player)
            send_cookie(context.request, KEY_COOKIE + guest.id, "")
        else:
            await device.keep(guest, Key("guest", context.request.cookies[GUEST_COOKIE]))
    send_cookie(context.request, GUEST_COOKIE, "")
    return _onward(context, player, room)


@router.post("/sign-out")
async def sign_out(context: PageContext, device: ThisDevice) -> Response:
    return await forget_player(context, device, device.current)


async def sign_in_beside_others(
    context: PageContext, device: Device, account: accounts.Account, *, remember: bool
) -> None:
    site = context.site
    device.require_space(account.player.id)
    token = await site.database.write(accounts.sign_in, account, site.clock.date())
    if account.password_hash is None:
        key = Key("guest", token)
    else:
        key = Key("remembered", token) if remember else LOCKED
    await device.switch_to(account.player, key, token)


async def forget_player(context: PageContext, device: Device, one: DevicePlayer | None) -> Response:
    """The page that follows clears the browser's storage: Clear-Site-Data needs https."""
    if one:
        await device.forget(one.player.id)
    if not device.players:
        context.remember("")
        return context.redirect("/?signed-out=1")
    return context.redirect(f"/device?signed-out={one.player.id}" if one else "/device")


def after_switch(context: PageContext, room: str) -> Response:
    return context.redirect(f"/rooms/{room}" if _is_code(room) else "/?switched=1")


def room_query(room: str) -> str:
    """Passes on the room that someone is on their way to."""
    return f"?room={room}" if _is_code(room) else ""


async def earlier_guest(context: PageContext, player: Player) -> tuple[Player, MergePreview] | None:
    """Who this browser was before it signed in, until the player says what becomes of them."""
    token = context.request.cookies.get(GUEST_COOKIE, "")
    return await _guest_with_belongings(context, token, player.id)


async def verify_password(
    context: PageContext, who: str, password: str, account: accounts.Account | None
) -> None:
    await context.site.rates.spend(SIGN_INS_A_NAME, who)
    if not await context.site.passwords.verify(
        password, account.password_hash if account else None
    ):
        raise Refusal("wrong-password", message("sign-in-wrong-password"))


async def _guest_with_belongings(
    context: PageContext, token: str, other_than: PlayerId
) -> tuple[Player, MergePreview] | None:
    session = await context.site.database.read(tokens.find_session, token) if token else None
    if session is None or not session.is_guest or session.player.id == other_than:
        return None
    now = context.site.clock.date()
    belongings = await context.site.database.read(preview_merge, session.player.id, now)
    return (session.player, belongings) if belongings else None


async def _merge(context: PageContext, guest: Player, player: Player) -> None:
    site = context.site
    short_history = int(_SHORT_HISTORY * site.limits.everyday_size)
    try:
        await site.database.write(merge_players, guest.id, player.id, short_history)
    except Refusal:
        if await earlier_guest(context, player):  # Otherwise the same form, sent twice, did it.
            raise
    await site.rooms.notice_changed_players()
    await site.rebuilder.catch_up()


def _onward(context: PageContext, player: Player, room: str) -> Response:
    return context.redirect(f"/rooms/{room}" if _is_code(room) else f"/players/{player.id}")


def _is_code(room: str) -> bool:
    """Only a room's code is taken from the request, so that it can lead to no other site."""
    return room.isascii() and room.isalpha()


async def _by_code(context: PageContext, typed: str) -> accounts.Account:
    code = "".join(filter(str.isalpha, typed)).upper()
    player = await context.site.database.read(tokens.find_by_return_code, code)
    if player is None:
        raise Refusal("wrong-code", message("sign-in-wrong-code"))
    return accounts.Account(player, password_hash=None)


async def account_by_password(context: PageContext, name: str, password: str) -> accounts.Account:
    account = await context.site.database.read(accounts.find_account, clean_name(name))
    await verify_password(
        context, account.player.id if account else look_of(name), password, account
    )
    assert account
    return account
