"""`gamenight players`: what an operator can do about a player, also while the server runs."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Annotated

import typer
from sqlalchemy import Connection

from server import resources
from server.cli.options import DatabaseUrl, fail, plain_errors, read_settings
from server.names import chosen_name
from server.storage import accounts
from server.storage.engines import open_engine, take_turn
from server.storage.migrate import require_database, require_migrated
from server.storage.players import Player, find_person

app = typer.Typer(
    help="Find, rename or remove a player, or reset a password.", no_args_is_help=True
)

Who = Annotated[str, typer.Argument(help="An id from `players list`, or a name that only one has.")]


@app.command("list")
def list_players(
    part_of_name: Annotated[str, typer.Argument()] = "", database_url: DatabaseUrl = None
) -> None:
    """Print each player's id and name, oldest first."""
    with _opened(database_url) as db:
        for account in accounts.search_players(db, part_of_name):
            kind = "password" if account.password_hash else "guest"
            typer.echo(f"{account.player.id}  {kind:8}  {account.player.name}")


@app.command()
def reset_password(player: Who, database_url: DatabaseUrl = None) -> None:
    """Sign a player out everywhere, and print a return code with which they get back in."""
    with _opened(database_url) as db:
        found = _find(db, player)
        code = accounts.reset_password(db, found.id, datetime.now(UTC))
    typer.echo(f"{found.name} can sign in with this return code, and then set a password: {code}")


@app.command()
def rename(player: Who, name: str, database_url: DatabaseUrl = None) -> None:
    """Change a player's name everywhere."""
    with _opened(database_url) as db:
        found = _find(db, player)
        renamed = accounts.rename(db, found.id, chosen_name(name))
    typer.echo(f"{found.name} is now {renamed.name}.")


@app.command()
def remove(player: Who, database_url: DatabaseUrl = None) -> None:
    """Delete a player for good. Other people's games stay whole, with the name gone."""
    with _opened(database_url) as db:
        found = _find(db, player)
        accounts.delete_player(db, found.id, datetime.now(UTC))
    typer.echo(f"{found.name} is removed.")


@contextmanager
def _opened(database_url: str | None) -> Iterator[Connection]:
    url = read_settings(database_url=database_url).database
    with plain_errors("open the database"):
        require_database(url)
        engine = open_engine(url, writing=True)
        try:
            with engine.begin() as db:
                take_turn(db)
                require_migrated(db, resources.MIGRATIONS)  # An older server may still be on it.
                yield db
        finally:
            engine.dispose()


def _find(db: Connection, who: str) -> Player:
    if by_id := find_person(db, who):
        return by_id
    named = [one.player for one in accounts.search_players(db, who)]
    named = [player for player in named if player.name.casefold() == who.casefold()]
    if len(named) != 1:
        fail(f"{len(named)} players are called {who}. Take an id from `gamenight players list`.")
    return named[0]
