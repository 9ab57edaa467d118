"""Repairs in the JSON API."""

from fastapi import APIRouter
from pydantic import Field

from server.clubs.committing import commit
from server.clubs.lookups import Organizing
from server.clubs.repairs.changes import merge_members, void_game
from server.games.kit.contract import Input
from server.web.api import REFUSALS
from server.web.site import ThisSite

router = APIRouter(prefix="/api/v1/clubs/{club_id}", responses=REFUSALS)


class Merge(Input):
    player: str
    into: str


@router.post("/merges", status_code=201)
async def merge(site: ThisSite, act: Organizing, body: Merge) -> Merge:
    """These two players are one member."""
    await commit(site, merge_members, act, body.player, body.into)
    return body


class Void(Input):
    game_id: int = Field(ge=0, lt=2**31)


@router.post("/voids", status_code=201)
async def void(site: ThisSite, act: Organizing, body: Void) -> Void:
    """The game no longer counts in the club."""
    await commit(site, void_game, act, body.game_id)
    return body
