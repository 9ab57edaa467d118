"""Showing a room to its viewers after a step, with no more work than that step calls for."""

from typing import NamedTuple

from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms
from server.rooms.model import membership
from server.rooms.model.state import RoomState
from server.rooms.runtime.clock import RoomClock
from server.rooms.runtime.fair_calls import FairCalls
from server.rooms.runtime.next_deal import NextDeal
from server.rooms.runtime.pending_change import PendingChange
from server.rooms.sync.patches import encode
from server.rooms.sync.roster import Roster
from server.rooms.sync.view import after_quiet_events, own_view, shared_view
from server.rooms.sync.view_types import DealingView, PersonView, SharedFields
from server.rooms.sync.viewers import Viewers


class _Shown(NamedTuple):
    """The latest shared view, and what it was built from."""

    room: RoomState
    people: list[PersonView]
    dealing: DealingView | None
    view: SharedFields


class Publisher:
    def __init__(
        self, clock: RoomClock, viewers: Viewers, fair_calls: FairCalls, next_deal: NextDeal
    ) -> None:
        self.roster = Roster()
        self._clock = clock
        self._viewers = viewers
        self._fair_calls = fair_calls
        self._next_deal = next_deal
        self._shown: _Shown | None = None
        self._was_held = False

    def whole_view(self, room: RoomState, viewer: PlayerId | None, language: str) -> bytes:
        now = self._clock.now()
        shared = self._shared_view(room, now)
        return encode({**shared, **own_view(room, viewer)}, room.game_time(now), language)

    def correct_timers(self) -> None:
        """Those on the players' screens have run on while the room's clock stood still."""
        self._viewers.send_whole_next()
        self._shown = None

    def publish(
        self, room: RoomState, seq: int, step: PendingChange, *, has_newcomers: bool
    ) -> SharedFields:
        if room.removed:
            self._dismiss_removed(room)
        was_held, self._was_held = self._was_held, bool(self._clock.held_for())
        if was_held and not self._was_held:
            self.correct_timers()
        people, dealing, last = self.roster.people(room), self._next_deal.progress, self._shown
        if has_newcomers or not (last and last.people is people and last.dealing == dealing):
            last = None
        if last and last.view["has_big_screen"] != self._viewers.has_big_screen:
            last = None
        if last and last.room is room:
            return last.view
        now = self._clock.now()
        if last and room.running and step.is_quiet and step.touched is not None:
            view = after_quiet_events(last.view, room.running, step.touched)
        else:
            view = self._shared_view(room, now)
        if step.touched is None or has_newcomers:
            self._fair_calls.note_shown(room)
        self._shown = _Shown(room, people, dealing, view)
        self._viewers.publish(room, view, seq, room.game_time(now), step.touched)
        return view

    def _shared_view(self, room: RoomState, now: Ms) -> SharedFields:
        dealing, has_big_screen = self._next_deal.progress, self._viewers.has_big_screen
        return shared_view(room, self.roster, now, dealing, has_big_screen=has_big_screen)

    def _dismiss_removed(self, room: RoomState) -> None:
        for viewer in self._viewers:
            player = viewer.player.id if viewer.player else None
            if refusal := membership.entry_refusal(room, player, wants_seat=False):
                self._viewers.remove(viewer)
                viewer.dismiss(refusal)
