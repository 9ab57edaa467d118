"""What is kept of a player only until they finish something, for the download of their data."""

from sqlalchemy import Connection, select

from server.games.kit.contract import Json
from server.games.kit.seats import PlayerId
from server.storage.people.players import ids_of
from server.storage.tables import drill_runs, match_tickets


def under_way_as_json(db: Connection, player: PlayerId) -> Json:
    """A drill is only named, since the rest would give its answers away."""
    tickets, runs = match_tickets.c, drill_runs.c
    asked = select(tickets.game, tickets.asked_at).where(tickets.player_id.in_(ids_of(player)))
    begun = select(runs.drill).where(runs.player_id.in_(ids_of(player)))
    return {
        "matches": [{"game": game, "asked_at": at} for game, at in db.execute(asked)],
        "drills": list(db.scalars(begun)),
    }
