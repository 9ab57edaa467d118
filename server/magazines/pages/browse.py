"""The library: browsing magazines, and what can be done with one."""

from dataclasses import dataclass, replace
from typing import Annotated

from fastapi import APIRouter, Depends, Response
from fastapi.responses import PlainTextResponse

from server.errors import Refusal
from server.games.acrylogic.magazine import Magazine
from server.games.acrylogic.relax_painting import RELAX_PAINTING
from server.games.acrylogic.relax_painting.progress import is_begun, resume
from server.games.acrylogic.relax_painting.state import Page
from server.games.kit.contract import Json
from server.magazines.file_format import write_magazine
from server.magazines.file_format.reading import MAX_TITLE
from server.magazines.progress import progress_of
from server.magazines.queries import Cover, delete_magazine, magazines_of, replace_magazine
from server.names import clean_line
from server.storage.people.players import Player, find_players, told_apart
from server.web.exports import attachment
from server.web.lookups import PageNumber
from server.web.pages.context import Text, Visit
from server.web.site import ThisSite

router = APIRouter(prefix="/magazines")


@dataclass(frozen=True, slots=True)
class Shelved:
    cover: Cover
    magazine: Magazine


@dataclass(frozen=True, slots=True)
class Group:
    """One of the groups in which the visitor has painted a magazine."""

    key: str
    others: list[Player]
    pages: tuple[Page, ...]


async def _shelved(site: ThisSite, magazine_id: str) -> Shelved:
    return Shelved(*await site.shelves.find(magazine_id))


Named = Annotated[Shelved, Depends(_shelved)]


def owns(visit: Visit, cover: Cover) -> bool:
    return visit.player is not None and visit.player.id == cover.owner


def require_owner(visit: Visit, cover: Cover) -> None:
    if not owns(visit, cover):
        raise Refusal("not-owner", "Only a magazine's owner can change it.")


async def library_page(
    visit: Visit, refusal: Refusal | None = None, page: int = 1, typed: Json | None = None
) -> Response:
    site = visit.site
    own = await site.database.read(magazines_of, visit.player.id, page) if visit.player else None
    ready = await site.shelves.ready_made()
    return visit.page("library/index.html", refusal, ready=ready, page=own, typed=typed or {})


@router.get("")
async def library(visit: Visit, page: PageNumber = 1) -> Response:
    return await library_page(visit, page=page)


@router.get("/{magazine_id}")
async def magazine_page(visit: Visit, found: Named, group: str = "") -> Response:
    return await _magazine_page(visit, found, None, group)


@router.get("/{magazine_id}/print")
def booklet(visit: Visit, found: Named) -> Response:
    return visit.page("library/booklet.html", cover=found.cover, magazine=found.magazine)


@router.get("/{magazine_id}/export")
async def export(found: Named) -> Response:
    title, puzzles = found.magazine.title, found.magazine.puzzles
    text = write_magazine(title, (puzzle.grid for puzzle in puzzles))
    return PlainTextResponse(text, headers=attachment(f"{title}.txt"))


@router.post("/{magazine_id}/relax")
async def relax(visit: Visit, found: Named) -> Response:
    return await visit.into_new_room(RELAX_PAINTING.name, {"magazine": found.cover.id}, start=True)


@router.post("/{magazine_id}/rename")
async def rename(visit: Visit, found: Named, title: Text = "") -> Response:
    require_owner(visit, found.cover)
    try:
        renamed = replace(found.magazine, title=clean_line(title, MAX_TITLE))
    except Refusal as refusal:
        return await _magazine_page(visit, found, refusal)
    await visit.site.database.write(replace_magazine, found.cover.id, renamed)
    return visit.redirect(f"/magazines/{found.cover.id}")


@router.post("/{magazine_id}/delete")
async def delete(visit: Visit, found: Named) -> Response:
    require_owner(visit, found.cover)
    await visit.site.database.write(delete_magazine, found.cover.id)
    return visit.redirect("/magazines")


async def _magazine_page(
    visit: Visit, found: Shelved, refusal: Refusal | None, group: str = ""
) -> Response:
    """It shows the visitor's own grids, or those of one of the groups that they are in."""
    database, me = visit.site.database, visit.player.id if visit.player else ""
    sittings = await progress_of(database, me, found.cover, found.magazine) if me else {}
    own = sittings.pop(frozenset({me}), None) or resume(found.magazine, ())
    begun = {team: it.pages for team, it in sittings.items() if any(map(is_begun, it.pages))}
    people = await database.read(find_players, frozenset().union(*begun)) if begun else {}
    named = told_apart([people[one] for one in sorted(people)])
    groups = [
        Group("-".join(sorted(team - {me})), [named[one] for one in sorted(team - {me})], pages)
        for team, pages in begun.items()
    ]
    return visit.page(
        "library/magazine.html",
        refusal,
        cover=found.cover,
        own_pages=own.pages,
        groups=groups,
        chosen=next((one for one in groups if one.key == group), None),
        is_own=owns(visit, found.cover),
    )
