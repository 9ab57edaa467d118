"""The `gamenight` command."""

import typer

from server.cli import players, ratings
from server.cli.backups import backup, restore
from server.cli.magazines import magazine, solve
from server.cli.serve import serve

app = typer.Typer(
    help="Speed Painting and Acuity in the browser.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (serve, solve, magazine, backup, restore):
    app.command()(command)
app.add_typer(players.app, name="players")
app.add_typer(ratings.app, name="ratings")
