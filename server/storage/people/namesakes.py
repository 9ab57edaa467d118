"""Telling apart those who share a name in the server's lists.

Only a game that counts on the server earns a number, or a gap would give a private player away.
"""

from collections.abc import Sequence

from sqlalchemy import Connection, bindparam, exists, func, select, update

from server.games.kit.seats import PlayerId
from server.names import look_of
from server.storage.history.scope import COUNTS_ON_SERVER
from server.storage.people.players import IS_PERSON
from server.storage.tables import daily_attempts, games, players, results, rooms

_maker = players.alias()
_HAS_RESULT = (
    select(results.c.game_id)
    .select_from(results.join(games).join(rooms))
    .where(results.c.player_id == players.c.id, COUNTS_ON_SERVER)
    .exists()
)
_IS_ON_A_DAILY_TABLE = exists().where(
    daily_attempts.c.player_id == _maker.c.id,
    daily_attempts.c.is_listed,
    (_maker.c.id == players.c.id) | (_maker.c.merged_into == players.c.id),
)
_TO_NUMBER = (
    select(players.c.id, players.c.name, players.c.name_key)
    .where(players.c.id.in_(bindparam("ids")), IS_PERSON)
    .where(players.c.name_key.is_not(None) | _HAS_RESULT | _IS_ON_A_DAILY_TABLE)
    .order_by(players.c.created_at)
)
_LAST_NUMBER = select(func.max(players.c.namesake)).where(players.c.name_key == bindparam("key"))
_UPDATE_PLAYER = update(players).where(players.c.id == bindparam("player"))


def number_namesakes(db: Connection, among: Sequence[PlayerId]) -> None:
    """Gives the next number under their name to those who have a result and lack one."""
    for player, name, numbered_as in db.execute(_TO_NUMBER, {"ids": among}).all():
        if numbered_as != (key := look_of(name)):
            last = db.scalar(_LAST_NUMBER, {"key": key})
            numbered = {"name_key": key, "namesake": (last or 0) + 1}
            db.execute(_UPDATE_PLAYER, {"player": player, **numbered})
