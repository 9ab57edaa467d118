"""`gamenight players`: what an operator can do about a player, also while the server runs."""

from datetime import UTC, datetime
from functools import partial
from itertools import compress
from typing import Annotated

import typer
from sqlalchemy import Connection

from server.cli.options import DatabaseUrl, Undo, beside_server, fail, say
from server.cli.ratings import rebuild_if_due
from server.storage.history.corrections import ban_player
from server.storage.people import accounts
from server.storage.people.invitations import INVITATION_LASTS, add_invitation, set_invited
from server.storage.people.merges import merge_players
from server.storage.people.owned_content import withdraw_some_content
from server.storage.people.players import Flags, Player, find_person, flags_of, make_operator
from server.typed_names import chosen_name

app = typer.Typer(
    help="Find, rename, merge, ban, invite or remove a player, or make one an operator.",
    no_args_is_help=True,
)

_FLAG_WORDS = "banned", "operator", "invited"

Who = Annotated[str, typer.Argument(help="An id from `players list`, or a name that only one has.")]


@app.command("list")
def list_players(
    part_of_name: Annotated[str, typer.Argument()] = "", database_url: DatabaseUrl = None
) -> None:
    """Print each player's id and name, oldest first, and who is banned, an operator or invited."""
    with beside_server(database_url) as database:
        flags = database.read(flags_of)
        for account in database.read(accounts.search_players, part_of_name):
            player, kind = account.player, "password" if account.password_hash else "guest"
            # Before the name, which could itself end in any of these words.
            words = ",".join([kind, *compress(_FLAG_WORDS, flags.get(player.id, Flags()))])
            say(f"{player.id}  {words:8}  {player.name}")


@app.command()
def reset_password(player: Who, database_url: DatabaseUrl = None) -> None:
    """Sign a player out everywhere, and print a return code with which they get back in."""
    with beside_server(database_url) as database:
        found = database.read(find_player, player)
        code = database.write(accounts.reset_password, found.id, datetime.now(UTC))
    say(f"{found.name} can sign in with this return code, and then set a password: {code}")


@app.command()
def rename(player: Who, name: str, database_url: DatabaseUrl = None) -> None:
    """Change a player's name everywhere."""
    with beside_server(database_url) as database:
        found = database.read(find_player, player)
        renamed = database.write(accounts.rename, found.id, chosen_name(name))
    say(f"{found.name} is now {renamed.name}.")


@app.command()
def merge(player: Who, into: Who, database_url: DatabaseUrl = None) -> None:
    """Give the first player's games, clubs and magazines to the second, and sign the first out.

    It cannot be undone.
    """
    with beside_server(database_url) as database:
        merged, kept = (database.read(find_player, who) for who in (player, into))
        if merged.id == kept.id:
            say(f"These are one player already: {kept.name}.")
        else:
            database.write(partial(merge_players, short_history=0), merged.id, kept.id)
            say(f"{merged.name} ({merged.id}) is merged into {kept.name} ({kept.id}).")
        rebuild_if_due(database)


@app.command()
def ban(player: Who, undo: Undo = False, database_url: DatabaseUrl = None) -> None:
    """Leave a player out of the server's ladders and records. They can still play."""
    with beside_server(database_url) as database:
        found = database.read(find_player, player)
        database.write(partial(ban_player, banned=not undo), found.id)
        rebuild_if_due(database)
    say(f"{found.name} is {'back on' if undo else 'banned from'} the ladders and records.")


@app.command()
def operator(player: Who, undo: Undo = False, database_url: DatabaseUrl = None) -> None:
    """Let a player use the operator's page, which can do all this and download a backup."""
    with beside_server(database_url) as database:
        found = database.read(find_player, player)
        database.write(partial(make_operator, is_operator=not undo), found.id)
    say(f"{found.name} is not an operator." if undo else f"{found.name} can now open /operator.")


@app.command()
def invite(player: Who, undo: Undo = False, database_url: DatabaseUrl = None) -> None:
    """Let a player open rooms on a server that runs with --invited-only."""
    with beside_server(database_url) as database:
        found = database.read(find_player, player)
        database.write(partial(set_invited, is_invited=not undo), found.id)
    say(f"{found.name} is {'not ' if undo else ''}invited to open rooms.")


@app.command()
def invitation(database_url: DatabaseUrl = None) -> None:
    """Print a link that invites whoever accepts it first, for someone who is no player yet."""
    with beside_server(database_url) as database:
        secret = database.write(add_invitation, datetime.now(UTC))
    days = INVITATION_LASTS.days
    say(f"For one person, within {days} days, after the server's address: /invited/{secret}")


@app.command()
def remove(player: Who, database_url: DatabaseUrl = None) -> None:
    """Delete a player for good. Other people's games stay whole, with the name gone."""
    with beside_server(database_url) as database:
        found = database.read(find_player, player)
        while database.write(withdraw_some_content, found.id):
            pass
        database.write(accounts.delete_player, found.id, datetime.now(UTC))
    say(f"{found.name} is removed.")


def find_player(db: Connection, who: str) -> Player:
    if by_id := find_person(db, who):
        return by_id
    named = [one.player for one in accounts.search_players(db, who)]
    named = [player for player in named if player.name.casefold() == who.casefold()]
    if len(named) != 1:
        fail(f"{len(named)} players are called {who}. Take an id from `gamenight players list`.")
    return named[0]
