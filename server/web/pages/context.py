"""One request for a page: who is asking, and the ways to answer them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Concatenate, ParamSpec, TypeVar

from fastapi import Depends, Form, Request, Response
from sqlalchemy import Connection

from server.errors import Refusal
from server.games.kit.contract import Json
from server.names import NAMELESS
from server.storage.people.accounts import rename
from server.storage.people.players import Player
from server.typed_names import chosen_name
from server.web.lookups import open_room, require_invited
from server.web.pages.rendering import Render, render_for
from server.web.security.cookie_check import require_cookies
from server.web.security.device import claimed_players, open_device, require_same_player
from server.web.security.identity import COOKIE, Visitor, send_cookie, set_new_cookie, welcome_guest
from server.web.site import Site, ThisSite

Text = Annotated[str, Form()]

P = ParamSpec("P")
ResponseT = TypeVar("ResponseT", bound=Response)


@dataclass(slots=True)
class _PageContext:
    request: Request
    site: Site
    player: Player | None

    @property
    def needs_name(self) -> bool:
        return self.player is None or self.player.name == NAMELESS

    @property
    def render(self) -> Render:
        return render_for(self.site, self.request)

    def page(self, template: str, refusal: Refusal | None = None, **values: object) -> Response:
        """Rendered on the event loop, and so only for a page that is small whatever is stored."""
        return self.answer(self.render(template, refusal, **values))

    async def offload(
        self,
        size: float,
        job: Callable[Concatenate[Connection, Render, P], Response],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Response:
        """The page that `job` reads and renders, off the event loop. See `Offloader`."""
        offloader = self.site.offloader
        return self.answer(
            await offloader.run(self.request, size, job, self.render, *args, **kwargs)
        )

    def redirect(self, path: str) -> Response:
        return self.answer(self.site.address.redirect(path))

    def answer(self, response: ResponseT) -> ResponseT:
        set_new_cookie(self.site, self.request, response)
        return response

    def remember(self, token: str) -> None:
        """Sets the visitor's token in the answer's cookie, even if that is an error page."""
        send_cookie(self.request, COOKIE, token)

    async def someone(self) -> Player:
        """The visitor. One who only plays alone is not troubled for a name."""
        return self.player or await self._welcome(NAMELESS)

    async def named(self, typed_name: str) -> Player:
        """The visitor, who takes this name if they have none yet."""
        name = chosen_name(typed_name)
        if self.player is None:
            return await self._welcome(name)
        if self.needs_name:
            self.player = await self.site.database.write(rename, self.player.id, name)
            await self.site.rooms.notice_changed_players()
        return self.player

    async def named_if_asked(self, typed_name: str) -> Player:
        """The visitor. The typed name counts only if they have none, as only then is it asked."""
        return await (self.named(typed_name) if self.needs_name else self.someone())

    async def into_new_room(self, game: str, settings: Json, *, start: bool = False) -> Response:
        await require_invited(self.site, self.player)  # Before a stranger is made a guest.
        host = await self.someone()
        code = await open_room(self.site, self.request, host, game, settings, reuse=True)
        return self.redirect(f"/rooms/{code}{'?start=1' if start else ''}")

    async def _welcome(self, name: str) -> Player:
        if claimed_players(self.request, None):
            (await open_device(self.request, self.site)).require_space()
        self.player, token = await welcome_guest(self.site, self.request, name)
        self.remember(token)
        self.request.state.visitor = self.player
        return self.player


async def _page_context(request: Request, site: ThisSite, player: Visitor) -> _PageContext:
    require_cookies(request, site.address)
    require_same_player(request, player)
    return _PageContext(request, site, player)


PageContext = Annotated[_PageContext, Depends(_page_context)]
