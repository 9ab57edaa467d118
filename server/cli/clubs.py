"""`gamenight clubs`: the way back into a club that has lost its organizers, also while serving."""

from datetime import UTC, datetime
from typing import Annotated

import typer
from sqlalchemy import Connection

from server.cli.options import DatabaseUrl, beside_server, fail, say
from server.cli.players import Who, find_player
from server.clubs.members.changes import name_organizer
from server.clubs.members.directory import search_clubs
from server.names import look_of
from server.storage.clubs.clubs import Club, find_club

app = typer.Typer(help="Find a club, or give it an organizer.", no_args_is_help=True)

Which = Annotated[str, typer.Argument(help="An id from `clubs list`, or a name that only one has.")]


@app.command("list")
def list_clubs(
    part_of_name: Annotated[str, typer.Argument()] = "", database_url: DatabaseUrl = None
) -> None:
    """Print each club's id, name, size and organizers, oldest first."""
    with beside_server(database_url) as database:
        for club, members, organizers in database.read(search_clubs, part_of_name):
            names = ", ".join(one.name for one in organizers) or "none"
            say(f"{club.id}  {club.name}  (members: {members}; organizers: {names})")


@app.command()
def organizer(club: Which, player: Who, database_url: DatabaseUrl = None) -> None:
    """Make a player an organizer of a club, whether or not they are a member yet."""
    with beside_server(database_url) as database:
        found, person = database.read(_find, club), database.read(find_player, player)
        database.write(name_organizer, found.id, person.id, datetime.now(UTC))
    say(f"{person.name} is an organizer of {found.name}.")


def _find(db: Connection, which: str) -> Club:
    if by_id := find_club(db, which):
        return by_id
    named = [one.club for one in search_clubs(db, which)]
    named = [club for club in named if look_of(club.name) == look_of(which)]
    if len(named) != 1:
        fail(f"{len(named)} clubs are called {which}. Take an id from `gamenight clubs list`.")
    return named[0]
