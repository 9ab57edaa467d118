"""What a match's room is told as its game starts: who is still to come, and whom to add."""

from dataclasses import replace
from datetime import datetime, timedelta

from sqlalchemy import Connection

from server.games.kit.timing import Ms, ms
from server.ghosts.opening import opening_against
from server.ghosts.sources import find_source, ghost_rules
from server.matches import tickets
from server.matches.recordings import find_recording
from server.matches.strength import last_bot_game, lineup, ratings_of
from server.rooms.model.lobby import add_bot, is_night_full
from server.rooms.model.state import RoomState
from server.rooms.runtime.auto_host import AutoHost, Opening
from server.rooms.runtime.clock import Clock
from server.storage.history.scope import Scope

TIME_TO_CONNECT = timedelta(seconds=5)
"""Someone who is alone waits for a person who asked less than this long ago."""


def match_host(clock: Clock) -> AutoHost:
    return AutoHost(
        opening=lambda db, room: _opening(db, room, clock.date()),
        note_start=lambda db, room, _now: tickets.tear_up(db, room.code),
        note_end=_look_again_if_called_off,
        note_leaving=tickets.tear_up,
    )


def _opening(db: Connection, room: RoomState, now: datetime) -> Opening:
    held = tickets.tickets_to(db, room.code, now)
    late = [one for one in held if one.is_live and not room.includes(one.player.id)]
    latecomers = tuple(one.player for one in late)
    if len(room.members) > 1:
        return Opening(latecomers=latecomers)
    if late:  # Should they come, the game can be rated with bots in it, but not with ghosts.
        return replace(_against_bots(db, room), latecomers=latecomers, wait=_wait_for(late, now))
    return _against_ghosts(db, room) or _against_bots(db, room)


def _wait_for(late: list[tickets.Ticket], now: datetime) -> Ms:
    waits = (ms((one.asked_at + TIME_TO_CONNECT - now).total_seconds()) for one in late)
    return max([0, *waits])


def _against_ghosts(db: Connection, room: RoomState) -> Opening | None:
    found = find_recording(db, room.members[0].id, room.game, room.settings.model_dump())
    if found is None:
        return None
    source = find_source(db, Scope(None), found.game_id)
    opening = opening_against(db, source, room, only=found.seats)
    return replace(opening, settings=ghost_rules(source).settings(room.settings))


def _against_bots(db: Connection, room: RoomState) -> Opening:
    player, game = room.members[0].id, room.game.name
    rating = ratings_of(db, game, [player]).get(player)
    for strength in lineup(rating, last_bot_game(db, player, game)):
        room = add_bot(room, strength)
    return Opening(rivals=room.members[1:])


def _look_again_if_called_off(db: Connection, room: RoomState, now: datetime) -> None:
    """Whoever was deserted during the countdown is back in a lobby, where others can find them."""
    if room.play and not room.play.participation.has_begun and not is_night_full(room):
        tickets.issue(db, room.people.difference(room.away), room.game.name, room.code, now)
