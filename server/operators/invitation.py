"""The link by which someone is invited to open rooms."""

from fastapi import APIRouter, Response

from server.errors import Refusal
from server.storage.people.invitations import accept_invitation, may_host, require_invitation
from server.web.pages.context import PageContext, Text

router = APIRouter(prefix="/invited/{secret}")


@router.get("")
async def invitation_page(context: PageContext, secret: str) -> Response:
    """It changes nothing, since a chat app opens each link to make its preview."""
    if await _may_host_already(context):
        return context.redirect("/")
    await context.site.database.read(require_invitation, secret, context.site.clock.date())
    return _form(context, None, "")


@router.post("")
async def accept(context: PageContext, secret: str, name: Text = "") -> Response:
    database, now = context.site.database, context.site.clock.date()
    if not await _may_host_already(context):
        await database.read(require_invitation, secret, now)
        try:
            player = await context.named_if_asked(name)
        except Refusal as refusal:
            return _form(context, refusal, name)
        await database.write(accept_invitation, secret, player.id, now)
    return context.redirect("/")


async def _may_host_already(context: PageContext) -> bool:
    return bool(context.player and await context.site.database.read(may_host, context.player.id))


def _form(context: PageContext, refusal: Refusal | None, name: str) -> Response:
    return context.page("invited.html", refusal, name=name, needs_name=context.needs_name)
