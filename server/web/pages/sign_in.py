"""Signing in and out, and a guest's choice of whether to bring their history along."""

from fastapi import APIRouter, Response

from server.errors import Refusal
from server.games.kit.seats import PlayerId
from server.names import clean_name, look_of
from server.storage.people import accounts
from server.storage.people.merges import Belongings, belongings_of, merge_players, plan_merge
from server.storage.people.players import Player
from server.web.pages.context import Text, Visit
from server.web.security import rate_limits
from server.web.security.identity import GUEST_COOKIE, keep_guest, require_player, token_of

router = APIRouter()


@router.get("/sign-in")
async def sign_in_page(visit: Visit, room: str = "") -> Response:
    return visit.page("sign-in.html", form=None, name="", room=room)


@router.post("/sign-in")
async def sign_in(
    visit: Visit, name: Text = "", password: Text = "", code: Text = "", room: str = ""
) -> Response:
    site = visit.site
    try:
        await site.rates.spend(
            rate_limits.SIGN_INS_AN_ADDRESS, rate_limits.address_of(visit.request)
        )
        account = await (_by_code(visit, code) if code else _by_password(visit, name, password))
        visit.remember(await site.database.write(accounts.sign_in, account, site.clock.date()))
    except Refusal as refusal:
        form = "code" if code else "password"
        return visit.page("sign-in.html", refusal, form=form, name=name, room=room)
    token = token_of(visit.request)
    if await _guest_with_belongings(visit, token, account.player.id):
        keep_guest(visit.request, token)
        return visit.redirect(f"/account/guest?room={room if _is_code(room) else ''}")
    return _onward(visit, account.player, room)


@router.get("/account/guest")
async def offer_guest_history(visit: Visit, room: str = "") -> Response:
    player = require_player(visit.player)
    if not (found := await earlier_guest(visit, player)):
        return _onward(visit, player, room)
    guest, belongings = found
    code = accounts.return_code(visit.request.cookies[GUEST_COOKIE])
    return visit.page(
        "guest-history.html", player=player, guest=guest, belongings=belongings, return_code=code
    )


@router.post("/account/guest")
async def settle_guest_history(visit: Visit, bring: Text = "", room: str = "") -> Response:
    player, site = require_player(visit.player), visit.site
    if found := await earlier_guest(visit, player):
        guest, _ = found
        if bring:
            await site.rates.spend(rate_limits.ACCOUNT_CHANGES_A_PLAYER, player.id)
            await _merge(visit, guest, player)
        else:
            token = visit.request.cookies[GUEST_COOKIE]
            await site.database.write(accounts.revoke_token, guest.id, token)
        await site.house.notice_changed_players()
    keep_guest(visit.request, "")
    return _onward(visit, player, room)


@router.post("/sign-out")
async def sign_out(visit: Visit) -> Response:
    if visit.player:
        token = token_of(visit.request)
        await visit.site.database.write(accounts.revoke_token, visit.player.id, token)
        await visit.site.house.notice_changed_players()
    return forget_visitor(visit)


def forget_visitor(visit: Visit) -> Response:
    """The page that follows clears the browser's storage: Clear-Site-Data needs https."""
    visit.remember("")
    keep_guest(visit.request, "")
    return visit.redirect("/?signed-out=1")


async def earlier_guest(visit: Visit, player: Player) -> tuple[Player, Belongings] | None:
    """Who this browser was before it signed in, until the player says what becomes of them."""
    token = visit.request.cookies.get(GUEST_COOKIE, "")
    return await _guest_with_belongings(visit, token, player.id)


async def verify_password(
    visit: Visit, who: str, password: str, account: accounts.Account | None
) -> None:
    await visit.site.rates.spend(rate_limits.SIGN_INS_A_NAME, who)
    if not await visit.site.passwords.verify(password, account.password_hash if account else None):
        raise Refusal("wrong-password", "That name and password do not go together.")


async def _guest_with_belongings(
    visit: Visit, token: str, other_than: PlayerId
) -> tuple[Player, Belongings] | None:
    session = await visit.site.database.read(accounts.find_session, token) if token else None
    if session is None or not session.is_guest or session.player.id == other_than:
        return None
    now = visit.site.clock.date()
    belongings = await visit.site.database.read(belongings_of, session.player.id, now)
    return (session.player, belongings) if belongings else None


async def _merge(visit: Visit, guest: Player, player: Player) -> None:
    database = visit.site.database
    plan = await database.read_slowly(lambda db: plan_merge(db, guest.id, player.id))
    try:
        await database.write(merge_players, guest.id, player.id, plan)
    except Refusal:
        if await earlier_guest(visit, player):  # Otherwise the same form, sent twice, did it.
            raise


def _onward(visit: Visit, player: Player, room: str) -> Response:
    return visit.redirect(f"/rooms/{room}" if _is_code(room) else f"/players/{player.id}")


def _is_code(room: str) -> bool:
    """Only a room's code is taken from the request, so that it can lead to no other site."""
    return room.isascii() and room.isalpha()


async def _by_code(visit: Visit, typed: str) -> accounts.Account:
    code = "".join(filter(str.isalpha, typed)).upper()
    player = await visit.site.database.read(accounts.find_by_return_code, code)
    if player is None:
        raise Refusal("wrong-code", "That return code is not known here. Check each letter.")
    return accounts.Account(player, password_hash=None)


async def _by_password(visit: Visit, name: str, password: str) -> accounts.Account:
    account = await visit.site.database.read(accounts.find_account, clean_name(name))
    await verify_password(visit, account.player.id if account else look_of(name), password, account)
    assert account
    return account
