"""Closing a game. Its results, ratings and records share the transaction of its last event.

So a game is never over without its results, and never rated twice. Every game with standings gets a
row in `results` for each. Only one that `COUNTS_ON_SERVER` also goes into ratings, careers, head to
head and records. Those totals must equal what `fold.py` works out from the same rows, so a change
to who counts for what belongs in both files.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict, dataclass, replace
from datetime import datetime

from sqlalchemy import Connection, bindparam, func, insert, select, update

from server.games.kit.feats import Figures
from server.games.kit.results import RecordAttempt, Result, Standing, Unrated
from server.games.kit.seats import PlayerId
from server.rankings.ratings import is_between_rivals
from server.rankings.totals import RatingChange
from server.storage.history.nights import tally_game
from server.storage.history.records import best_of, enter_record
from server.storage.history.scope import COUNTS_ON_SERVER
from server.storage.history.totals import (
    NOT_RATED,
    add_to_rivalries,
    add_to_totals,
    erase_totals_of_merged,
    try_rating,
)
from server.storage.live.journal import IS_GAME
from server.storage.live.rooms import UPDATE_ROOM
from server.storage.people.accounts import deleted_among, erase_deleted
from server.storage.people.namesakes import number_namesakes
from server.storage.people.players import SEAT_ID, credited, merges_of
from server.storage.tables import games, players, results, rooms

_UPDATE_GAME = update(games).where(IS_GAME).returning(games.c.id, games.c.game)
_NAME_IF_ON_SERVER = select(games.c.game).join(rooms).where(IS_GAME, COUNTS_ON_SERVER)
_RATED_QUICKLY = 8
_LAST_CLOSING = select(func.coalesce(func.max(games.c.closing_number), 0))
_ADD_RESULTS = insert(results)
_BANNED = select(players.c.id).where(players.c.id.in_(bindparam("among")), players.c.banned)
_SUMMARY = (
    select(games.c.id, games.c.unrated, games.c.magazine_id, games.c.length, results, SEAT_ID)
    .add_columns(COUNTS_ON_SERVER.label("is_on_server"))
    .select_from(games.join(rooms).outerjoin(results))
    .where(IS_GAME)
)


@dataclass(frozen=True, slots=True)
class Closing:
    room_code: str
    game_number: int
    host: PlayerId | None
    keep_deal: Callable[[Connection, PlayerId, datetime], str] | None
    """Stores the game's deal as content for this owner, and gives its id."""
    result: Result
    unrated: Unrated | None
    people: tuple[Standing, ...]
    """The standings without bots, and without whoever was too fast to be a person."""
    feats: Mapping[str, Figures] | None = None

    @property
    def is_slow_to_rate(self) -> bool:
        """Fifty who tie take a tenth of a second."""
        return not self.unrated and len(self.people) > _RATED_QUICKLY

    def feats_of(self, player: PlayerId) -> dict[str, int] | None:
        if self.feats is None:
            return None
        return {name: figures[player] for name, figures in self.feats.items() if player in figures}


@dataclass(frozen=True, slots=True)
class Summary:
    """What only the database can tell about a finished game."""

    game_id: int
    unrated: Unrated | None
    magazine_id: str | None
    ratings: Mapping[PlayerId, RatingChange]
    best: tuple[int, int] | None
    """After an attempt that the server's records take, the team's best value and its game."""
    length: float = 1
    """The share of a full game that was played. A weight below it is for repeated opponents."""


def rate_ahead(db: Connection, closing: Closing, now: datetime) -> None:
    """Rates the game and stores nothing, so that `close_game` finds the slow part remembered."""
    this_game = {"code": closing.room_code, "number": closing.game_number}
    seated = [one.player for one in closing.result.standings]
    owner = credited(seated, merges_of(db, seated))
    people = _rivals(closing, owner, _banned_among(db, owner.values()))
    # Nor is the game there if it ends as it begins.
    if (game := db.scalar(_NAME_IF_ON_SERVER, this_game)) and len(people) > 1:
        try_rating(db, game, people, now)


