"""Every score of one night, for its host."""

from dataclasses import dataclass, field

from sqlalchemy import Connection, bindparam, case, exists, select

from server.games.kit.contract import Json
from server.games.kit.seats import PlayerId
from server.storage.history.scope import IS_SEEN, IS_VOIDED, Scope
from server.storage.live.rooms import HAS_HOST
from server.storage.people.players import SEAT_ID, ids_of
from server.storage.tables import games, results, rooms

_ROOM = select(rooms.c.code).where(rooms.c.night_id == bindparam("night_id"), IS_SEEN)
_HOSTS = _ROOM.add_columns(rooms.c.opener_id, rooms.c.former_hosts, rooms.c.host_id).where(HAS_HOST)


@dataclass(frozen=True, slots=True)
class ScoredGame:
    game: str
    settings: Json
    placings: dict[PlayerId, tuple[int, int | None]] = field(default_factory=dict)
    """Each player's rank and score. A game on paper may have been entered without scores."""


def room_hosted_by(db: Connection, night_id: str, player: PlayerId) -> str | None:
    """The code of that night's room, if this player opened it or hosts it in their own right.

    Whoever has been removed from its club since then hosts it no more.
    """
    room = db.execute(_HOSTS, Scope(player).values(night_id=night_id)).first()
    if room is None:
        return None
    # Whoever only stands in, such as a pupil, is not to have the whole class's names and scores.
    owners = {room.opener_id, [*room.former_hosts, room.host_id][0]}
    return None if owners.isdisjoint(db.scalars(ids_of(player))) else str(room.code)


def scored_games(db: Connection, scope: Scope, night_id: str) -> list[ScoredGame]:
    """Those in which anyone has a result and that are not voided, in the order of play."""
    code = db.scalar(_ROOM, scope.values(night_id=night_id))
    if code is None:
        return []
    in_room = (games.c.room_code == code) & ~IS_VOIDED
    played = select(games.c.id, games.c.game, games.c.settings).where(in_room)
    scored = {
        row.id: ScoredGame(row.game, row.settings)
        for row in db.execute(played.order_by(games.c.closing_number))
    }
    others = results.alias()
    has_scores = ~games.c.on_paper | exists().where(
        others.c.game_id == games.c.id, others.c.score != 0
    )
    placings = select(
        results.c.game_id, SEAT_ID, results.c.rank, case((has_scores, results.c.score))
    )
    for game_id, player, rank, score in db.execute(
        placings.join_from(results, games).where(in_room)
    ):
        scored[game_id].placings[player] = rank, score
    return [game for game in scored.values() if game.placings]
