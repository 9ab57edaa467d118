"""Closing a game. Its results, ratings and records share the transaction of its last event."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from datetime import datetime

from sqlalchemy import Connection, insert, select, update

from server.games.results import Feat, Result, Standing, Unrated
from server.games.seats import PlayerId
from server.storage.accounts import erase_deleted
from server.storage.journal import IS_GAME
from server.storage.ladders import RatingChange, add_to_careers, add_to_ratings, add_to_rivalries
from server.storage.magazines import shelve_raced_magazine
from server.storage.nights import NOT_BETWEEN_RIVALS
from server.storage.records import best_of, enter_feat
from server.storage.rooms import UPDATE_ROOM
from server.storage.tables import games, results

_NOT_RATED = dict.fromkeys(field.name for field in fields(RatingChange))
_UPDATE_GAME = update(games).where(IS_GAME).returning(games.c.id, games.c.game, games.c.magazine_id)
_ADD_RESULTS = insert(results)
_RESULTS = select(results, games.c.unrated, games.c.magazine_id).join(games).where(IS_GAME)


@dataclass(frozen=True, slots=True)
class Closing:
    room_code: str
    game_number: int
    host: PlayerId
    deal: object
    result: Result
    unrated: Unrated | None
    people: tuple[Standing, ...]
    """The standings without bots, and without whoever was too fast to be a person."""


@dataclass(frozen=True, slots=True)
class Summary:
    """What only the database can tell about a finished game."""

    game_id: int
    unrated: Unrated | None
    magazine_id: str | None
    ratings: Mapping[PlayerId, RatingChange]
    best: tuple[int, int] | None
    """After a feat, the team's best value and the game in which it was set."""
    length: float = 1
    """The share of a full game that was played. A weight below it is for repeated opponents."""


def close_game(db: Connection, closing: Closing, now: datetime) -> None:
    this_game = {"code": closing.room_code, "number": closing.game_number}
    ending = {"finished_at": now, "unrated": closing.unrated}
    game_id, game, magazine_id = db.execute(_UPDATE_GAME, this_game | ending).one()
    if magazine_id is None and (
        shelved := shelve_raced_magazine(db, closing.deal, closing.host, now)
    ):
        db.execute(_UPDATE_GAME, this_game | {"magazine_id": shelved}).one()

    changes: dict[PlayerId, RatingChange] = {}
    if closing.unrated not in NOT_BETWEEN_RIVALS:
        db.execute(UPDATE_ROOM, {"room": closing.room_code, "played_at": now})
        add_to_careers(db, game, closing.people)
        leads = add_to_rivalries(db, closing.people, now, rated=not closing.unrated)
        if not closing.unrated:
            changes = add_to_ratings(db, game, closing.people, leads, now)
    standings = closing.result.standings
    if closing.result.feat:
        enter_feat(db, closing.result.feat, [one.player for one in standings], game_id)

    rows = [
        {"game_id": game_id, "player_id": one.player, "game": game, "finished_at": now}
        | {"score": one.score, "rank": one.rank}
        | (asdict(changes[one.player]) if one.player in changes else _NOT_RATED)
        for one in standings
    ]
    # The primary key of these rows is what makes it impossible to rate a game twice.
    db.execute(_ADD_RESULTS, rows)
    # Someone deleted during the game counts for the others' ratings, but keeps nothing from it.
    erase_deleted(db, [closing.host, *(one.player for one in standings)])


def find_summary(db: Connection, code: str, game_number: int, feat: Feat | None) -> Summary:
    rows = db.execute(_RESULTS, {"code": code, "number": game_number}).all()
    changes = {
        row.player_id: RatingChange(*(getattr(row, name) for name in _NOT_RATED))
        for row in rows
        if row.rating_after is not None
    }
    best = best_of(db, feat.contest, [row.player_id for row in rows]) if feat else None
    return Summary(rows[0].game_id, rows[0].unrated, rows[0].magazine_id, changes, best)
