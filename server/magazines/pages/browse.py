"""The library: browsing magazines, and what can be done with one."""

from dataclasses import dataclass, replace
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import PlainTextResponse

from server.errors import Refusal
from server.games.acrylogic.games import RELAX_PAINTING
from server.games.acrylogic.magazine import Magazine
from server.games.acrylogic.relax_painting.progress import is_begun, resume
from server.games.acrylogic.relax_painting.state import GridProgress
from server.games.kit.contract import Json
from server.magazines.file_format import write_magazine
from server.magazines.file_format.reading import MAX_TITLE
from server.magazines.progress import progress_of
from server.magazines.queries import (
    MagazineSummary,
    delete_magazine,
    magazines_of,
    replace_magazine,
)
from server.magazines.services import services_of
from server.names import clean_text
from server.storage.people.players import Player, find_players, told_apart
from server.web.exports import attachment
from server.web.lookups import PageNumber
from server.web.pages.context import PageContext, Text

router = APIRouter(prefix="/magazines")


@dataclass(frozen=True, slots=True)
class StoredMagazine:
    summary: MagazineSummary
    magazine: Magazine


@dataclass(frozen=True, slots=True)
class Group:
    """One of the groups in which the visitor has painted a magazine."""

    key: str
    others: list[Player]
    pages: tuple[GridProgress, ...]


async def _stored_magazine(request: Request, magazine_id: str) -> StoredMagazine:
    return StoredMagazine(*await services_of(request).library.find(magazine_id))


Named = Annotated[StoredMagazine, Depends(_stored_magazine)]


def owns(context: PageContext, summary: MagazineSummary) -> bool:
    return context.player is not None and context.player.id == summary.owner


def require_owner(context: PageContext, summary: MagazineSummary) -> None:
    if not owns(context, summary):
        raise Refusal("not-owner", "Only a magazine's owner can change it.")


async def library_page(
    context: PageContext, refusal: Refusal | None = None, page: int = 1, typed: Json | None = None
) -> Response:
    site = context.site
    own = (
        await site.database.read(magazines_of, context.player.id, page) if context.player else None
    )
    ready = await services_of(context.request).library.ready_made()
    return context.page("magazines/index.html", refusal, ready=ready, page=own, typed=typed or {})


@router.get("")
async def library(context: PageContext, page: PageNumber = 1) -> Response:
    return await library_page(context, page=page)


@router.get("/{magazine_id}")
async def magazine_page(context: PageContext, found: Named, group: str = "") -> Response:
    return await _magazine_page(context, found, None, group)


@router.get("/{magazine_id}/print")
def booklet(context: PageContext, found: Named) -> Response:
    return context.page("magazines/booklet.html", summary=found.summary, magazine=found.magazine)


@router.get("/{magazine_id}/export")
async def export(found: Named) -> Response:
    title, puzzles = found.magazine.title, found.magazine.puzzles
    text = write_magazine(title, (puzzle.grid for puzzle in puzzles))
    return PlainTextResponse(text, headers=attachment(f"{title}.txt"))


@router.post("/{magazine_id}/relax")
async def relax(context: PageContext, found: Named) -> Response:
    return await context.into_new_room(
        RELAX_PAINTING.name, {"magazine": found.summary.id}, start=True
    )


@router.post("/{magazine_id}/rename")
async def rename(context: PageContext, found: Named, title: Text = "") -> Response:
    require_owner(context, found.summary)
    try:
        renamed = replace(found.magazine, title=clean_text(title, MAX_TITLE))
    except Refusal as refusal:
        return await _magazine_page(context, found, refusal)
    await context.site.database.write(replace_magazine, found.summary.id, renamed)
    return context.redirect(f"/magazines/{found.summary.id}")


@router.post("/{magazine_id}/delete")
async def delete(context: PageContext, found: Named) -> Response:
    require_owner(context, found.summary)
    await context.site.database.write(delete_magazine, found.summary.id)
    return context.redirect("/magazines")


async def _magazine_page(
    context: PageContext, found: StoredMagazine, refusal: Refusal | None, group: str = ""
) -> Response:
    """It shows the visitor's own grids, or those of one of the groups that they are in."""
    database, me = context.site.database, context.player.id if context.player else ""
    sittings = await progress_of(database, me, found.summary, found.magazine) if me else {}
    own = sittings.pop(frozenset({me}), None) or resume(found.magazine, ())
    begun = {team: it.pages for team, it in sittings.items() if any(map(is_begun, it.pages))}
    people = await database.read(find_players, frozenset().union(*begun)) if begun else {}
    named = told_apart([people[one] for one in sorted(people)])
    groups = [
        Group("-".join(sorted(team - {me})), [named[one] for one in sorted(team - {me})], pages)
        for team, pages in begun.items()
    ]
    return context.page(
        "magazines/magazine.html",
        refusal,
        summary=found.summary,
        own_pages=own.pages,
        groups=groups,
        chosen=next((one for one in groups if one.key == group), None),
        is_own=owns(context, found.summary),
    )
