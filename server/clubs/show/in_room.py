"""What a room's pages are told of its club. It is for members, so no view holds it.

Anyone with the room's code may ask. Whoever may not know is answered null, just as when there is
nothing to tell.
"""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from fastapi import APIRouter, BackgroundTasks, Request, Response
from fastapi.responses import JSONResponse
from sqlalchemy import Connection, select

from server.clubs.show.room_names import as_called_in
from server.clubs.show.season import moved_season
from server.clubs.tables.catching_up import catch_up
from server.clubs.tables.ladder import club_rank_change
from server.clubs.tables.reading import read_history
from server.clubs.tables.totals import ClubTotals
from server.errors import Refusal
from server.games.kit.contract import Json
from server.games.kit.seats import PlayerId
from server.i18n.catalog import language
from server.rankings.totals import RatingChange
from server.rooms.runtime.access import RoomAccess
from server.storage.live.attendees import AN_EVENING
from server.storage.people.players import Player, find_person
from server.storage.tables import games, rooms
from server.web.languages import language_of
from server.web.lookups import Membership, NamedRoom, find_membership
from server.web.offloading import SMALL
from server.web.security.identity import Visitor
from server.web.site import Site, ThisSite

router = APIRouter(prefix="/rooms/{code}", include_in_schema=False)


class _LastGame(NamedTuple):
    id: int
    game: str
    finished_at: datetime


@router.get("/season")
async def season_tonight(
    site: ThisSite, request: Request, afterwards: BackgroundTasks, room: NamedRoom, player: Visitor
) -> Response:
    """For one evening. A TV with only the code sees it on the word of a host who is a member."""
    member = viewer = await _membership(site, room, player)
    if member is None and room.shows_season:
        viewer = await _membership(site, room, await site.database.read(_host, room.code))
    last = await site.database.read(_last_game, room.code) if viewer else None
    if viewer is None or last is None or site.clock.date() - last.finished_at > AN_EVENING:
        return JSONResponse(None)
    await catch_up(site, request, afterwards, viewer.club.id)
    own, reads = member.player.id if member else None, language_of(request)
    return await site.offloader.run(request, SMALL, _season, viewer, room, own, reads)


@router.get("/ratings")
async def ratings_after_game(
    site: ThisSite, request: Request, afterwards: BackgroundTasks, room: NamedRoom, player: Visitor
) -> Response:
    """How the room's last game moved the club's ladder."""
    viewer = await _membership(site, room, player)
    last = await site.database.read(_last_game, room.code) if viewer else None
    if viewer is None or last is None:
        return JSONResponse(None)
    await catch_up(site, request, afterwards, viewer.club.id)
    reads = language_of(request)
    return JSONResponse(await site.offloader.run(request, SMALL, _ratings, viewer, last, reads))


async def _membership(site: Site, room: RoomAccess, player: Player | None) -> Membership | None:
    if room.club_id:
        with suppress(Refusal):
            return await find_membership(site, player, room.club_id)
    return None


def _host(db: Connection, code: str) -> Player | None:
    host = db.execute(select(rooms.c.host_id).where(rooms.c.code == code)).scalar_one()
    return find_person(db, host)


def _last_game(db: Connection, code: str) -> _LastGame | None:
    finished = games.c.room_code == code, games.c.finished_at.is_not(None)
    newest_first = games.c.game_number.desc()
    query = select(games.c.id, games.c.game, games.c.finished_at).where(*finished)
    row = db.execute(query.order_by(newest_first).limit(1)).first()
    return _LastGame(*row) if row else None


def _season(
    db: Connection, viewer: Membership, room: RoomAccess, own: PlayerId | None, reads: str
) -> Response:
    """A night that went on past a season's end moves the later one."""
    history = read_history(db, viewer)
    for season in reversed(history.seasons):
        if night := history.totals.nights.get(season.id, {}).get(room.night_id):
            history = replace(history, roster=as_called_in(db, room.code, history.roster))
            moved = moved_season(history, season, night, own, language(reads))
            return JSONResponse(moved and {"season": moved, "is_member": own is not None})
    return JSONResponse(None)


def _ratings(db: Connection, viewer: Membership, last: _LastGame, reads: str) -> Json:
    """By every id that a member may sit under. Visitors are on no ladder."""
    history = read_history(db, viewer)
    changes, admitted = history.totals.rating_changes.get(last.id, {}), history.roster.admitted
    by_member: dict[PlayerId, Json] = {
        member: {"before": it.rating_before, "after": it.rating_after, "weight": it.weight}
        for member, it in changes.items()
        if member in admitted
    }
    members = history.roster.member_ids
    if (own := members[viewer.player.id]) in by_member:
        since = _changes_since(db, history.totals, last)
        change = club_rank_change(history.ladder(last.game), own, since)
        by_member[own]["words"] = change.in_words(language(reads))
    by_seat = {seat: by_member[member] for seat, member in members.items() if member in by_member}
    return {"game_id": last.id, "changes": by_seat}


def _changes_since(
    db: Connection, totals: ClubTotals, first: _LastGame
) -> list[dict[PlayerId, RatingChange]]:
    """That game's and each later one's on the same ladder, in order."""
    recent = list(totals.rating_changes)
    later = recent[recent.index(first.id) :]
    alike = set(
        db.scalars(select(games.c.id).where(games.c.id.in_(later), games.c.game == first.game))
    )
    return [totals.rating_changes[game_id] for game_id in later if game_id in alike]
