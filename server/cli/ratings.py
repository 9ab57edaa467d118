"""`gamenight ratings`: working the ratings out again, also while the server runs."""

import typer

from server.cli.options import BesideServer, DatabaseUrl, beside_server
from server.priority import at_low_priority
from server.storage.history import rebuild as rebuilding

app = typer.Typer(help="Work out the ratings again.", no_args_is_help=True)


@app.command()
def rebuild(database_url: DatabaseUrl = None) -> None:
    """Work out every rating again, from the stored results and weights."""
    with beside_server(database_url) as database:
        while (changed := _try_rebuild(database)) is None:
            pass
    if changed.results or changed.totals:
        typer.echo(f"Results corrected: {changed.results}. Totals corrected: {changed.totals}.")
    else:
        typer.echo("Every rating was right already.")


def _try_rebuild(database: BesideServer) -> rebuilding.Rebuilt | None:
    """None if a merge came in between."""
    plan = at_low_priority(lambda: database.read(rebuilding.plan_rebuild))
    changed = rebuilding.Rebuilt(len(plan.corrections), len(plan.stale))
    try:
        while batch := database.read(rebuilding.next_batch, plan):
            database.write(rebuilding.store_batch, plan, batch)
    except rebuilding.PlanSpoiledError:
        return None
    database.write(rebuilding.finish_rebuild, plan)
    return changed
