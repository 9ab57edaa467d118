"""From a finished game to the opening of a race against its players."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace

from sqlalchemy import Connection

from server.games.kit.ghosts import Cast
from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms
from server.ghosts.sources import ghost_rules, seats_to_race
from server.rooms.model.events import RoomEvent
from server.rooms.model.play import Play, replay
from server.rooms.model.state import RoomState
from server.rooms.runtime.auto_host import Opening
from server.storage.history.finished_games import FinishedGame
from server.storage.history.journals import read_events
from server.storage.people.players import Player, new_ghost

_NAMESAKES_NUMBER = re.compile(r" \(\d+\)$")


def opening_against(
    db: Connection, source: FinishedGame, room: RoomState, only: Collection[PlayerId] | None = None
) -> Opening:
    """For the person in this lobby. `only` chooses among the source's seats."""
    seats = seats_to_race(db, source, room.members[0].id, only)
    ghosts = _ghosts(source, seats, room)
    cast = {seat: ghost.id for seat, ghost in zip(seats, ghosts, strict=True)}
    play, rules = replay(source.setup, ()), ghost_rules(source)
    deal = rules.deal(play.state, _history(db, source, play, cast), cast)
    return Opening(rules.settings(play.settings), deal, tuple(ghosts), source_id=source.id)


def _ghosts(source: FinishedGame, seats: list[PlayerId], room: RoomState) -> list[Player]:
    """A ghost that has been in the room before is the same one again, and not its namesake."""
    seated = {one.id: one for one in source.setup.players}
    ghosts: list[Player] = []
    for seat in seats:
        new = new_ghost(seated[seat], _given_name(seated[seat], source.players[seat].name))
        same = (one for one in room.arrivals if one == replace(new, id=one.id))
        ghosts.append(next((one for one in same if one not in ghosts), new))
    return ghosts


def _given_name(player: Player, shown: str) -> str | None:
    return None if player.public_name in (shown, _NAMESAKES_NUMBER.sub("", shown)) else shown


def _history(
    db: Connection, source: FinishedGame, play: Play, cast: Cast
) -> Iterator[tuple[object, Ms]]:
    """Only pauses are folded and only the cast's moves are read, so a large game costs little."""
    for entry in read_events(db, source.setup):
        assert entry.event
        if "player" in entry.event and entry.event["player"] not in cast:
            continue
        event = play.read(entry.event)
        if isinstance(event, RoomEvent):
            play = play.after((event, entry.at_ms))
        else:
            yield event, play.time(entry.at_ms)
