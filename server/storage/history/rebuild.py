"""Working out ratings, careers and head to head again, from the stored results and weights.

Going through every game takes too long to keep a server from writing. So `plan_rebuild` only
reads, and `rebuild` adds the games that have ended since and writes what differs.
"""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from itertools import groupby
from typing import Any

from sqlalchemy import Connection, Table, bindparam, select, update

from server.games.kit.contract import Json
from server.games.kit.results import Standing
from server.games.kit.seats import PlayerId
from server.rankings.ratings import is_between_rivals
from server.rankings.totals import RatingChange, Totals
from server.storage.history.totals import Rows, all_totals, rows_of, store_totals
from server.storage.people.players import credited
from server.storage.tables import games, players, results, rivalries

_ROWS_AT_ONCE = 2000
_RESULTS = (
    select(results, games.c.closing_number, games.c.unrated)
    .join(games)
    .where(games.c.closing_number > bindparam("after"))
    .order_by(games.c.closing_number, results.c.player_id)
    .execution_options(yield_per=_ROWS_AT_ONCE)
)
_CORRECT_RESULT = update(results).where(
    results.c.game_id == bindparam("of_game"), results.c.player_id == bindparam("of_player")
)


@dataclass(slots=True)
class Plan:
    merges: Mapping[PlayerId, PlayerId]
    """Who is taken to have been merged into whom. With any others, the plan is of no use."""
    totals: Totals = field(default_factory=Totals)
    last_closing: int = 0
    corrections: list[Json] = field(default_factory=list)
    """For the results whose ratings are stored otherwise."""
    stale: Mapping[Table, set[Any]] = field(default_factory=dict)
    """The keys of the totals that are stored otherwise."""


@dataclass(frozen=True, slots=True)
class Rebuilt:
    """How many rows had to change."""

    results: int
    totals: int


def plan_rebuild(db: Connection, merges: Mapping[PlayerId, PlayerId] | None = None) -> Plan:
    """With `merges`, it is the plan for when exactly those have been made."""
    plan, deleted = Plan(all_merges(db) if merges is None else merges), _deleted(db)
    _add_later_games(db, plan, deleted)
    stored = rows_of(all_totals(db))
    plan.stale = {
        table: {
            key
            for key in worked_out.keys() | stored[table].keys()
            if stored[table].get(key) != _to_store(plan, deleted, table, key)
        }
        for table, worked_out in rows_of(plan.totals).items()
    }
    return plan


def rebuild(db: Connection, earlier: Plan | None = None) -> Rebuilt:
    """Without a plan that was made beforehand, it does all the work in this transaction."""
    if earlier is None or earlier.merges != all_merges(db):
        earlier = plan_rebuild(db)
    # A write may be tried again, and must then find the plan as it was.
    plan = Plan(earlier.merges, earlier.totals.copy(), earlier.last_closing, [*earlier.corrections])
    deleted, planned = _deleted(db), rows_of(earlier.totals)
    _add_later_games(db, plan, deleted)
    changed: Rows = {}
    for table, totals in rows_of(plan.totals).items():
        later = {key for key, total in totals.items() if total is not planned[table].get(key)}
        changed[table] = {
            key: _to_store(plan, deleted, table, key) for key in earlier.stale[table] | later
        }
    store_totals(db, changed, {})
    # PostgreSQL takes a writer that prepares one statement for too long to have frozen.
    for start in range(0, len(plan.corrections), _ROWS_AT_ONCE):
        db.execute(_CORRECT_RESULT, plan.corrections[start : start + _ROWS_AT_ONCE])
    return Rebuilt(len(plan.corrections), sum(map(len, earlier.stale.values())))


def all_merges(db: Connection) -> dict[PlayerId, PlayerId]:
    merged = select(players.c.id, players.c.merged_into).where(players.c.merged_into.is_not(None))
    return {row.id: row.merged_into for row in db.execute(merged)}


def _deleted(db: Connection) -> set[PlayerId]:
    return set(db.scalars(select(players.c.id).where(players.c.deleted_at.is_not(None))))


def _add_later_games(db: Connection, plan: Plan, deleted: set[PlayerId]) -> None:
    rows = db.execute(_RESULTS, {"after": plan.last_closing})
    for number, group in groupby(rows, key=lambda row: row.closing_number):
        plan.last_closing, of_game = number, list(group)
        if is_between_rivals(of_game[0].unrated, len(of_game)):
            _add_game(plan, of_game, deleted)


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


def _to_store(plan: Plan, deleted: set[PlayerId], table: Table, key: tuple[str, ...]) -> object:
    """None for a total that nobody keeps. A deleted player stays in others' head to head."""
    if any(part in plan.merges or (part in deleted and table is not rivalries) for part in key):
        return None
    return rows_of(plan.totals)[table].get(key)
