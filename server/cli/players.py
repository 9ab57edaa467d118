"""`gamenight players`: what an operator can do about a player, also while the server runs."""

from datetime import UTC, datetime
from typing import Annotated

import typer
from sqlalchemy import Connection

from server.cli.options import DatabaseUrl, beside_server, fail, say
from server.storage.people import accounts
from server.storage.people.owned_content import withdraw_some_content
from server.storage.people.players import Player, find_person
from server.typed_names import chosen_name

app = typer.Typer(
    help="Find, rename or remove a player, or reset a password.", no_args_is_help=True
)

Who = Annotated[str, typer.Argument(help="An id from `players list`, or a name that only one has.")]


@app.command("list")
def list_players(
    part_of_name: Annotated[str, typer.Argument()] = "", database_url: DatabaseUrl = None
) -> None:
    """Print each player's id and name, oldest first."""
    with beside_server(database_url) as database:
        for account in database.read(accounts.search_players, part_of_name):
            kind = "password" if account.password_hash else "guest"
            say(f"{account.player.id}  {kind:8}  {account.player.name}")


@app.command()
def reset_password(player: Who, database_url: DatabaseUrl = None) -> None:
    """Sign a player out everywhere, and print a return code with which they get back in."""
    with beside_server(database_url) as database:
        found = database.read(_find, player)
        code = database.write(accounts.reset_password, found.id, datetime.now(UTC))
    say(f"{found.name} can sign in with this return code, and then set a password: {code}")


@app.command()
def rename(player: Who, name: str, database_url: DatabaseUrl = None) -> None:
    """Change a player's name everywhere."""
    with beside_server(database_url) as database:
        found = database.read(_find, player)
        renamed = database.write(accounts.rename, found.id, chosen_name(name))
    say(f"{found.name} is now {renamed.name}.")


@app.command()
def remove(player: Who, database_url: DatabaseUrl = None) -> None:
    """Delete a player for good. Other people's games stay whole, with the name gone."""
    with beside_server(database_url) as database:
        found = database.read(_find, player)
        while database.write(withdraw_some_content, found.id):
            pass
        database.write(accounts.delete_player, found.id, datetime.now(UTC))
    say(f"{found.name} is removed.")


def _find(db: Connection, who: str) -> Player:
    if by_id := find_person(db, who):
        return by_id
    named = [one.player for one in accounts.search_players(db, who)]
    named = [player for player in named if player.name.casefold() == who.casefold()]
    if len(named) != 1:
        fail(f"{len(named)} players are called {who}. Take an id from `gamenight players list`.")
    return named[0]
