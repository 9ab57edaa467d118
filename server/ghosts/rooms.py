"""The room in which one person races a game's ghosts, as often as they like.

Whether they may see that game is settled as the room opens. The room then shows no more than its
source does, and to fewer people if the source is private.
"""

from collections.abc import Collection
from dataclasses import asdict
from datetime import datetime

from sqlalchemy import Connection, exists, select

from server.games.kit.contract import Json
from server.games.kit.seats import PlayerId
from server.ghosts.opening import opening_against
from server.ghosts.sources import find_source, ghost_rules, settings_of
from server.rooms.model.state import RoomState
from server.rooms.runtime.auto_host import AutoHost, Opening
from server.rooms.runtime.recovery import LONG_JOURNAL
from server.storage.history.finished_games import FinishedGame
from server.storage.history.journals import journal_length
from server.storage.history.scope import Scope
from server.storage.live.attendees import AN_EVENING
from server.storage.live.hostless_rooms import Policy, add_hostless_room
from server.storage.tables import games, rooms

KIND = "ghosts"

_IS_BETWEEN_GAMES = exists().where(
    games.c.room_code == rooms.c.code,
    games.c.game_number == rooms.c.game_number,
    games.c.finished_at.is_not(None),
)


def find_or_add_race(
    db: Connection,
    source: FinishedGame,
    racer: PlayerId,
    now: datetime,
    *,
    only: Collection[PlayerId] | None = None,
    details: Json | None = None,
) -> str:
    """Asking again gives the same room until its race is over. `details` go in its policy."""
    raced = {"game_id": source.id, "only": None if only is None else sorted(only)}
    policy = Policy(KIND, raced | (details or {}), only_for=racer, has_rematch=True)
    is_theirs = rooms.c.opener_id == racer, rooms.c.created_at > now - AN_EVENING
    unfinished = select(rooms.c.code, rooms.c.policy).where(*is_theirs, ~_IS_BETWEEN_GAMES)
    for code, its_policy in db.execute(unfinished).all():
        if its_policy == asdict(policy):
            return str(code)
    audience = source.visibility.audience
    return add_hostless_room(
        db,
        source.setup.game,
        ghost_rules(source).settings(settings_of(source)).model_dump(),
        racer,
        now,
        policy=policy,
        audience="players" if audience == "club" else audience,
        daily_day=db.scalar(
            select(rooms.c.daily_day).where(rooms.c.code == source.setup.room_code)
        ),
    )


def _opening(db: Connection, room: RoomState) -> Opening:
    assert room.policy
    details = room.policy.details
    source = find_source(db, Scope(room.policy.only_for, is_granted=True), details["game_id"])
    return opening_against(db, source, room, details["only"])


def _has_long_source(db: Connection, room: RoomState) -> bool:
    assert room.policy
    scope, game_id = Scope(room.policy.only_for, is_granted=True), room.policy.details["game_id"]
    return journal_length(db, scope, game_id) > LONG_JOURNAL


AUTO_HOST = AutoHost(opening=_opening, is_slow_to_open=_has_long_source)
