"""The `gamenight` command."""

import typer

from server.cli.magazines import magazine, solve
from server.cli.serve import serve

app = typer.Typer(
    help="Speed Painting and Acuity in the browser.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(serve)
app.command()(solve)
app.command()(magazine)
