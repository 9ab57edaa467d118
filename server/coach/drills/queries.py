"""Keeping a try while it is under way. A player has at most one at each drill."""

from datetime import datetime
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import ColumnElement, Connection, delete, insert, select

from server.coach.drills.run import DrillRun
from server.games.kit.drills import Drill
from server.games.kit.seats import PlayerId
from server.storage.people.accounts import erase_deleted
from server.storage.people.drill_tries import add_drill_try
from server.storage.people.players import ids_of
from server.storage.tables import drill_runs


def find_run(db: Connection, player: PlayerId, drill: Drill) -> DrillRun[Any] | None:
    """After a merge there may be two, of which the player's own is taken."""
    own_first = drill_runs.c.player_id != player, drill_runs.c.player_id
    stored = db.scalar(select(drill_runs.c.run).where(_is_of(player, drill)).order_by(*own_first))
    try:
        return None if stored is None else _stored_form(drill.question_type).validate_python(stored)
    except ValidationError:
        return None  # An earlier release made its questions, and they are not worth a migration.


def take_step(
    db: Connection, player: PlayerId, drill: Drill, step: str, choice: str | None, now: datetime
) -> None:
    """A form for any step but the present one changes nothing."""
    before = find_run(db, player, drill)
    if before is None or before.step != step:
        return
    after = before.after(choice, now)
    if after.score and not before.score:
        add_drill_try(db, player, drill.name, after.score, now)
    store_run(db, player, drill, after)


def store_run(db: Connection, player: PlayerId, drill: Drill, run: DrillRun[Any]) -> None:
    """It takes the place of any other, which counts for nothing if it was not finished."""
    db.execute(delete(drill_runs).where(_is_of(player, drill)))
    if not run.is_over:
        stored = _stored_form(drill.question_type).dump_python(run, mode="json")
        db.execute(insert(drill_runs), {"player_id": player, "drill": drill.name, "run": stored})
        erase_deleted(db, [player])  # They may have left while its questions were being made.


def _is_of(player: PlayerId, drill: Drill) -> ColumnElement[bool]:
    return drill_runs.c.player_id.in_(ids_of(player)) & (drill_runs.c.drill == drill.name)


@cache
def _stored_form(question_type: Any) -> TypeAdapter[DrillRun[Any]]:
    return TypeAdapter(DrillRun[question_type])
