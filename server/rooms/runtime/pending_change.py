"""What one step of a room has judged, and has not stored yet.

A `PendingChange` begins from the room's immutable state, and collects the state that follows, the
journal's new entries and the other writes. Nothing outside it changes, and nobody sees it, until
all of those are committed in one transaction. So dropping it undoes the whole step.

Its `now` is in the room's time and never goes back. Time passes through `advance`, which fires each
deadline at that deadline's own moment, so the outcome does not depend on how late the room woke.

Every event goes through `record`, which applies it and adds its entry together, so the journal
always folds to the state. A command's receipt is stored with its effect, which is how a command
that is sent twice takes effect once. After each change to the room, its running game is told who
has come, gone or become host.

Every game ends by one path, whether it was played out, abandoned or left idle. An event gives it a
result, and the results and ratings are written in the same transaction as that event.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Any, cast

from sqlalchemy import Connection

from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms
from server.rankings.ratings import rated_standings, unrated_at_end
from server.rooms.model import gathering, idling, membership, naming
from server.rooms.model.deadlines import next_deadline, room_deadline
from server.rooms.model.play import Play, begin
from server.rooms.model.state import RoomState
from server.rooms.model.storing import as_stored
from server.rooms.model.tailoring import tailored
from server.rooms.runtime.auto_host import AutoHost, Note
from server.rooms.runtime.content import ContentStore
from server.rooms.runtime.receipts import Receipt
from server.rooms.runtime.revisions import with_results
from server.rooms.sync.viewers import ChatLine
from server.storage.clubs.helps import keep_helps
from server.storage.history.results import Closing, close_game, rate_ahead
from server.storage.live import journal
from server.storage.live.attendees import add_attendees, remove_attendees
from server.storage.live.rooms import note_end, save_room, untied_from_room
from server.storage.people.players import add_player
from server.storage.people.younger import set_younger


class PendingChange:
    def __init__(
        self,
        room: RoomState,
        seq: int,
        now: Ms,
        date: Callable[[], datetime],
        content: ContentStore,
        auto_host: AutoHost | None,
    ) -> None:
        self.room = room
        self.seq = seq
        self.now = now
        self.entries: list[journal.Entry] = []
        self.receipts: set[Receipt] = set()
        self.chat: list[ChatLine] = []
        self.touched: set[PlayerId] | None = set()
        """Whose own views may have changed. None is everyone's."""
        self.is_quiet = True
        """Whether all that has happened is among the rules' `quiet_events`."""
        self._date = date
        self._content = content
        self._auto_host = auto_host
        self._writes: list[Callable[[Connection], None]] = []
        self._added: set[PlayerId] = set()
        self._room_changed = False
        self.closing: Closing | None = None
        self._ends_night = False

    @property
    def needs_storing(self) -> bool:
        return bool(self.entries or self._room_changed)

    def advance(self, to: Ms) -> None:
        """Lets time pass, and with it all that happens by itself, each at its own moment."""
        while (due := next_deadline(self.room)) is not None and due <= max(to, self.now):
            self.now = max(self.now, due)
            if self.room.running and (ruled := self.room.running.deadline) and ruled.at == due:
                self.record(ruled.event())
            elif lapsed := room_deadline(self.room):
                self.change(lapsed.event())
        self.now = max(self.now, to)

    def change(
        self, room: RoomState, receipt: Receipt | None = None, events: Iterable[object] = ()
    ) -> None:
        """Takes a change to the room itself, and tells its game whatever concerns it."""
        room = gathering.kept_up(tailored(room), self.now)
        self._add_newcomers(room)
        before, self.room, self.touched = self.room, room, None
        self.is_quiet = False
        if room.ended and not before.ended:
            self._ends_night = True
            self._writes.append(partial(note_end, code=room.code, now=self._date()))
        self._room_changed |= as_stored(room) != as_stored(before)
        self._note_attendees(before, is_by_command=receipt is not None)
        self._note_helps(before)
        if receipt:
            self.record(None, receipt)
        self._seat_late_arrivals()
        for event in events:
            self.record(event)
        if self.room.running and not self.room.running.seats.abandoned:
            for event in membership.seat_events(self.room):
                self.record(event)
        self._watch_idlers()

    def revise(self, room: RoomState) -> None:
        """Takes what has been read from the database, which there is no need to write back."""
        self.room, self.touched, self.is_quiet = room, None, False

    def say(self, room: RoomState, line: ChatLine, receipt: Receipt) -> None:
        """Chat changes nothing that is stored or in a view, so it skips the work of `change`."""
        self.room = room
        self.chat.append(line)
        self.record(None, receipt)

    def start(self, room: RoomState, deal: Any, receipt: Receipt | None) -> None:
        setup = journal.GameSetup(
            room.code,
            room.game_number,
            room.game.name,
            room.settings.model_dump(),
            room.rules.deals.dump_python(deal, mode="json"),
            room.members,
            self.now,
            room.settings.content_id,
        )
        self._add_newcomers(room)
        self._writes.append(partial(journal.add_game, setup=setup, now=self._date()))
        if self._auto_host:
            self._note(self._auto_host.note_start, room)
        play = begin(room.rules, room.settings, deal, room.members, self.now)
        self.change(room._replace(play=play), receipt)

    def note_source(self, source_id: int) -> None:
        """The game that has just started is played on the deal of that one."""
        code, number = self.room.code, self.room.game_number
        self._writes.append(lambda db: journal.note_source(db, code, number, source_id))

    def record(self, event: Any, receipt: Receipt | None = None) -> None:
        """Adds an entry to the journal: an event, a receipt, both, or only the time."""
        room, written = self.room, None
        if event is not None:
            assert room.play
            play, written = room.play.after((event, self.now)), room.play.written(event)
            self.room = room._replace(play=play)
            if self.touched is not None and isinstance(event, play.rules.personal_events):
                self.touched.add(cast(Any, event).player)
            else:
                self.touched = None
            self.is_quiet &= isinstance(event, play.rules.quiet_events)
            self._close_if_over(play)
        self.seq += 1
        if receipt:
            self.receipts.add(receipt)
        player, command_id = receipt or (None, None)
        self.entries.append(
            journal.Entry(
                room.code, room.game_number, self.seq, self.now, player, command_id, written
            )
        )
        self._watch_idlers(heard=player)

    @property
    def is_only_journal(self) -> bool:
        return not (self._writes or self._room_changed)

    @property
    def needs_reading(self) -> bool:
        return self._ends_night or bool(self.closing and self.closing.is_slow_to_rate)

    def read_ahead(self, db: Connection) -> None:
        """Does on a reader whatever would hold up the writer, and with it every other room."""
        if self.closing:  # If the night ends in this step too, `store` finds its awards.
            rate_ahead(db, self.closing, self._date())
        else:
            self.room = with_results(db, self.room)

    def store(self, db: Connection) -> RoomState:
        """Writes all but the journal, and gives the room to adopt once that is committed."""
        for write in self._writes:
            write(db)
        if self._room_changed:
            save_room(db, as_stored(self._without_stray_names(db)))
        return with_results(db, self.room) if self.closing else self.room

    def _without_stray_names(self, db: Connection) -> RoomState:
        """A typed name is stored only where deleting its player would find it.

        The running room keeps it, or a pupil could shed it by leaving and coming back.
        """
        if absent := naming.absent_with_typed_names(self.room):
            return naming.forget_typed_names(
                self.room, untied_from_room(db, self.room.code, absent)
            )
        return self.room

    def _watch_idlers(self, heard: PlayerId | None = None) -> None:
        if self.room.policy:
            before, self.room = self.room, idling.kept_up(self.room, self.now, heard)
            self.is_quiet &= idling.warned(self.room) == idling.warned(before)

    def _add_newcomers(self, room: RoomState) -> None:
        """Bots and ghosts, who are stored only once they have a seat."""
        known = {one.id for one in self.room.arrivals} | self._added
        for member in room.members:
            if member.bot and member.id not in known:
                self._added.add(member.id)
                self._writes.append(partial(add_player, player=member, now=self._date()))

    def _note(self, note: Note, room: RoomState) -> None:
        now = self._date()
        self._writes.append(lambda db: note(db, room, now))

    def _note_attendees(self, before: RoomState, *, is_by_command: bool) -> None:
        """Whoever loses a seat by a command has left or been removed. Other seats only lapse."""
        if self.room.members is before.members and self.room.spectators is before.spectators:
            return
        were, are = before.people, self.room.people
        if came := are - were:
            self._writes.append(
                partial(add_attendees, code=before.code, ids=came, now=self._date())
            )
        if is_by_command and (gone := were - are):
            self._writes.append(partial(remove_attendees, code=before.code, ids=gone))
            if auto_host := self._auto_host:
                self._writes.append(lambda db: auto_host.note_leaving(db, before.code, gone))

    def _note_helps(self, before: RoomState) -> None:
        younger, club = self.room.younger, self.room.club
        self._writes += [
            partial(set_younger, player=player, younger=player in younger)
            for player in younger ^ before.younger
        ]
        if club and before.club and club is not before.club:
            self._writes += [
                partial(keep_helps, club_id=club.id, ids=club.players_of(player), helps=helps)
                for player, helps in club.helps.items()
                if helps != before.club.helps[player]
            ]

    def _seat_late_arrivals(self) -> None:
        room, play = self.room, self.room.running
        if play is None or not play.rules.open_seats:
            return
        seated = {player.id for player in play.players}
        late = [member for member in room.members if member.id not in seated]
        late = late[: room.seats[-1] - len(seated)]
        self._writes += [
            partial(
                journal.add_seat,
                code=room.code,
                game_number=room.game_number,
                player=one.id,
                position=n,
            )
            for n, one in enumerate(late, start=len(seated))
        ]
        self.room = room._replace(play=replace(play, players=(*play.players, *late)))

    def _close_if_over(self, play: Play) -> None:
        if play.result is None:
            return
        room = self.room
        seats = replace(play.seats, left=play.seats.left | play.participation.absent)
        keeps_deal = room.game.keeps_its_deal and not room.settings.content_id
        deal = play.rules.slow_deal.so_far(play.state) if play.rules.slow_deal else play.deal
        closing = Closing(
            room.code,
            room.game_number,
            room.host,
            partial(self._content.keep_deal, deal=deal) if keeps_deal else None,
            play.result,
            unrated_at_end(play.unrated, play.result, seats),
            tuple(rated_standings(play.result, seats)),
            {feat.name: feat.measure(play.state) for feat in room.game.feats},
        )
        self._writes.append(partial(close_game, closing=closing, now=self._date()))
        if self._auto_host:
            self._note(self._auto_host.note_end, room)
        self.closing = closing
