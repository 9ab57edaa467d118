"""What a daily's room shows once the attempt is over. Only our own page asks for it."""

from datetime import date, timedelta

from fastapi import APIRouter, Request
from pydantic import BaseModel
from sqlalchemy import Connection

from server.daily.own_best import best_before
from server.daily.progress import progress_on, progress_with
from server.daily.sharing import share_text
from server.games.catalog import GAMES
from server.i18n.catalog import language
from server.names import NAMELESS
from server.rooms.model.membership import unknown_room
from server.storage.daily.attempts import AttemptState, attempt_in_room, read_streak
from server.storage.people.players import Player
from server.web.languages import language_of
from server.web.room_codes import read_code
from server.web.security.identity import Visitor
from server.web.site import ThisSite

router = APIRouter()


class StillToPlay(BaseModel):
    game: str
    title: str
    state: AttemptState


class Outcome(BaseModel):
    day: date
    is_today: bool
    state: AttemptState
    counts: bool
    took_ms: int | None
    best_before_ms: int | None
    """The player's best time until then, at a puzzle of this kind."""
    too_fast: bool
    rank: int | None
    of: int
    streak: int
    share_text: str | None
    needs_name: bool
    other: StillToPlay | None
    """Another of today's dailies that the player has not finished."""
    next_in_ms: int


@router.get("/rooms/{code}/daily")
async def read_outcome(site: ThisSite, request: Request, visitor: Visitor, code: str) -> Outcome:
    words, link = language(language_of(request)), site.address.to_share(request, "/daily")
    today, code = site.days.today(), read_code(code)

    def read(db: Connection, player: Player) -> Outcome:
        attempt = attempt_in_room(db, player.id, code)
        if attempt is None:
            raise unknown_room()
        todays, streak = progress_on(db, player.id, today), read_streak(db, player.id, today)
        this = next((one for one in todays if one.attempt == attempt), None) or progress_with(
            db, attempt.day, GAMES[attempt.game], attempt
        )
        others = (
            StillToPlay(game=one.game.name, title=words.text(one.game.title), state=one.state)
            for one in todays
            if one is not this and one.is_open
        )
        return Outcome(
            day=attempt.day,
            is_today=attempt.day == today,
            state=attempt.state,
            counts=attempt.counts,
            took_ms=attempt.took_ms,
            best_before_ms=best_before(db, player.id, this.game, attempt),
            too_fast=attempt.too_fast,
            rank=this.rank,
            of=this.finishers,
            streak=streak.days,
            share_text=share_text(words, this, streak, link),
            needs_name=player.name == NAMELESS,
            other=next(others, None),
            next_in_ms=site.days.until_tomorrow() // timedelta(milliseconds=1),
        )

    if visitor is None:
        raise unknown_room()
    return await site.database.read(read, visitor)
