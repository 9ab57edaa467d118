"""Rendering one visitor's page, in whichever thread or process has the job."""

from dataclasses import dataclass
from urllib.parse import parse_qsl, quote, urlencode

from fastapi import Request, Response
from fastapi.responses import HTMLResponse

from server.errors import Refusal
from server.games.kit.seats import PlayerId
from server.i18n.message import message
from server.storage.engine.paging import Page
from server.storage.history.scope import Scope
from server.storage.people.players import Player
from server.web.languages import language_of
from server.web.pages.templating import templates_for
from server.web.security.device import claimed_players
from server.web.site import Site
from server.web.statuses import status_of

_SAID_ONCE = ("language", "signed-out")
"""Asked for again, one would overrule the language switch and the other clear the browser."""


@dataclass(frozen=True, slots=True)
class Render:
    """All that a template may know of the request. Unlike the request, it can be pickled."""

    base: str
    assets_path: str
    language: str
    address: str
    """The path and query at which this page can be had again."""
    visitor: Player | None
    has_password: bool
    device_players: tuple[PlayerId, ...]
    """The visitor, and whoever else this browser's cookies claim to know."""
    has_signed_out: bool
    answers_a_form: bool
    invited_only: bool = False

    @property
    def scope(self) -> Scope:
        return Scope.of(self.visitor)

    @property
    def as_visitor(self) -> str:
        """The query for a form's address, since another tab may switch player before it is sent."""
        return f"?as={self.visitor.id}" if self.visitor else ""

    @property
    def is_shared_device(self) -> bool:
        return len(self.device_players) > (1 if self.visitor else 0)

    def __call__(
        self, template: str, refusal: Refusal | None = None, /, **values: object
    ) -> Response:
        """With a refusal, it is a form shown again with what was wrong."""
        listed = values.get("page")
        if isinstance(listed, Page) and listed.number > 1 and not listed.items:
            # Shown as it is, it would claim that the whole list is empty.
            raise Refusal("not-found", message("page-past-the-end"))
        html = self.text(template, problem=refusal.message if refusal else None, **values)
        return HTMLResponse(html, status_of(refusal) if refusal else 200)

    def text(self, template: str, /, **values: object) -> str:
        templates = templates_for(self.base, self.assets_path, self.language)
        return templates.get_template(template).render(values, request=self)


def render_for(site: Site, request: Request) -> Render:
    visitor = getattr(request.state, "visitor", None)
    return Render(
        site.address.base,
        site.assets_path,
        language_of(request),
        _address_of(site, request),
        visitor,
        has_password=bool(getattr(request.state, "has_password", False)),
        device_players=claimed_players(request, visitor),
        has_signed_out="signed-out" in request.query_params,
        answers_a_form=request.method == "POST",
        invited_only=site.invited_only,
    )


def _address_of(site: Site, request: Request) -> str:
    path, query = quote(request.scope["path"]), request.query_params.multi_items()
    if request.method != "GET":  # It answers a form, which was on the page before.
        before = request.headers.get("referer", "").partition("//")[2].partition("/")[2]
        path, _, asked = f"/{before}".removeprefix(site.address.base).partition("?")
        query = parse_qsl(asked)
    kept = urlencode([one for one in query if one[0] not in _SAID_ONCE])
    return f"{path}?{kept}".removesuffix("?")
