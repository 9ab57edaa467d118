"""The `gamenight` command."""

from importlib.metadata import version
from typing import Annotated

import typer

from server.cli import clubs, games, players, ratings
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
app.add_typer(games.app, name="games")
app.add_typer(clubs.app, name="clubs")
app.add_typer(ratings.app, name="ratings")


def _print_version(is_asked: bool) -> None:
    if is_asked:
        typer.echo(f"gamenight {version('gamenight')}")
        raise typer.Exit


@app.callback()
def _options(
    _version: Annotated[
        bool, typer.Option("--version", help="Print the version.", callback=_print_version)
    ] = False,
) -> None:
    """Holds the options that come before a command."""
