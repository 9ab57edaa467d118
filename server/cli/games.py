"""`gamenight games`: what an operator can do about a finished game, also while the server runs."""

from functools import partial
from typing import Annotated

import typer

from server.cli.options import DatabaseUrl, Undo, beside_server, say
from server.cli.ratings import rebuild_if_due
from server.storage.history.corrections import void_game

app = typer.Typer(help="Void a finished game.", no_args_is_help=True)


@app.command()
def void(
    game: Annotated[int, typer.Argument(help="The number in its address, as in /games/12.")],
    undo: Undo = False,
    database_url: DatabaseUrl = None,
) -> None:
    """Take a game out of all ratings, records and standings, as if it had not been played."""
    with beside_server(database_url) as database:
        database.write(partial(void_game, voided=not undo), game)
        rebuild_if_due(database)
    say(f"Your void of game {game} is lifted." if undo else f"Game {game} is voided.")
