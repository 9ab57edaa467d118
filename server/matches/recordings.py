"""Finding people's recorded play for someone who is alone, on a deal that is new to them."""

from collections.abc import Mapping, Sequence
from math import inf, log
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, and_, exists, func, select

from server.games.kit.contract import Json
from server.games.kit.game import Game
from server.games.kit.seats import PlayerId
from server.matches.strength import latest_results, ratings_of
from server.rooms.runtime.recovery import LONG_JOURNAL
from server.storage.history.journals import JOURNAL_LENGTH
from server.storage.history.scope import COUNTS_ON_SERVER
from server.storage.people.players import IS_PERSON, SEAT_ID, ids_of
from server.storage.tables import games, players, results, rooms, seats

MOST_GHOSTS = 3
_LATEST_GAMES = 500
_NEAR_RATING = 150
_NEAR_PACE = log(1.4)

# A deal that is also a magazine, or another game's, could have been seen by other ways.
# A long journal would be slow to read, and someone is waiting.
_CAN_SUPPLY_GHOSTS = and_(
    games.c.magazine_id.is_(None),
    games.c.source_id.is_(None),
    games.c.length >= 1,
    JOURNAL_LENGTH <= LONG_JOURNAL,
    exists().where(rooms.c.code == games.c.room_code, COUNTS_ON_SERVER),
)
# With that as a column and not a condition, no database can choose to begin from anywhere else.
_LATEST = (
    select(games.c.id, games.c.game, games.c.settings, games.c.closing_number)
    .add_columns(_CAN_SUPPLY_GHOSTS.label("can_supply_ghosts"))
    .where(games.c.closing_number.is_not(None))
    .order_by(games.c.closing_number.desc())
    .limit(_LATEST_GAMES)
    .subquery()
)


class Recording(NamedTuple):
    game_id: int
    seats: Sequence[PlayerId]


class _Form(NamedTuple):
    """How good someone is, as far as that is known."""

    rating: int | None
    pace: float | None
    """The time for each right answer."""

    def distance(self, other: "_Form") -> float:
        """Up to 1 is near. A pace tells more, since it is of the very run that would be raced."""
        if self.pace and other.pace:
            return abs(log(self.pace / other.pace)) / _NEAR_PACE
        if self.rating is None or other.rating is None:
            return inf
        return abs(self.rating - other.rating) / _NEAR_RATING


def find_recording(
    db: Connection, player: PlayerId, game: Game, settings: Json
) -> Recording | None:
    """The game with the run that is nearest to their form, and the runs in it that are near."""
    assert game.matching
    wanted = {name: settings[name] for name in game.matching.deal_settings}
    runs = [one for one in _unseen_runs(db, player, game) if _agrees(one.settings, wanted)]
    ratings = ratings_of(db, game.name, {player, *(one.player_id for one in runs)})
    own = _Form(ratings.get(player), _recent_pace(db, player, game))
    distances = (
        (own.distance(_Form(ratings.get(one.player_id), one.took_ms / one.right_answers)), one)
        for one in runs
    )
    near = [one for far, one in sorted(distances, key=lambda pair: pair[0]) if far <= 1]
    if not near:
        return None
    together = [one.seat_id for one in near if one.game_id == near[0].game_id]
    return Recording(near[0].game_id, together[:MOST_GHOSTS])


def _agrees(settings: Json, wanted: Mapping[str, object]) -> bool:
    """A setting that is newer than a game was off in it."""
    return all((settings.get(name) or None) == (value or None) for name, value in wanted.items())


def _unseen_runs(db: Connection, player: PlayerId, game: Game) -> Sequence[Row[*tuple[Any, ...]]]:
    """People's whole runs in the server's latest public games, the latest first."""
    is_theirs = seats.c.player_id.in_(ids_of(player))
    has_played = exists().where(seats.c.game_id == _LATEST.c.id, is_theirs)
    has_raced = exists().where(
        games.c.source_id == _LATEST.c.id, seats.c.game_id == games.c.id, is_theirs
    )
    about = results.c.game_id, results.c.player_id, SEAT_ID, _LATEST.c.settings
    return db.execute(
        select(*about, results.c.took_ms, results.c.right_answers)
        .join_from(_LATEST, results, results.c.game_id == _LATEST.c.id)
        .where(_LATEST.c.game == game.name, _LATEST.c.can_supply_ghosts, ~has_played, ~has_raced)
        .where(results.c.counted, results.c.departure.is_(None), results.c.right_answers > 0)
        .where(exists().where(players.c.id == results.c.player_id, IS_PERSON, ~players.c.banned))
        .order_by(_LATEST.c.closing_number.desc())
    ).all()


def _recent_pace(db: Connection, player: PlayerId, game: Game) -> float | None:
    own = latest_results(player)
    sums = select(func.sum(own.c.took_ms), func.sum(own.c.right_answers))
    took, right = db.execute(sums.where(own.c.game == game.name)).one()
    return float(took) / right if right else None
