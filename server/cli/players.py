"""`gamenight players`: what an operator can do about a player, also while the server runs."""

from datetime import UTC, datetime
from typing import Annotated

import typer
from sqlalchemy import Connection

from server.cli.options import DatabaseUrl, fail, opened_database
from server.names import chosen_name
from server.storage.people import accounts
from server.storage.people.players import Player, find_person

app = typer.Typer(
    help="Find, rename or remove a player, or reset a password.", no_args_is_help=True
)

Who = Annotated[str, typer.Argument(help="An id from `players list`, or a name that only one has.")]


@app.command("list")
def list_players(
    part_of_name: Annotated[str, typer.Argument()] = "", database_url: DatabaseUrl = None
) -> None:
    """Print each player's id and name, oldest first."""
    with opened_database(database_url) as db:
        for account in accounts.search_players(db, part_of_name):
            kind = "password" if account.password_hash else "guest"
            typer.echo(f"{account.player.id}  {kind:8}  {account.player.name}")


@app.command()
def reset_password(player: Who, database_url: DatabaseUrl = None) -> None:
    """Sign a player out everywhere, and print a return code with which they get back in."""
    with opened_database(database_url) as db:
        found = _find(db, player)
        code = accounts.reset_password(db, found.id, datetime.now(UTC))
    typer.echo(f"{found.name} can sign in with this return code, and then set a password: {code}")


@app.command()
def rename(player: Who, name: str, database_url: DatabaseUrl = None) -> None:
    """Change a player's name everywhere."""
    with opened_database(database_url) as db:
        found = _find(db, player)
        renamed = accounts.rename(db, found.id, chosen_name(name))
    typer.echo(f"{found.name} is now {renamed.name}.")


@app.command()
def remove(player: Who, database_url: DatabaseUrl = None) -> None:
    """Delete a player for good. Other people's games stay whole, with the name gone."""
    with opened_database(database_url) as db:
        found = _find(db, player)
        accounts.delete_player(db, found.id, datetime.now(UTC))
    typer.echo(f"{found.name} is removed.")


def _find(db: Connection, who: str) -> Player:
    if by_id := find_person(db, who):
        return by_id
    named = [one.player for one in accounts.search_players(db, who)]
    named = [player for player in named if player.name.casefold() == who.casefold()]
    if len(named) != 1:
        fail(f"{len(named)} players are called {who}. Take an id from `gamenight players list`.")
    return named[0]
