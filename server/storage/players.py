"""People and bots. Names are kept here alone, so that changing one changes it everywhere."""

import secrets
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from sqlalchemy import Connection, bindparam, insert, select

from server.games.contract import Strength
from server.games.seats import PlayerId
from server.names import distinct_names
from server.storage.tables import players, results


@dataclass(frozen=True, slots=True)
class Player:
    id: PlayerId
    name: str
    bot: Strength | None = None


PLAYER_COLUMNS = players.c.id, players.c.name, players.c.bot
_BY_IDS = select(*PLAYER_COLUMNS).where(players.c.id.in_(bindparam("ids")))


def new_player(name: str, bot: Strength | None = None) -> Player:
    return Player(secrets.token_hex(6), name, bot)


def told_apart(people: Collection[Player]) -> dict[PlayerId, Player]:
    """By id, with namesakes numbered in order as they are in a room."""
    names = zip(people, distinct_names(one.name for one in people), strict=True)
    return {one.id: replace(one, name=name) for one, name in names}


def add_player(db: Connection, player: Player, now: datetime) -> None:
    db.execute(
        insert(players).values(id=player.id, name=player.name, bot=player.bot, created_at=now)
    )


def find_person(db: Connection, player_id: PlayerId) -> Player | None:
    is_person = players.c.bot.is_(None), players.c.deleted_at.is_(None)
    row = db.execute(select(*PLAYER_COLUMNS).where(players.c.id == player_id, *is_person)).first()
    return Player(*row) if row else None


def find_players(db: Connection, ids: Collection[PlayerId]) -> dict[PlayerId, Player]:
    return {row.id: Player(*row) for row in db.execute(_BY_IDS, {"ids": list(ids)})}


def players_of(db: Connection, game_ids: Sequence[int]) -> dict[int, list[Player]]:
    """Who played each of these finished games, best first."""
    rows = db.execute(
        select(results.c.game_id, *PLAYER_COLUMNS)
        .join(players)
        .where(results.c.game_id.in_(game_ids))
        .order_by(results.c.rank, players.c.name)
    )
    found = defaultdict(list)
    for game_id, *columns in rows:
        found[game_id].append(Player(*columns))
    return found
