"""What stands in for the host of a daily's room: it deals the day's puzzle, and keeps the time."""

from datetime import date, datetime
from functools import partial

from sqlalchemy import Connection, bindparam, select, update

from server.daily.puzzles import read_deal, read_puzzle
from server.days import Days
from server.games.kit.timing import Ms
from server.rooms.model.state import RoomState
from server.rooms.runtime.auto_host import AutoHost, Opening
from server.storage.daily.attempts import Ending
from server.storage.daily.counting import recount_room
from server.storage.live.journal import IS_GAME
from server.storage.people.namesakes import number_namesakes
from server.storage.people.players import merges_of
from server.storage.tables import daily_attempts, games

KIND = "daily"

_UPDATE_ATTEMPT = update(daily_attempts).where(daily_attempts.c.room_code == bindparam("code"))
_START_ATTEMPT = _UPDATE_ATTEMPT.values(game_id=select(games.c.id).where(IS_GAME).scalar_subquery())
_NOT_STARTED = {"game_id": None, "started_at": None, "is_on_time": False}


def daily_host(days: Days) -> AutoHost:
    return AutoHost(opening=_opening, note_start=partial(_note_start, days), note_end=_note_end)


def _opening(db: Connection, room: RoomState) -> Opening:
    deal = read_deal(db, _day_of(room), room.game)
    return Opening(deal=room.rules.deals.validate_python(deal))


def _note_start(days: Days, db: Connection, room: RoomState, now: datetime) -> None:
    day = _day_of(room)
    # A server whose clock is ahead may have ended the day, and so let its solution out.
    is_on_time = days.day_of(now) == day and not read_puzzle(db, day, room.game).is_over
    start = {"number": room.game_number, "started_at": now, "is_on_time": is_on_time}
    db.execute(_START_ATTEMPT, {"code": room.code, **start})


def _note_end(db: Connection, room: RoomState, now: datetime) -> None:
    play, daily = room.play, room.game.daily
    assert play
    assert play.result
    assert daily
    if not play.participation.has_begun:  # Whoever has seen nothing still has their attempt.
        db.execute(_UPDATE_ATTEMPT, {"code": room.code, **_NOT_STARTED})
        return
    standings = play.result.standings  # There are none if the player never came back to see it.
    took_ms = play.result.time if standings else None
    end = {
        "finished_at": now,
        "ending": _ending(took_ms, ran_out=not standings or daily.ran_out(play.state)),
        "took_ms": took_ms,
        "too_fast": any(one.too_fast for one in standings),
        "marks": daily.marks(play.state),
    }
    db.execute(_UPDATE_ATTEMPT, {"code": room.code, **end})
    recount_room(db, room.code)
    player = play.players[0].id
    number_namesakes(db, [merges_of(db, [player]).get(player, player)])


def _ending(took_ms: Ms | None, *, ran_out: bool) -> Ending:
    if took_ms is not None:
        return "done"
    return "ran-out" if ran_out else "gave-up"


def _day_of(room: RoomState) -> date:
    assert room.policy
    return date.fromisoformat(room.policy.details["day"])
