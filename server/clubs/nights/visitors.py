"""The routes by which a room's page has a visitor say who they are, and an organizer answer."""

from typing import Annotated, NamedTuple

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import JSONResponse
from sqlalchemy import Connection

from server.clubs.committing import commit
from server.clubs.members.changes import claim_name
from server.clubs.nights.answers import Answer, answer_visitor
from server.clubs.nights.reception import reception_of
from server.games.kit.contract import Input
from server.limits import CLAIMS_A_PLAYER, CLUB_CHANGES_A_PLAYER
from server.storage.clubs.clubs import unknown_club
from server.storage.clubs.log import Act
from server.storage.people.players import Player
from server.typed_names import chosen_name
from server.web.lookups import enter_room, find_membership
from server.web.offloading import SMALL
from server.web.security.device import chosen_player
from server.web.security.identity import Caller
from server.web.site import ThisSite

router = APIRouter(include_in_schema=False)


class _InClubRoom(NamedTuple):
    club_id: str
    code: str
    player: Player


async def _in_club_room(
    request: Request, site: ThisSite, code: str, player: str | None = None
) -> _InClubRoom:
    """A page names its `player`, since a device may have several."""
    caller = await chosen_player(request, site, player)
    room, _ = await enter_room(request, site, caller, code)
    if caller is None or room.club_id is None:
        raise unknown_club()
    return _InClubRoom(room.club_id, room.code, caller)


InClubRoom = Annotated[_InClubRoom, Depends(_in_club_room)]


async def _answering(
    request: Request, site: ThisSite, club_id: str, player: str | None = None
) -> Act:
    """As whichever of the device's players the page names. The write checks that they organize."""
    viewer = await find_membership(site, await chosen_player(request, site, player), club_id)
    await site.rates.spend(CLUB_CHANGES_A_PLAYER, viewer.player.id)
    return Act(viewer.club.id, viewer.player.id, site.clock.date())


class Claim(Input):
    name: str


async def _spend_a_claim(site: ThisSite, caller: Caller) -> None:
    await site.rates.spend(CLAIMS_A_PLAYER, caller.id)


@router.get("/rooms/{code}/reception")
async def reception(request: Request, site: ThisSite, caller: InClubRoom) -> Response:
    return await site.offloader.run(request, SMALL, _reception, caller)


@router.post("/rooms/{code}/claims", status_code=204, dependencies=[Depends(_spend_a_claim)])
async def claim(site: ThisSite, caller: InClubRoom, body: Claim) -> None:
    await commit(site, claim_name, caller.club_id, caller.player.id, chosen_name(body.name))


@router.post("/clubs/{club_id}/answers", status_code=204)
async def answer(site: ThisSite, act: Annotated[Act, Depends(_answering)], body: Answer) -> None:
    await commit(site, answer_visitor, act, body)


def _reception(db: Connection, caller: _InClubRoom) -> Response:
    return JSONResponse(reception_of(db, caller.club_id, caller.code, caller.player.id))
