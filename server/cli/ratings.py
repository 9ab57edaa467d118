"""`gamenight ratings`: working the ratings out again, also while the server runs."""

from contextlib import suppress
from functools import partial

import typer
from sqlalchemy import Connection

from server.cli.options import BesideServer, DatabaseUrl, beside_server
from server.games.catalog import GAMES
from server.games.kit.results import RecordAttempt
from server.priority import at_low_priority
from server.rooms.model.play import replay
from server.storage.history import rebuild as rebuilding
from server.storage.history.early_attempts import EarlyGame, games_to_read_again, keep_attempt
from server.storage.history.journals import read_events
from server.storage.live.journal import find_setup

app = typer.Typer(help="Work out the ratings again.", no_args_is_help=True)


@app.command()
def rebuild(database_url: DatabaseUrl = None) -> None:
    """Work out every rating and record again, from the stored results and weights."""
    with beside_server(database_url) as database:
        changed = _rebuild(database)
    if changed.results or changed.totals:
        typer.echo(f"Results corrected: {changed.results}. Totals corrected: {changed.totals}.")
    else:
        typer.echo("Every rating was right already.")


def rebuild_if_due(database: BesideServer) -> None:
    if database.read(rebuilding.is_rebuild_due):
        _rebuild(database)


def _rebuild(database: BesideServer) -> rebuilding.Rebuilt:
    while True:
        plan = at_low_priority(lambda: database.read(rebuilding.plan_rebuild))
        # Asked after planning, so that it covers every void that the plan does.
        if early := database.read(games_to_read_again):
            for game in early:
                attempt = at_low_priority(partial(database.read, _attempt_in, game))
                database.write(keep_attempt, game.id, attempt)
            continue
        with suppress(rebuilding.PlanSpoiledError):
            return _carry_out(database, plan)


def _carry_out(database: BesideServer, plan: rebuilding.Plan) -> rebuilding.Rebuilt:
    changed = rebuilding.Rebuilt(len(plan.results), len(plan.stale))
    while batch := database.read(rebuilding.next_batch, plan):
        database.write(rebuilding.store_batch, plan, batch)
    database.write(rebuilding.finish_rebuild, plan)
    return changed


def _attempt_in(db: Connection, game: EarlyGame) -> RecordAttempt | None:
    setup = find_setup(db, game.room_code, game.game_number)
    if setup is None or setup.game not in GAMES:
        return None
    result = replay(setup, read_events(db, setup)).result
    return result.attempt if result else None
