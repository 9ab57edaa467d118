"""From asking for a match to the code of a room."""

from datetime import datetime

from sqlalchemy import Connection, select

from server.games.kit.game import Game
from server.games.kit.seats import PlayerId
from server.matches import tickets
from server.matches.grouping import Asker, Group, grouped
from server.matches.strength import NEWCOMERS_RATING, ratings_of
from server.storage.live.hostless_rooms import Policy, add_hostless_room
from server.storage.people.players import ids_of
from server.storage.tables import games, members, rooms

KIND = "match"
ALONE_MS = 10_000
IN_COMPANY_MS = 4000


def renew(
    db: Connection, player: PlayerId, game: Game, now: datetime, leaving: str | None = None
) -> str | None:
    """The room in which they have a seat already, other than the one that they are `leaving`."""
    ticket = tickets.ticket_of(db, player, game.name, now)
    if ticket and ticket.code and (ticket.is_live or not ticket.is_room_closed):
        tickets.issue(db, [player], game.name, ticket.code, now)
        return ticket.code
    return next((code for code in _under_way(db, player, game) if code != leaving), None)


def queue_up(
    db: Connection, player: PlayerId, game: Game, now: datetime, leaving: str | None = None
) -> str | None:
    """It gives a code only if they have a seat already, as when another tab has just asked."""
    tickets.drop_expired(db, now)
    code = renew(db, player, game, now, leaving)
    if code is None:
        tickets.issue(db, [player], game.name, None, now)
    return code


def seat(
    db: Connection, player: PlayerId, game: Game, now: datetime, leaving: str | None = None
) -> str | None:
    """Finds rooms for all who are queuing. It gives this player's, unless they are deleted."""
    if code := queue_up(db, player, game, now, leaving):
        return code
    held = tickets.tickets_for(db, game.name, now)
    lobbies = tickets.open_lobbies(held)
    holders = [one.player.id for one in held]
    ratings = ratings_of(db, game.name, holders)
    asker = {one: Asker(ratings.get(one, NEWCOMERS_RATING), one) for one in holders}
    queuing = [asker[one.player.id] for one in held if one.code is None and one.is_live]
    gathering = [Group(code, [asker[one] for one in ids]) for code, ids in lobbies.items() if ids]
    # An empty lobby is used again, so that whoever comes to it late still meets the others.
    empty = (code for code, ids in lobbies.items() if not ids)
    for group in grouped(queuing, gathering):
        ids = [one.id for one in group.people]
        code = group.code or next(empty, None) or _add_room(db, game, ids[0], now)
        tickets.assign(db, ids, game.name, code)
    return renew(db, player, game, now, leaving)


def others_looking(db: Connection, player: PlayerId | None, game: Game, now: datetime) -> bool:
    held = tickets.tickets_for(db, game.name, now)
    return any(one.is_looking and one.player.id != player for one in held)


def _under_way(db: Connection, player: PlayerId, game: Game) -> list[str]:
    """The matches that they are still in, the latest first."""
    rows = db.execute(
        select(rooms.c.code, rooms.c.policy)
        .select_from(games.join(rooms).join(members))
        .where(games.c.finished_at.is_(None), games.c.game == game.name)
        .where(members.c.player_id.in_(ids_of(player)))
        .order_by(games.c.id.desc())
    )
    return [code for code, policy in rows if policy and policy["kind"] == KIND]


def _add_room(db: Connection, game: Game, opener: PlayerId, now: datetime) -> str:
    assert game.matching
    policy = Policy(
        KIND,
        gather_ms=ALONE_MS,
        company_ms=IN_COMPANY_MS,
        patience_ms=game.matching.patience,
        has_rematch=True,
        has_fresh_deal=True,
    )
    settings = game.read_settings(game.matching.settings).model_dump()
    return add_hostless_room(db, game.name, settings, opener, now, policy=policy, audience="public")
