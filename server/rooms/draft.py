"""Changes to a room that are judged but not stored yet. Nobody sees them until they are."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Any

from sqlalchemy import Connection

from server.games.contract import Json
from server.games.refusal import Refusal
from server.games.seats import PlayerId
from server.games.timing import Ms
from server.rankings.ratings import rated_standings, unrated_at_end
from server.rooms import membership
from server.rooms.play import Play, begin
from server.rooms.state import RoomState
from server.storage import journal
from server.storage.players import add_player
from server.storage.results import Closing, Summary, close_game
from server.storage.rooms import save_room

Receipt = tuple[PlayerId, str]
"""Who sent a command, and its id."""


class Draft:
    def __init__(self, room: RoomState, seq: int, now: Ms, date: datetime) -> None:
        self.room = room
        self.seq = seq
        self.now = now
        self.entries: list[journal.Entry] = []
        self._date = date
        self._stored = room
        self._writes: list[Callable[[Connection], Summary | None]] = []

    @property
    def needs_storing(self) -> bool:
        return bool(self.entries or self._writes or self._room_changed())

    def advance(self, to: Ms) -> None:
        """Lets time pass, and with it all that happens by itself, each at its own moment."""
        while (due := next_deadline(self.room)) is not None and due <= max(to, self.now):
            self.now = max(self.now, due)
            play = self.room.running
            if play and (ruled := play.rules.deadline(play.state)) and ruled.at == due:
                self._record(ruled.event())
            elif lapsed := membership.deadline(self.room):
                self.change(lapsed.event())
        self.now = max(self.now, to)

    def change(self, room: RoomState, receipt: Receipt | None = None) -> None:
        """Takes a change to the room itself, and tells its game whatever concerns it."""
        before, self.room = self.room, room
        self._writes += [
            partial(add_player, player=member, now=self._date)
            for member in room.members
            if member.bot and member not in before.members
        ]
        if receipt:
            self._record(None, receipt)
        for event in membership.news_for_game(room):
            self._record(event)

    def start(self, room: RoomState, deal: Any, receipt: Receipt) -> None:
        opening = journal.Opening(
            room.code,
            room.game_number,
            room.game.name,
            room.settings.model_dump(),
            room.rules.deals.dump_python(deal, mode="json"),
            room.members,
            self.now,
        )
        self._writes.append(partial(journal.add_game, opening=opening, now=self._date))
        play = begin(room.rules, room.settings, deal, room.members, self.now)
        self.change(replace(room, play=play), receipt)

    def move(self, fields: Json, receipt: Receipt) -> None:
        command = self.room.rules.commands.read(fields)
        play = self.room.running
        if play is None:
            when = "is over" if self.room.play else "has not started yet"
            raise Refusal("wrong-phase", f"The game {when}.")
        self._record(play.rules.decide(play.state, receipt[0], command, self.now), receipt)

    def store(self, db: Connection) -> RoomState:
        """Writes it all, and gives the room to adopt once that is committed."""
        summaries = [summary for write in self._writes if (summary := write(db))]
        if self._room_changed():
            save_room(db, self.room.stored())
        if self.entries:
            journal.append(db, self.entries)
        play = self.room.play
        if summaries and play and play.result:
            return replace(self.room, play=replace(play, summary=summaries[-1]))
        return self.room

    def _record(self, event: object, receipt: Receipt | None = None) -> None:
        room, stored_event = self.room, None
        if event is not None:
            assert room.play
            play = room.play.after(event, self.now)
            stored_event = play.rules.events.dump_python(event, mode="json")
            self.room = replace(room, play=play)
            self._close_if_over(play)
        self.seq += 1
        player, command_id = receipt or (None, None)
        self.entries.append(
            journal.Entry(
                room.code, room.game_number, self.seq, self.now, player, command_id, stored_event
            )
        )

    def _close_if_over(self, play: Play) -> None:
        """The one path by which every game ends."""
        if play.result is None:
            return
        unrated = unrated_at_end(play.unrated, play.result, play.seats)
        rated = () if unrated else tuple(rated_standings(play.result, play.seats))
        room = self.room
        closing = Closing(room.code, room.game_number, play.deal, play.result, unrated, rated)
        self._writes.append(partial(close_game, closing=closing, now=self._date))

    def _room_changed(self) -> bool:
        old, new = self._stored, self.room
        return (
            old.members != new.members
            or old.settings is not new.settings
            or (old.host, old.game_number) != (new.host, new.game_number)
        )


def next_deadline(room: RoomState) -> Ms | None:
    play = room.running
    deadlines = play and play.rules.deadline(play.state), membership.deadline(room)
    return min((deadline.at for deadline in deadlines if deadline), default=None)
