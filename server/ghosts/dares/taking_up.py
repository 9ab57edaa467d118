"""A friend's way from a dare's link to the run that answers it."""

from datetime import datetime
from typing import Literal

from sqlalchemy import Connection, exists, select

from server.errors import Refusal
from server.games.kit.seats import PlayerId
from server.ghosts.dares.links import Dare, require_dare
from server.ghosts.dares.tries import DareTry, add_try, find_try, require_place
from server.ghosts.rooms import find_or_add_race
from server.i18n.message import message
from server.storage.daily.attempts import find_attempt
from server.storage.history.finished_games import FinishedGame
from server.storage.history.scope import Scope
from server.storage.tables import results

Way = Literal["race", "daily", "compare"]
"""Whoever has played this deal already has only to compare, and nobody plays a daily twice."""


def way_for(db: Connection, dare: Dare, friend: PlayerId | None, begun: DareTry | None) -> Way:
    if begun and begun.game_id:
        return "compare"
    if begun:
        return "race" if begun.room_code else "daily"
    if friend and _has_result(db, friend, dare.game_id):
        return "compare"
    day = dare.daily_day
    attempt = find_attempt(db, friend, day, dare.game) if friend and day else None
    if friend and attempt and attempt.game_id and _has_result(db, friend, attempt.game_id):
        return "compare"
    return "race" if dare.is_game_seen else "daily"


def next_way(db: Connection, dare: Dare, friend: PlayerId | None, most_friends: int) -> Way:
    """It refuses whoever cannot take the dare up."""
    if dare.is_voided:
        raise Refusal("voided", message("dare-voided"))
    begun = find_try(db, dare.token, friend) if friend else None
    if begun is None:
        require_place(db, dare.token, most_friends)
    return way_for(db, dare, friend, begun)


def take_up(
    db: Connection,
    token: str,
    source: FinishedGame,
    friend: PlayerId,
    now: datetime,
    most_friends: int,
) -> tuple[Way, str | None]:
    """Their way on, with the code of their race if that is it. Asking again gives the same."""
    dare = require_dare(db, Scope(friend), token)
    way = next_way(db, dare, friend, most_friends)
    if begun := find_try(db, token, friend):
        return way, begun.room_code
    code = None
    if way == "race":
        code = find_or_add_race(db, source, friend, now, only=[dare.seat], details={"dare": token})
    # A daily's room knows nothing of the dare, so the home page leads the friend back to it.
    add_try(db, token, friend, now, room_code=code, is_friend_told=way != "daily")
    return way, code


def _has_result(db: Connection, player: PlayerId, game_id: int) -> bool:
    theirs = exists().where(results.c.game_id == game_id, results.c.player_id == player)
    return bool(db.scalar(select(theirs)))
