"""A player's finished tries at drills. They are private, so every query is for one player."""

from collections import defaultdict
from datetime import datetime

from sqlalchemy import Connection, func, insert, select

from server.games.kit.contract import Json
from server.games.kit.seats import PlayerId
from server.rankings.drill_progress import (
    COMPARED_TRIES,
    DrillProgress,
    DrillTry,
    Score,
    progress_of,
)
from server.storage.people.players import ids_of
from server.storage.tables import drill_tries

_SCORE = tuple(drill_tries.c[name] for name in Score._fields)


def add_drill_try(
    db: Connection, player: PlayerId, drill: str, score: Score, now: datetime
) -> None:
    row = {"player_id": player, "drill": drill, "finished_at": now, **score._asdict()}
    db.execute(insert(drill_tries), row)


def drill_progress(db: Connection, player: PlayerId) -> dict[str, DrillProgress]:
    """By the name of each drill that they have tried. Only a few rows of each are read out."""
    tries, nth = drill_tries.c, func.row_number().over
    alike = tries.drill, tries.pace_ms.is_(None)
    best_first = tries.asked - tries.right, tries.took_ms, tries.id
    ranked = (
        select(*_SCORE, tries.drill, tries.finished_at)
        .add_columns(
            nth(partition_by=tries.drill, order_by=tries.id).label("number"),
            nth(partition_by=tries.drill, order_by=best_first).label("from_best"),
            nth(partition_by=alike, order_by=tries.id).label("from_first"),
            nth(partition_by=alike, order_by=tries.id.desc()).label("from_last"),
        )
        .where(tries.player_id.in_(ids_of(player)))
        .subquery()
    )
    is_at_an_end = (ranked.c.from_first <= COMPARED_TRIES) | (ranked.c.from_last <= COMPARED_TRIES)
    telling = select(ranked).where(is_at_an_end | (ranked.c.from_best == 1))
    by_drill = defaultdict(list)
    for row in db.execute(telling.order_by(ranked.c.number)):
        by_drill[row.drill].append(
            DrillTry(row.number, Score(*row[: len(_SCORE)]), row.finished_at)
        )
    return {drill: progress_of(theirs) for drill, theirs in by_drill.items()}


def own_drill_tries(db: Connection, player: PlayerId) -> list[Json]:
    rows = db.execute(
        select(drill_tries.c.drill, *_SCORE, drill_tries.c.finished_at)
        .where(drill_tries.c.player_id.in_(ids_of(player)))
        .order_by(drill_tries.c.id)
    )
    return [
        {"drill": drill, **Score(*score)._asdict(), "finished_at": finished_at}
        for drill, *score, finished_at in rows
    ]


def count_drill_tries(db: Connection, player: PlayerId) -> int:
    return db.scalar(select(func.count()).where(drill_tries.c.player_id.in_(ids_of(player)))) or 0
