"""Working out ratings, careers and head to head again, from the stored results and weights.

Going through every game takes too long to keep a server from writing, and so does storing all that
differs. So `plan_rebuild` only reads, and what it finds is stored in short transactions: each
`next_batch` is given to `store_batch`, until there is none.

Games go on ending meanwhile, on totals that are only partly corrected, and a batch may even undo
what one has just added. So before each batch the plan takes in the games that have ended since,
and counts all that they touch as stale. When nothing is stale and no game is new, all is right.
A merge meanwhile spoils the plan, and the rebuild begins again.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import asdict, dataclass, field
from itertools import groupby, permutations
from typing import Any, NamedTuple

from sqlalchemy import Connection, Table, bindparam, delete, func, select, update

from server.games.kit.contract import Json
from server.games.kit.results import Standing
from server.games.kit.seats import PlayerId
from server.rankings.ratings import is_between_rivals, periods
from server.rankings.totals import RatingChange, Totals
from server.storage.history.scope import COUNTS_ON_SERVER
from server.storage.history.totals import all_totals, rows_of, store_totals
from server.storage.people.players import credited
from server.storage.tables import (
    careers,
    games,
    players,
    ratings,
    rebuilds_due,
    results,
    rivalries,
    rooms,
)

ROWS_A_BATCH = 200

_ROWS_AT_ONCE = 2000
_IS_MERGED = players.c.merged_into.is_not(None)
_COUNT_MERGES = select(func.count()).where(_IS_MERGED)
_ERASED_AMONG = select(players.c.id).where(
    players.c.id.in_(bindparam("ids")), _IS_MERGED | players.c.deleted_at.is_not(None)
)
_RESULTS = (
    select(results, games.c.closing_number, games.c.unrated)
    .select_from(results.join(games).join(rooms))
    .where(games.c.closing_number > bindparam("after"), COUNTS_ON_SERVER)
    .order_by(games.c.closing_number, results.c.player_id)
    .execution_options(yield_per=_ROWS_AT_ONCE)
)
_CORRECT_RESULT = update(results).where(
    results.c.game_id == bindparam("of_game"), results.c.player_id == bindparam("of_player")
)


_Key = tuple[Table, tuple[str, ...]]


class PlanSpoiledError(Exception):
    """Players have been merged since the plan was made."""


@dataclass(slots=True)
class Plan:
    merges: Mapping[PlayerId, PlayerId]
    """Who had been merged into whom when it was made."""
    totals: Totals = field(default_factory=Totals)
    last_closing: int = 0
    corrections: list[Json] = field(default_factory=list)
    """For the results whose ratings are stored otherwise."""
    stale: dict[_Key, None] = field(default_factory=dict)
    """The totals that are stored otherwise."""


class Batch(NamedTuple):
    totals: dict[_Key, object]
    corrections: list[Json]


@dataclass(frozen=True, slots=True)
class Rebuilt:
    """How many rows had to change."""

    results: int
    totals: int


def plan_rebuild(db: Connection) -> Plan:
    plan, deleted = Plan(all_merges(db)), _deleted(db)
    for game in _later_games(db, plan):
        _add_game(plan, game, deleted)
    stored, erased = rows_of(all_totals(db)), deleted | plan.merges.keys()
    plan.stale = {
        (table, key): None
        for table, worked_out in rows_of(plan.totals).items()
        for key in sorted(worked_out.keys() | stored[table].keys())
        if stored[table].get(key) != _kept(plan, erased, table, key, worked_out.get(key))
    }
    return plan


def next_batch(db: Connection, plan: Plan, rows: int = ROWS_A_BATCH) -> Batch | None:
    """It only reads. Totals come first, since games that end meanwhile build on them."""
    for game in list(_later_games(db, plan)):
        _add_game(plan, game, _deleted(db))
        plan.stale.update(dict.fromkeys(_totals_of_game(game)))
    worked_out = rows_of(plan.totals)
    keys = [plan.stale.popitem()[0] for _ in range(min(rows, len(plan.stale)))]
    corrections = [
        plan.corrections.pop() for _ in range(min(rows - len(keys), len(plan.corrections)))
    ]
    totals = {(table, key): worked_out[table].get(key) for table, key in keys}
    return Batch(totals, corrections) if totals or corrections else None


def store_batch(db: Connection, plan: Plan, batch: Batch) -> None:
    if db.execute(_COUNT_MERGES).scalar_one() != len(plan.merges):  # No merge is ever undone.
        raise PlanSpoiledError
    named = list({part for _, key in batch.totals for part in key})
    erased = set(db.scalars(_ERASED_AMONG, {"ids": named}))
    rows: dict[Table, Any] = defaultdict(dict)
    for (table, key), total in batch.totals.items():
        rows[table][key] = _kept(plan, erased, table, key, total)
    store_totals(db, rows, {})
    if batch.corrections:
        db.execute(_CORRECT_RESULT, batch.corrections)


def finish_rebuild(db: Connection, plan: Plan) -> None:
    """Notes that the merges which the plan took in have had their rebuild."""
    due = [one for one in db.scalars(select(rebuilds_due.c.player_id)) if one in plan.merges]
    db.execute(delete(rebuilds_due).where(rebuilds_due.c.player_id.in_(due)))


def rebuild(db: Connection) -> Rebuilt:
    """All in this one transaction, and so only for a short history or with no server running."""
    plan = plan_rebuild(db)
    changed = Rebuilt(len(plan.corrections), len(plan.stale))
    while batch := next_batch(db, plan):
        store_batch(db, plan, batch)
    finish_rebuild(db, plan)
    return changed


def is_rebuild_due(db: Connection) -> bool:
    return db.scalar(select(rebuilds_due.c.player_id).limit(1)) is not None


def all_merges(db: Connection) -> dict[PlayerId, PlayerId]:
    merged = select(players.c.id, players.c.merged_into).where(_IS_MERGED)
    return {row.id: row.merged_into for row in db.execute(merged)}


def _deleted(db: Connection) -> set[PlayerId]:
    return set(db.scalars(select(players.c.id).where(players.c.deleted_at.is_not(None))))


def _later_games(db: Connection, plan: Plan) -> Iterator[Sequence[Any]]:
    """The results of each game between rivals that the plan has yet to take in."""
    rows = db.execute(_RESULTS, {"after": plan.last_closing})
    for number, group in groupby(rows, key=lambda row: row.closing_number):
        plan.last_closing, of_game = number, list(group)
        if is_between_rivals(of_game[0].unrated, len(of_game)):
            yield of_game


def _totals_of_game(rows: Sequence[Any]) -> list[_Key]:
    game, people = rows[0], [row.player_id for row in rows if row.counted]
    ladders = [(game.game, period) for period in periods(game.finished_at)]
    return [
        *((rivalries, pair) for pair in permutations(people, 2)),
        *((careers, (player, game.game)) for player in people),
        *((ratings, (*ladder, player)) for ladder in ladders for player in people),
    ]


def _add_game(plan: Plan, rows: Sequence[Any], deleted: set[PlayerId]) -> None:
    game, owner = rows[0], credited([row.player_id for row in rows], plan.merges)
    counted = {owner[row.player_id]: row for row in rows if row.counted}
    people = [Standing(player, row.score, row.rank) for player, row in counted.items()]
    weight = {} if game.unrated else {player: row.weight for player, row in counted.items()}
    # Whoever was deleted or merged when a game ended had no rating, and was rated as a newcomer.
    erased = [
        player
        for player, row in counted.items()
        if player in plan.merges or (player in deleted and row.rated_number == 1)
    ]
    plan.totals.start_afresh(game.game, erased, game.finished_at)
    for player, change in plan.totals.add(game.game, people, game.finished_at, weight).items():
        row = counted[player]
        if change != RatingChange(
            row.rating_before, row.rating_after, row.rated_number, row.weight
        ):
            plan.corrections.append({"of_game": game.game_id, "of_player": player} | asdict(change))


def _kept(
    plan: Plan, erased: Set[PlayerId], table: Table, key: tuple[str, ...], total: object
) -> object:
    """None for a total that nobody keeps. A deleted player stays in others' head to head."""
    gone = plan.merges.keys() if table is rivalries else erased
    return total if gone.isdisjoint(key) else None
