"""Opening the one room in which a player makes their attempt at a day's puzzle."""

from datetime import date, datetime

from fastapi import Request
from sqlalchemy import Connection, insert

from server.daily.auto_host import KIND
from server.daily.lookups import earliest_to_make, is_playable, no_such_daily
from server.daily.puzzles import Puzzles, read_puzzle
from server.games.kit.game import Game
from server.games.kit.seats import PlayerId
from server.storage.daily.attempts import find_attempt
from server.storage.live.hostless_rooms import Policy, add_hostless_room
from server.storage.people.players import Player
from server.storage.tables import daily_attempts
from server.web.lookups import count_new_room, require_invited
from server.web.site import Site


async def require_playable(site: Site, day: date, game: Game) -> None:
    earliest = earliest_to_make(site)
    if day < earliest and not await site.database.read(is_playable, day, game, earliest):
        raise no_such_daily()


async def open_attempt(site: Site, request: Request, player: Player, day: date, game: Game) -> str:
    """The code of its room, which is the same however often they ask."""
    if attempt := await site.database.read(find_attempt, player.id, day, game.name):
        return attempt.room_code
    await require_invited(site, player)
    await require_playable(site, day, game)
    await count_new_room(site, request, player)
    puzzles: Puzzles = request.app.state.daily_puzzles
    await puzzles.have_ready(request, day, game)
    return await site.database.write(_find_or_add, player.id, day, game, site.clock.date())


def _find_or_add(db: Connection, player: PlayerId, day: date, game: Game, now: datetime) -> str:
    if attempt := find_attempt(db, player, day, game.name):
        return attempt.room_code
    assert game.daily
    puzzle = read_puzzle(db, day, game)
    details = {"day": day.isoformat(), "is_past": puzzle.is_over}
    policy = Policy(KIND, details, only_for=player, follows_date=game.daily.follows_date)
    code = add_hostless_room(
        db, game.name, puzzle.settings, player, now, policy=policy, audience="daily", daily_day=day
    )
    row = {"day": day, "game": game.name, "player_id": player, "room_code": code}
    db.execute(insert(daily_attempts), row)
    return code
