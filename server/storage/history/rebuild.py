"""Making the stored ratings, careers, head to head and records what `fold.py` works out.

Going through every game takes too long to keep a server from writing, and so does storing all that
differs. So `plan_rebuild` only reads, and what it finds is stored in short transactions: each
`next_batch` is given to `store_batch`, until there is none.

Games go on ending meanwhile, on totals that are only partly corrected. So before each batch the
plan takes in the games that have ended since, and counts all that they touch as stale. When nothing
is stale and no game is new, all is right. A merge, void or ban meanwhile spoils the plan, and the
rebuild begins again.

A batch stores only what is right at that moment, and a rebuild stays due until its last step. So
several can run at once, and any of them can be killed.
"""

from collections import defaultdict
from collections.abc import Set
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, func, select, update

from server.games.kit.contract import Json
from server.games.kit.seats import PlayerId
from server.storage.engine.upsert import upsert
from server.storage.history.fold import Fold, Key, begin_fold
from server.storage.history.totals import Rows, store_totals, stored_totals
from server.storage.tables import careers, corrections, games, players, results, rivalries

ROWS_A_BATCH = 100

_DELETED = select(players.c.id).where(players.c.deleted_at.is_not(None))
_CORRECT_RESULT = update(results).where(
    results.c.game_id == bindparam("of_game"), results.c.player_id == bindparam("of_player")
)


class PlanSpoiledError(Exception):
    """There has been a correction since the plan was made."""


@dataclass(slots=True)
class Plan:
    corrections_made: int
    fold: Fold
    results: list[Json] = field(default_factory=list)
    """The right ratings for the results that are stored otherwise."""
    stale: dict[Key, None] = field(default_factory=dict)
    """The totals that are stored otherwise."""


class Batch(NamedTuple):
    totals: dict[Key, object]
    results: list[Json]


@dataclass(frozen=True, slots=True)
class Rebuilt:
    """How many rows had to change."""

    results: int
    totals: int


def note_correction(db: Connection, *, needs_rebuild: bool) -> None:
    """For every change to what the fold reads of finished games and of their players."""
    is_due = needs_rebuild or is_rebuild_due(db)
    upsert(db, corrections, [{"id": 1, "made": 1, "is_rebuild_due": is_due}], adding=("made",))


def is_rebuild_due(db: Connection) -> bool:
    return bool(db.scalar(select(corrections.c.is_rebuild_due)))


def plan_rebuild(db: Connection) -> Plan:
    plan = Plan(_corrections_made(db), begin_fold(db, weighs_again=is_rebuild_due(db)))
    for played in plan.fold.later_games(db):
        plan.results += plan.fold.add(played)
    stored, deleted = stored_totals(db), set(db.scalars(_DELETED))
    plan.stale = {
        (table, key): None
        for table, worked_out in plan.fold.rows.items()
        for key in sorted(worked_out.keys() | stored[table].keys())
        if stored[table].get(key) != _kept((table, key), worked_out.get(key), deleted)
    }
    return plan


def next_batch(db: Connection, plan: Plan, rows: int = ROWS_A_BATCH) -> Batch | None:
    """It only reads. Totals come first, since games that end meanwhile build on them."""
    last_closing = db.scalar(select(func.max(games.c.closing_number))) or 0
    for played in plan.fold.later_games(db):
        plan.results += plan.fold.add(played)
        plan.stale.update(dict.fromkeys(plan.fold.totals_touched_by(played)))
    # Past the private games too, or `store_batch` would go through them all while it has the lock.
    plan.fold.last_closing = max(plan.fold.last_closing, last_closing)
    worked_out = plan.fold.rows
    keys = [plan.stale.popitem()[0] for _ in range(min(rows, len(plan.stale)))]
    of_results = [plan.results.pop() for _ in range(min(rows - len(keys), len(plan.results)))]
    totals = {(table, key): worked_out[table].get(key) for table, key in keys}
    return Batch(totals, of_results) if totals or of_results else None


def store_batch(db: Connection, plan: Plan, batch: Batch) -> None:
    """What a game has touched since the batch was made is left for a later one."""
    _require_unspoiled(db, plan)
    since = plan.fold.later_games(db)
    overtaken = {key for played in since for key in plan.fold.totals_touched_by(played)}
    named = list({part for _, key in batch.totals for part in key})
    deleted = set(db.scalars(_DELETED.where(players.c.id.in_(named))))
    rows: Rows = defaultdict(dict)
    for (table, key), total in batch.totals.items():
        if (table, key) not in overtaken:
            rows[table][key] = _kept((table, key), total, deleted)
    store_totals(db, rows)
    if batch.results:
        db.execute(_CORRECT_RESULT, batch.results)


def finish_rebuild(db: Connection, plan: Plan) -> None:
    _require_unspoiled(db, plan)
    db.execute(update(corrections).values(is_rebuild_due=False))


def rebuild(db: Connection) -> Rebuilt:
    """All in this one transaction, and so only for a short history or with no server running."""
    plan = plan_rebuild(db)
    changed = Rebuilt(len(plan.results), len(plan.stale))
    while batch := next_batch(db, plan):
        store_batch(db, plan, batch)
    finish_rebuild(db, plan)
    return changed


def _corrections_made(db: Connection) -> int:
    return db.scalar(select(corrections.c.made)) or 0


def _require_unspoiled(db: Connection, plan: Plan) -> None:
    if _corrections_made(db) != plan.corrections_made:
        raise PlanSpoiledError


def _kept(where: Key, total: Any, deleted: Set[PlayerId]) -> object:
    """None if nobody keeps it. A deleted player stays in head to head and in a team's record."""
    table, key = where
    if table is careers and total and not total.games:
        return None
    return total if table is rivalries or deleted.isdisjoint(key) else None
