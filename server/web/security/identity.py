"""Who is asking: a browser says so with a cookie, and a program with a bearer token."""

from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from server.errors import Refusal
from server.i18n.message import message
from server.limits import GUESTS_AN_ADDRESS
from server.storage.people.accounts import add_guest, confirm_replacement
from server.storage.people.players import Player
from server.storage.people.tokens import find_session
from server.typed_names import clean_name
from server.web.security.rate_limits import address_of
from server.web.site import Site, ThisSite

COOKIE = "gamenight"
GUEST_COOKIE = "gamenight-guest"
"""Holds the token that a guest had before signing in, while they choose what to bring along."""
TRIAL_COOKIE = "gamenight-trial"
"""Says only that this browser keeps cookies."""
_COOKIE_AGE_S = 400 * 24 * 3600  # The longest that browsers allow.


def bearer_token(request: HTTPConnection) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def token_of(request: HTTPConnection) -> str:
    bearer = bearer_token(request)
    return request.cookies.get(COOKIE, "") if bearer is None else bearer


async def visitor(request: HTTPConnection, site: ThisSite) -> Player | None:
    token = token_of(request)
    session = await site.database.read(find_session, token) if token else None
    player = session.player if session else None
    # For the header of every page, error pages included.
    request.state.visitor, request.state.has_password = player, session and not session.is_guest
    if session and session.kind == "replacement":
        await site.database.write(confirm_replacement, session.player.id)
        await site.rooms.notice_changed_players()
    return player


Visitor = Annotated[Player | None, Depends(visitor)]


def require_player(player: Player | None) -> Player:
    if player is None:
        raise Refusal("unauthenticated", message("refused-sign-in-first"))
    return player


async def _caller(
    player: Visitor, _for_openapi: Annotated[object, Depends(HTTPBearer(auto_error=False))]
) -> Player:
    return require_player(player)


Caller = Annotated[Player, Depends(_caller)]


async def welcome_guest(site: Site, request: Request, typed_name: str) -> tuple[Player, str]:
    name = clean_name(typed_name)
    await site.rates.spend(GUESTS_AN_ADDRESS, address_of(request))
    return await site.database.write(add_guest, name, site.clock.date())


def send_cookie(request: Request, name: str, value: str) -> None:
    """Has it set in the answer, even if that is an error page. An empty value removes it."""
    request.state.new_cookies = getattr(request.state, "new_cookies", {}) | {name: value}


def set_new_cookie(site: Site, request: Request, response: Response) -> None:
    for name, value in getattr(request.state, "new_cookies", {}).items():
        set_cookie(site, request, response, name, value)


def set_cookie(site: Site, request: Request, response: Response, name: str, value: str) -> None:
    """An empty value removes it."""
    response.set_cookie(
        name,
        value,
        max_age=_COOKIE_AGE_S if value else 0,
        path=site.address.base or "/",
        httponly=True,
        samesite="lax",
        # Phones on a home network use plain http, where a Secure cookie would be dropped.
        secure=site.address.is_secure(request),
    )
