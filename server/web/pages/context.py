"""One request for a page: who is asking, and the ways to answer them."""

from dataclasses import dataclass
from typing import Annotated, TypeVar

from fastapi import Depends, Form, Request, Response

from server.errors import Refusal
from server.games.kit.contract import Json
from server.names import NAMELESS, chosen_name
from server.storage.engine.paging import Page
from server.storage.people.accounts import rename
from server.storage.people.players import Player
from server.web.errors import status_of
from server.web.lookups import open_room
from server.web.security.identity import Visitor, set_new_cookie, welcome_guest
from server.web.site import Site, ThisSite

Text = Annotated[str, Form()]

ResponseT = TypeVar("ResponseT", bound=Response)


@dataclass(slots=True)
class _PageContext:
    request: Request
    site: Site
    player: Player | None

    @property
    def needs_name(self) -> bool:
        return self.player is None or self.player.name == NAMELESS

    def page(self, template: str, refusal: Refusal | None = None, **values: object) -> Response:
        """With a refusal, it is a form shown again with what was wrong."""
        listed = values.get("page")
        if isinstance(listed, Page) and listed.number > 1 and not listed.items:
            # Shown as it is, it would claim that the whole list is empty.
            raise Refusal("not-found", "This list does not have that many pages.")
        status = status_of(refusal) if refusal else 200
        values["problem"] = refusal.message if refusal else None
        return self.answer(
            self.site.templates.TemplateResponse(self.request, template, values, status)
        )

    def redirect(self, path: str) -> Response:
        return self.answer(self.site.address.redirect(path))

    def answer(self, response: ResponseT) -> ResponseT:
        set_new_cookie(self.site, self.request, response)
        return response

    def remember(self, token: str) -> None:
        """With the answer, even if that is an error page. An empty token forgets."""
        self.request.state.new_token = token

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

    async def into_new_room(self, game: str, settings: Json, *, start: bool = False) -> Response:
        host = await self.someone()
        code = await open_room(self.site, self.request, host, game, settings, reuse=True)
        return self.redirect(f"/rooms/{code}{'?start=1' if start else ''}")

    async def _welcome(self, name: str) -> Player:
        self.player, token = await welcome_guest(self.site, self.request, name)
        self.remember(token)
        self.request.state.visitor = self.player
        return self.player


async def _page_context(request: Request, site: ThisSite, player: Visitor) -> _PageContext:
    return _PageContext(request, site, player)


PageContext = Annotated[_PageContext, Depends(_page_context)]
