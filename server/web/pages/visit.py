"""One request for a page: who is asking, and the ways to answer them."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request, Response

from server.games.refusal import Refusal
from server.storage.players import Player
from server.web.errors import status_of
from server.web.identity import Visitor, remember, welcome_guest
from server.web.site import Site, ThisSite


@dataclass(slots=True)
class _Visit:
    request: Request
    site: Site
    player: Player | None
    _new_token: str | None = None

    def page(self, template: str, refusal: Refusal | None = None, **context: object) -> Response:
        """With a refusal, it is a form shown again with what was wrong."""
        status = status_of(refusal) if refusal else 200
        context["problem"] = refusal.message if refusal else None
        return self._remembering(
            self.site.templates.TemplateResponse(self.request, template, context, status)
        )

    def redirect(self, path: str) -> Response:
        return self._remembering(self.site.address.redirect(path))

    async def named(self, typed_name: str) -> Player:
        """The visitor, who becomes a guest of that name if they are not known yet."""
        if self.player is None:
            self.player, self._new_token = await welcome_guest(self.site, typed_name)
            self.request.state.visitor = self.player
        return self.player

    def _remembering(self, response: Response) -> Response:
        if self._new_token:
            remember(self.site, self.request, response, self._new_token)
        return response


async def _visit(request: Request, site: ThisSite, player: Visitor) -> _Visit:
    return _Visit(request, site, player)


Visit = Annotated[_Visit, Depends(_visit)]
