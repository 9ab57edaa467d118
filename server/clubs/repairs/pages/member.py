"""One name on the roster: renaming it, merging it with another, and the merges that made it."""

from typing import NamedTuple

from fastapi import APIRouter, Response
from sqlalchemy import Connection

from server.clubs.committing import commit
from server.clubs.lookups import Organizing
from server.clubs.members.changes import on_roster
from server.clubs.repairs.changes import rename_member
from server.clubs.repairs.log_lines import line_numbered, lines_of
from server.clubs.repairs.merge_preview import merge_as_previewed, preview_merge
from server.clubs.repairs.pages.common import Done, after_repair
from server.errors import Refusal
from server.names import alphabetical
from server.storage.clubs.log import find_entries, standing
from server.storage.clubs.roster import read_roster
from server.typed_names import chosen_name
from server.web.lookups import Membership, OwnClub
from server.web.offloading import SMALL
from server.web.pages.context import PageContext, Text
from server.web.pages.rendering import Render

router = APIRouter(prefix="/clubs/{club_id}/members/{member_id}")


class _Asked(NamedTuple):
    member_id: str
    same_as: str = ""
    done: int = 0
    refusal: Refusal | None = None
    refused_name: str | None = None


@router.get("/repair")
async def repair_page(
    context: PageContext,
    viewer: OwnClub,
    _: Organizing,
    member_id: str,
    same: str = "",
    done: Done = 0,
) -> Response:
    """`same` is whom to preview a merge with."""
    return await context.offload(SMALL, _repair_page, viewer, _Asked(member_id, same, done))


@router.post("/name")
async def rename(
    context: PageContext, viewer: OwnClub, act: Organizing, member_id: str, name: Text = ""
) -> Response:
    try:
        done = await commit(context.site, rename_member, act, member_id, chosen_name(name))
    except Refusal as refusal:
        asked = _Asked(member_id, refusal=refusal, refused_name=name)
        return await context.offload(SMALL, _repair_page, viewer, asked)
    return context.redirect(after_repair(viewer, f"members/{member_id}/repair", done))


@router.post("/merge")
async def merge(
    context: PageContext,
    viewer: OwnClub,
    act: Organizing,
    member_id: str,
    into: Text = "",
    new_organizer: Text = "",
) -> Response:
    try:
        done = await commit(context.site, merge_as_previewed, act, member_id, into, new_organizer)
    except Refusal as refusal:
        asked = _Asked(member_id, into, refusal=refusal)
        return await context.offload(SMALL, _repair_page, viewer, asked)
    return context.redirect(after_repair(viewer, f"members/{into}/repair", done))


def _repair_page(db: Connection, render: Render, viewer: Membership, asked: _Asked) -> Response:
    known = read_roster(db, viewer.club.id)
    member, preview, refusal = on_roster(known, asked.member_id), None, asked.refusal
    try:
        if asked.same_as:
            preview = preview_merge(db, known, member.id, asked.same_as)
    except Refusal as why_not:
        refusal = why_not
    others = [
        one
        for one in known.members.values()
        if one != member and one.role != "removed" and not one.is_deleted
    ]
    merges = find_entries(db, known.club_id, standing("merged"))
    theirs = [one for one in reversed(merges) if known.member(one.details["into"]) == member]
    return render(
        "clubs/repair.html",
        refusal,
        viewer=viewer,
        roster=known,
        member=member,
        refused_name=asked.refused_name,
        others=sorted(others, key=lambda one: alphabetical(one.name)),
        preview=preview,
        merges=lines_of(db, known, theirs),
        done=line_numbered(db, known, asked.done),
    )
