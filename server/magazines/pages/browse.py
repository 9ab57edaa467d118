"""The library: browsing magazines, and what can be done with one."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import PlainTextResponse
from sqlalchemy import Connection

from server.errors import Refusal
from server.games.acrylogic.games import RELAX_PAINTING
from server.games.acrylogic.relax_painting.progress import is_begun, resume
from server.games.acrylogic.relax_painting.state import GridProgress
from server.games.kit.contract import Json
from server.i18n.catalog import language
from server.i18n.message import message
from server.magazines.file_format.reading import MAX_TITLE
from server.magazines.library import as_file, load_magazine, ready_made
from server.magazines.progress import catch_up, progress_of
from server.magazines.queries import (
    MagazineSummary,
    delete_magazine,
    magazines_of,
    rename_magazine,
)
from server.magazines.services import services_of
from server.storage.people.players import Player, find_players, told_apart
from server.typed_names import clean_text
from server.web.exports import attachment
from server.web.lookups import PageNumber
from server.web.offloading import SMALL
from server.web.pages.context import PageContext, Text
from server.web.pages.rendering import Render
from server.web.site import ThisSite

router = APIRouter(prefix="/magazines")


_EVERYDAY_GRIDS = 150


@dataclass(frozen=True, slots=True)
class Group:
    """One of the groups in which the visitor has painted a magazine."""

    key: str
    others: list[Player]
    pages: tuple[GridProgress, ...]


async def _summary(request: Request, magazine_id: str) -> MagazineSummary:
    return await services_of(request).library.find(magazine_id)


Named = Annotated[MagazineSummary, Depends(_summary)]


def size_of(summary: MagazineSummary) -> float:
    """The size of a job that reads all its grids, as the `Offloader` counts it."""
    return len(summary.contents) / _EVERYDAY_GRIDS


def owns(context: PageContext, summary: MagazineSummary) -> bool:
    return context.player is not None and context.player.id == summary.owner


def require_owner(context: PageContext, summary: MagazineSummary) -> None:
    if not owns(context, summary):
        raise Refusal("not-owner", message("magazine-not-yours"))


async def library_page(
    context: PageContext, refusal: Refusal | None = None, page: int = 1, typed: Json | None = None
) -> Response:
    def show(db: Connection, render: Render) -> Response:
        own = magazines_of(db, context.player.id, page) if context.player else None
        return render(
            "magazines/index.html", refusal, ready=ready_made(), page=own, typed=typed or {}
        )

    return await context.offload(SMALL, show)


@router.get("")
async def library(context: PageContext, page: PageNumber = 1) -> Response:
    return await library_page(context, page=page)


@router.get("/{magazine_id}")
async def magazine_page(context: PageContext, summary: Named, group: str = "") -> Response:
    return await _show_magazine(context, summary, None, group)


@router.get("/{magazine_id}/print")
async def booklet(context: PageContext, summary: Named) -> Response:
    return await context.offload(size_of(summary), _booklet, summary)


@router.get("/{magazine_id}/export")
async def export(site: ThisSite, request: Request, summary: Named) -> Response:
    return await site.offloader.run(request, size_of(summary), _file, summary.id)


@router.post("/{magazine_id}/relax")
async def relax(context: PageContext, summary: Named) -> Response:
    return await context.into_new_room(RELAX_PAINTING.name, {"magazine": summary.id}, start=True)


@router.post("/{magazine_id}/rename")
async def rename(context: PageContext, summary: Named, title: Text = "") -> Response:
    require_owner(context, summary)
    try:
        title = clean_text(title, MAX_TITLE)
    except Refusal as refusal:
        return await _show_magazine(context, summary, refusal)
    # A title of ours that comes back as it was shown must go on following each reader's language.
    if title != language(context.render.language).text(summary.shown_title):
        await context.site.database.write(rename_magazine, summary.id, title)
    return context.redirect(f"/magazines/{summary.id}")


@router.post("/{magazine_id}/delete")
async def delete(context: PageContext, summary: Named) -> Response:
    require_owner(context, summary)
    await context.site.database.write(delete_magazine, summary.id)
    return context.redirect("/magazines")


async def _show_magazine(
    context: PageContext, summary: MagazineSummary, refusal: Refusal | None, group: str = ""
) -> Response:
    size = size_of(summary)
    if context.player:
        size += await catch_up(context.site.database, context.player.id, summary)
    return await context.offload(size, _magazine_page, summary, refusal, group)


def _magazine_page(
    db: Connection, render: Render, summary: MagazineSummary, refusal: Refusal | None, group: str
) -> Response:
    """It shows the visitor's own grids, or those of one of the groups that they are in."""
    magazine, me = load_magazine(db, summary.id), render.visitor.id if render.visitor else ""
    sittings = progress_of(db, me, summary, magazine) if me else {}
    own = sittings.pop(frozenset({me}), None) or resume(magazine, ())
    begun = {team: it.pages for team, it in sittings.items() if any(map(is_begun, it.pages))}
    people = find_players(db, frozenset().union(*begun)) if begun else {}
    named = told_apart([people[one] for one in sorted(people)])
    groups = [
        Group("-".join(sorted(team - {me})), [named[one] for one in sorted(team - {me})], pages)
        for team, pages in begun.items()
    ]
    return render(
        "magazines/magazine.html",
        refusal,
        summary=summary,
        own_pages=own.pages,
        groups=groups,
        chosen=next((one for one in groups if one.key == group), None),
        is_own=me == summary.owner,
    )


def _booklet(db: Connection, render: Render, summary: MagazineSummary) -> Response:
    magazine = load_magazine(db, summary.id)
    return render("magazines/booklet.html", summary=summary, magazine=magazine)


def _file(db: Connection, magazine_id: str) -> Response:
    magazine = load_magazine(db, magazine_id)
    return PlainTextResponse(as_file(magazine), headers=attachment(f"{magazine.title}.txt"))
