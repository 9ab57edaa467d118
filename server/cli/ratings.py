"""`gamenight ratings`: working the ratings out again, also while the server runs."""

import typer

from server.cli.options import DatabaseUrl, opened_database
from server.storage.history import rebuild as rebuilding

app = typer.Typer(help="Work out the ratings again.", no_args_is_help=True)


@app.command()
def rebuild(database_url: DatabaseUrl = None) -> None:
    """Work out every rating again, from the stored results and weights."""
    with opened_database(database_url, writing=False) as db:
        plan = rebuilding.plan_rebuild(db)
    with opened_database(database_url) as db:
        changed = rebuilding.rebuild(db, plan)
    if changed.results or changed.totals:
        typer.echo(f"Results corrected: {changed.results}. Totals corrected: {changed.totals}.")
    else:
        typer.echo("Every rating was right already.")
