"""Ratings, careers and rivalries as rows: reading and writing the totals that games add up to."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import fields
from datetime import datetime
from functools import cache
from typing import Any

from sqlalchemy import (
    Connection,
    Insert,
    Integer,
    Row,
    Table,
    bindparam,
    case,
    delete,
    literal,
    select,
)

from server.games.kit.results import Standing
from server.games.kit.seats import PlayerId
from server.rankings.totals import (
    LEAD_LASTS,
    CareerTotal,
    RatingChange,
    RatingTotal,
    RivalryTotal,
    Totals,
)
from server.storage.engine.upsert import insert_in, upsert
from server.storage.history.records import Best
from server.storage.history.time_zone import stored_periods
from server.storage.tables import careers, ratings, records, results, rivalries

Rows = dict[Table, dict[Any, Any]]
"""Each table's totals, by primary key."""

NOT_RATED = dict.fromkeys(field.name for field in fields(RatingChange))
"""The rating columns of a result that changed no rating."""

_IDS: Any = bindparam("ids")
_RATINGS = select(ratings).where(
    ratings.c.game == bindparam("game"),
    ratings.c.period.in_(bindparam("periods")),
    ratings.c.player_id.in_(_IDS),
)
_CAREERS = select(careers).where(careers.c.game == bindparam("game"), careers.c.player_id.in_(_IDS))
_LEADS = select(rivalries).where(
    rivalries.c.player_id.in_(_IDS), rivalries.c.rival_id.in_(_IDS), rivalries.c.lead > 0
)


def add_to_totals(
    db: Connection,
    game: str,
    people: Sequence[Standing],
    now: datetime,
    *,
    is_rated: bool,
    length: float,
) -> dict[PlayerId, RatingChange]:
    """Ratings and careers. `add_to_rivalries` must follow."""
    ids, ladders = [one.player for one in people], stored_periods(db)
    theirs = {"game": game, "periods": ladders(now), "ids": ids}
    totals = Totals(
        _by_key(ratings, RatingTotal, db.execute(_RATINGS, theirs)) if is_rated else {},
        _by_key(careers, CareerTotal, db.execute(_CAREERS, theirs)),
        _by_key(rivalries, RivalryTotal, db.execute(_LEADS, theirs)) if is_rated else {},
        ladders,
    )
    weight = totals.weigh(people, now, length) if is_rated else {}
    changes = totals.add_to_players(game, people, now, weight)
    if is_rated:
        totals.qualify(game, people, now, length)
    store_totals(db, {ratings: totals.ratings, careers: totals.careers})
    return changes


def add_to_rivalries(
    db: Connection, game_id: int, people: Sequence[Standing], now: datetime, *, is_rated: bool
) -> None:
    """Adds a game between rivals, whose results must be stored already."""
    values = {"of_game": game_id, "is_rated": int(is_rated), "lapsed_by": now - LEAD_LASTS}
    db.execute(_add_rivalries(db.dialect.name), values | {"ids": [one.player for one in people]})


def try_rating(db: Connection, game: str, people: Sequence[Standing], now: datetime) -> None:
    ids, ladders = [one.player for one in people], stored_periods(db)
    rows = db.execute(_RATINGS, {"game": game, "periods": ladders(now), "ids": ids})
    Totals(_by_key(ratings, RatingTotal, rows), periods=ladders).add_to_players(
        game, people, now, dict.fromkeys(ids, 1)
    )


def stored_totals(db: Connection) -> Rows:
    kinds = {ratings: RatingTotal, careers: CareerTotal, rivalries: RivalryTotal, records: Best}
    return {table: _by_key(table, kind, db.execute(select(table))) for table, kind in kinds.items()}


def rows_of(totals: Totals) -> Rows:
    return {ratings: totals.ratings, careers: totals.careers, rivalries: totals.rivalries}


def store_totals(db: Connection, totals: Rows) -> None:
    """Replaces these totals, and deletes those that are None."""
    for table, by_key in totals.items():
        names = table.primary_key.columns.keys()
        keyed = [(dict(zip(names, key, strict=True)), total) for key, total in by_key.items()]
        if gone := [key for key, total in keyed if total is None]:
            is_it = (column == bindparam(column.name) for column in table.primary_key)
            db.execute(delete(table).where(*is_it), gone)
        upsert(db, table, [key | total._asdict() for key, total in keyed if total is not None])


def leave_ladders(db: Connection, player: PlayerId) -> None:
    """A keen player's head to head is spread over the whole file, so it is left to a rebuild."""
    for table in (ratings, careers):
        db.execute(delete(table).where(table.c.player_id == player))


def erase_totals_of_merged(db: Connection, merged: Collection[PlayerId]) -> None:
    for player in merged:
        rivals = db.scalars(select(rivalries.c.rival_id).where(rivalries.c.player_id == player))
        store_totals(db, {rivalries: {(rival, player): None for rival in rivals}})
        db.execute(delete(rivalries).where(rivalries.c.player_id == player))
        leave_ladders(db, player)


@cache
def _add_rivalries(dialect: str) -> Insert:
    one, rival = results.alias(), results.alias()
    won = case((one.c.rank < rival.c.rank, 1), else_=0)
    lost = case((one.c.rank > rival.c.rank, 1), else_=0)
    lead = (won - lost) * bindparam("is_rated", type_=Integer)
    pairs = (
        select(one.c.player_id, rival.c.player_id, literal(1), won, lost, lead, one.c.finished_at)
        .join_from(one, rival, one.c.game_id == rival.c.game_id)
        .where(one.c.game_id == bindparam("of_game"), one.c.player_id != rival.c.player_id)
        .where(one.c.player_id.in_(_IDS), rival.c.player_id.in_(_IDS))
    )
    insert = insert_in(dialect, rivalries).from_select(rivalries.c.keys(), pairs)
    old, new = rivalries.c, insert.excluded
    has_lapsed = old.lead_since <= bindparam("lapsed_by")
    changes = {name: old[name] + new[name] for name in ("games", "wins", "losses")} | {
        "lead": case((has_lapsed, 0), else_=old.lead) + new.lead,
        "lead_since": case((has_lapsed, new.lead_since), else_=old.lead_since),
    }
    return insert.on_conflict_do_update(index_elements=rivalries.primary_key, set_=changes)


def _by_key(table: Table, total: Any, rows: Iterable[Row[Any]]) -> dict[Any, Any]:
    width = len(table.primary_key)
    return {row[:width]: total(*row[width : width + len(total._fields)]) for row in rows}
