"""Who has taken a dare up, and which of their games is the run that counts.

That is the first game of the race that was opened for them. If none was opened, it is their own
seat in the dare's game, or else their attempt at its daily. All of that is worked out as it is
read, so a merge, a void and a friend who walks off have nothing to keep up.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, bindparam, case, exists, func, insert, select, tuple_, update

from server.errors import Refusal
from server.games.kit.seats import PlayerId
from server.i18n.message import message
from server.storage.engine.paging import Page, fetch_page
from server.storage.history.journals import JOURNAL_LENGTH
from server.storage.history.scope import IS_VOIDED
from server.storage.people.players import SEAT_ID, ids_of, owner_id
from server.storage.tables import daily_attempts, dare_tries, dares, games, players, results, rooms

TRIES_A_PAGE = 10
_MOST_TOLD_AT_ONCE = 500


@dataclass(frozen=True, slots=True)
class DareTry:
    token: str
    number: int
    friend: PlayerId
    room_code: str | None
    game_id: int | None
    """None until their run is over."""
    seat: PlayerId | None
    is_voided: bool | None
    journal_length: int


_sender, _friend, _other = players.alias(), players.alias(), players.alias()
_played, _result, _earlier = games.alias(), results.alias(), dare_tries.alias()
_FRIEND = owner_id(_friend)

_THEIR_GAME = select(func.min(_result.c.game_id)).where(_result.c.player_id == _FRIEND)
_IN_RACE = _THEIR_GAME.join(_played).where(_played.c.room_code == dare_tries.c.room_code)
_IN_SAME_GAME = _THEIR_GAME.where(_result.c.game_id == dares.c.game_id)
_IN_DAILY = select(func.min(daily_attempts.c.game_id)).where(
    daily_attempts.c.day == rooms.c.daily_day,
    daily_attempts.c.game == games.c.game,
    daily_attempts.c.player_id == _other.c.id,
    (_other.c.id == _FRIEND) | (_other.c.merged_into == _FRIEND),
)
_RUN = case(
    (dare_tries.c.room_code.is_not(None), _IN_RACE.scalar_subquery()),
    else_=func.coalesce(_IN_SAME_GAME.scalar_subquery(), _IN_DAILY.scalar_subquery()),
)
# After a merge, someone may have tried twice, or have tried their own dare.
_HAS_TRIED_BEFORE = exists().where(
    _earlier.c.token == dare_tries.c.token,
    _earlier.c.number < dare_tries.c.number,
    _earlier.c.player_id == _other.c.id,
    owner_id(_other) == _FRIEND,
)
_standing = (
    select(dare_tries, dares.c.player_id.label("dared_by"), _FRIEND.label("friend"))
    .add_columns(_RUN.label("run"), IS_VOIDED.label("is_off"))
    .select_from(dare_tries.join(dares).join(games).join(rooms, rooms.c.code == games.c.room_code))
    .join(_sender, _sender.c.id == dares.c.player_id)
    .join(_friend, _friend.c.id == dare_tries.c.player_id)
    .where(owner_id(_sender) != _FRIEND, ~_HAS_TRIED_BEFORE)
    .subquery()
)
_IS_ITS_RESULT = (results.c.game_id == _standing.c.run) & (
    results.c.player_id == _standing.c.friend
)
_TRIES = (
    select(*_standing.c["token", "number", "friend", "room_code"], results.c.game_id, SEAT_ID)
    .add_columns(IS_VOIDED, JOURNAL_LENGTH)
    .select_from(_standing.outerjoin(results, _IS_ITS_RESULT).outerjoin(games))
)
_OVER = _TRIES.where(results.c.game_id.is_not(None), ~IS_VOIDED, ~_standing.c.is_off).order_by(
    _standing.c.created_at.desc(), _standing.c.number.desc(), _standing.c.token
)
_IDS = ids_of(bindparam("player"))
_UNTOLD_TO_SENDER = _OVER.where(_standing.c.dared_by.in_(_IDS), ~_standing.c.is_sender_told)
_UNTOLD_TO_FRIEND = _OVER.where(_standing.c.player_id.in_(_IDS), ~_standing.c.is_friend_told)


def find_try(db: Connection, token: str, friend: PlayerId) -> DareTry | None:
    theirs = _TRIES.where(_standing.c.token == token, _standing.c.friend == friend)
    row = db.execute(theirs).first()
    return DareTry(*row) if row else None


def finished_tries(db: Connection, token: str, page: int) -> Page[DareTry]:
    """The latest first."""
    rows, has_more = fetch_page(db, _OVER.where(_standing.c.token == token), page, TRIES_A_PAGE)
    return Page([DareTry(*row) for row in rows], page, has_more)


def untold_tries(db: Connection, player: PlayerId) -> list[DareTry]:
    """The finished ones of which the home page has yet to tell this sender or friend."""
    return [
        DareTry(*row)
        for untold in (_UNTOLD_TO_FRIEND, _UNTOLD_TO_SENDER)
        for row in db.execute(untold.limit(_MOST_TOLD_AT_ONCE), {"player": player})
    ]


def note_told(db: Connection, player: PlayerId, told: Sequence[DareTry]) -> None:
    _set(db, "is_friend_told", [one for one in told if one.friend == player])
    _set(db, "is_sender_told", [one for one in told if one.friend != player])


def require_place(db: Connection, token: str, most: int) -> None:
    if db.execute(select(func.count()).where(dare_tries.c.token == token)).scalar_one() >= most:
        raise Refusal("dare-full", message("dare-full", n=most))


def add_try(
    db: Connection,
    token: str,
    friend: PlayerId,
    now: datetime,
    *,
    room_code: str | None = None,
    is_friend_told: bool = True,
) -> None:
    last = db.scalar(select(func.max(dare_tries.c.number)).where(dare_tries.c.token == token))
    row = {"token": token, "number": (last or 0) + 1, "player_id": friend, "created_at": now}
    db.execute(insert(dare_tries), row | {"room_code": room_code, "is_friend_told": is_friend_told})


def _set(db: Connection, flag: str, tries: Collection[DareTry]) -> None:
    if keys := [(one.token, one.number) for one in tries]:
        is_one_of_them = tuple_(dare_tries.c.token, dare_tries.c.number).in_(keys)
        db.execute(update(dare_tries).where(is_one_of_them).values({flag: True}))
