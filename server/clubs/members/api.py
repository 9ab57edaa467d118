"""Founding, joining and seasons in the JSON API."""

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from server.clubs.committing import commit
from server.clubs.lookups import Organizing
from server.clubs.members.changes import join_club
from server.clubs.members.founding import found_club
from server.clubs.members.guards import follow_link, spend_on_founding
from server.clubs.members.settings import MAX_BEST_NIGHTS, MAX_TITLE_LENGTH, begin_season
from server.games.kit.contract import Input
from server.limits import CLUB_CHANGES_A_PLAYER
from server.storage.clubs.clubs import Club, club_inviting, unknown_club
from server.typed_names import clean_text
from server.web.api import REFUSALS
from server.web.lookups import require_invited
from server.web.security.identity import Caller
from server.web.site import ThisSite

router = APIRouter(prefix="/api/v1/clubs", responses=REFUSALS)


class NewClub(Input):
    name: str
    public: bool = False


class Founded(BaseModel):
    id: str
    invitation: str


@router.post("", status_code=201)
async def create_club(request: Request, site: ThisSite, caller: Caller, body: NewClub) -> Founded:
    """The caller is its organizer."""
    name, now = clean_text(body.name, MAX_TITLE_LENGTH), site.clock.date()
    await require_invited(site, caller)
    await spend_on_founding(site, request, caller)
    club = await site.database.write(found_club, name, caller.id, now, is_public=body.public)
    return Founded(id=club.id, invitation=club.invitation)


class Invitation(Input):
    invitation: str


class Created(BaseModel):
    id: str


@router.post("/{club_id}/members", status_code=201)
async def join(
    request: Request, site: ThisSite, caller: Caller, club_id: str, body: Invitation
) -> Created:
    def find(db: Connection) -> Club | None:
        club = club_inviting(db, body.invitation)
        return club if club and club.id == club_id else None

    await follow_link(site, request, caller, find, unknown_club())
    await site.rates.spend(CLUB_CHANGES_A_PLAYER, caller.id)
    await commit(site, join_club, club_id, body.invitation, caller.id, site.clock.date())
    return Created(id=caller.id)


class NewSeason(Input):
    name: str | None = None
    best_nights: int | None = Field(None, ge=1, le=MAX_BEST_NIGHTS)


@router.post("/{club_id}/seasons", status_code=201)
async def create_season(site: ThisSite, act: Organizing, body: NewSeason) -> Created:
    """It ends the season before."""
    name = None if body.name is None else clean_text(body.name, MAX_TITLE_LENGTH)
    season = await commit(site, begin_season, act, name, body.best_nights)
    return Created(id=season.id)