def close_game(db: Connection, closing: Closing, now: datetime) -> None:
    result, seated = closing.result, [one.player for one in closing.result.standings]
    this_game = {"code": closing.room_code, "number": closing.game_number}
    ending = {
        "finished_at": now,
        "closing_number": db.execute(_LAST_CLOSING).scalar_one() + 1,
        "unrated": closing.unrated,
        "length": result.length,
        "abandoned_by": closing.host if result.abandoned else None,
        "attempt": result.attempt and asdict(result.attempt),
        "is_attempt_kept": True,
    }
    game_id, game = db.execute(_UPDATE_GAME, this_game | ending).one()
    if not seated:
        return
    merges = merges_of(db, [*filter(None, [closing.host]), *seated])
    owner, host = credited(seated, merges), closing.host and merges.get(closing.host, closing.host)
    if closing.keep_deal and host:  # With no host, it may be a daily that others have yet to play.
        content_id = closing.keep_deal(db, host, now)
        db.execute(_UPDATE_GAME, this_game | {"magazine_id": content_id}).one()
    if len(seated) > 1 and closing.host:  # A room with no host is no night.
        db.execute(UPDATE_ROOM, {"room": closing.room_code, "played_at": now})
    is_on_server = db.scalar(_NAME_IF_ON_SERVER, this_game) is not None
    banned = _banned_among(db, owner.values())
    if result.attempt and is_on_server and not banned:
        enter_record(db, result.attempt, list(owner.values()), game_id)

    changes: dict[PlayerId, RatingChange] = {}
    people = _rivals(closing, owner, banned)
    counts = is_on_server and is_between_rivals(closing.unrated, len(seated))
    is_rated = not closing.unrated and len(people) > 1
    if counts:
        changes = add_to_totals(db, game, people, now, is_rated=is_rated, length=result.length)
    _add_results(
        db, closing, owner, changes, {"game_id": game_id, "game": game, "finished_at": now}
    )
    if counts:
        add_to_rivalries(db, game_id, people, now, is_rated=is_rated)
    tally_game(db, closing.room_code, closing.game_number)
    if is_on_server:
        number_namesakes(db, list(owner.values()))
    # Someone deleted during the game counts for the others' ratings, but keeps nothing from it.
    erase_deleted(db, [*filter(None, [host]), *owner.values()])
    erase_totals_of_merged(db, [player for player in owner.values() if player in merges])


def find_summary(
    db: Connection, code: str, game_number: int, attempt: RecordAttempt | None
) -> Summary:
    rows = db.execute(_SUMMARY, {"code": code, "number": game_number}).all()
    changes = {
        row.seat_id: RatingChange(*(getattr(row, name) for name in NOT_RATED))
        for row in rows
        if row.rating_after is not None
    }
    game, team = rows[0], [row.player_id for row in rows if row.player_id]
    best = best_of(db, attempt.contest, team) if attempt and game.is_on_server else None
    record = (best.value, best.game_id) if best else None
    return Summary(game.id, game.unrated, game.magazine_id, changes, record, game.length)


def _banned_among(db: Connection, among: Iterable[PlayerId]) -> set[PlayerId]:
    return set(db.scalars(_BANNED, {"among": list(among)}))


def _rivals(
    closing: Closing, owner: Mapping[PlayerId, PlayerId], banned: set[PlayerId]
) -> list[Standing]:
    """Those whom the server's totals take in, under the ids that keep their history."""
    people = (replace(one, player=owner[one.player]) for one in closing.people)
    return [one for one in people if one.player not in banned]


def _add_results(
    db: Connection,
    closing: Closing,
    owner: Mapping[PlayerId, PlayerId],
    changes: Mapping[PlayerId, RatingChange],
    of_game: dict[str, object],
) -> None:
    counted, rows = {one.player for one in closing.people}, []
    deleted = deleted_among(db, list(owner.values()))
    for one in closing.result.standings:
        player = owner[one.player]
        rows.append(
            of_game
            | {"player_id": player, "played_as": None if player == one.player else one.player}
            | {"score": one.score, "rank": one.rank, "departure": one.departure}
            | {"counted": one.player in counted, "feats": closing.feats_of(one.player)}
            | {"right_answers": one.accuracy.right, "wrong_answers": one.accuracy.wrong}
            | {"took_ms": one.accuracy.took, "after_deletion": player in deleted}
            | (asdict(changes[player]) if player in changes else NOT_RATED)
        )
    # The primary key of these rows is what makes it impossible to rate a game twice.
    db.execute(_ADD_RESULTS, rows)
