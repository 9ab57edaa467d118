"""From when a command counts, and how long a room must wait for any that could come before it.

A tile reaches a player late, and their call takes time to come back. Both are credited, so that the
faster eye wins and not the faster connection (see rooms/sync/latency.py). The rules therefore stay
behind the clock, at the *horizon*: the earliest moment from which a command that is still on its
way could count. Whoever reports that they have not acted yet lets the horizon move up sooner.
"""

from collections import Counter

from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms
from server.rooms.model.state import RoomState
from server.rooms.runtime.clock import RoomClock
from server.rooms.runtime.inbox import QueuedCommand
from server.rooms.sync.round_trip import MAX_CREDIT
from server.rooms.sync.viewers import Viewer, Viewers

PING_EVERY: Ms = 5000
MOST_DOUBT = 5


class FairCalls:
    def __init__(self, clock: RoomClock, viewers: Viewers) -> None:
        self._clock = clock
        self._viewers = viewers
        self._has_reaction_times = False
        self._next_ping = clock.source.alarm(PING_EVERY, self.ping)

    def ping(self) -> None:
        """A room's sockets are pinged together, so that the server wakes once for them all."""
        self._viewers.ping()
        self._next_ping = self._clock.source.alarm(PING_EVERY, self.ping)

    def stop(self) -> None:
        self._next_ping.cancel()

    def credit(self, room: RoomState, queued: QueuedCommand, sender: Viewer, arrival: Ms) -> None:
        """Moves the command's stamp back to when its player acted."""
        queued.earliest = arrival - MAX_CREDIT
        if not room.settings.fair_calls:
            return
        latency = sender.latency
        if not queued.races:
            queued.stamp -= latency.usual
        elif (delay := latency.claimed_in(queued.fields, self._clock.source.steady())) is None:
            queued.stamp -= latency.usual
            latency.times_reactions = bool(latency.times_reactions)
        else:
            queued.stamp = latency.heard_until = min(queued.stamp, arrival - min(delay, MAX_CREDIT))
            queued.is_explained = latency.explains(delay)
            latency.times_reactions = self._has_reaction_times = True

    def note_shown(self, room: RoomState) -> None:
        """Called as views go out, since reaction times count from then."""
        play, steady = room.running, self._clock.source.steady()
        for viewer in self._viewers:
            number = None
            if play and play.paused_at is None:
                number = play.rules.raced_for(play.state, viewer.seat)
            viewer.latency.show(None if number is None else (room.game_number, number), steady)

    def horizon(self, room: RoomState, now: Ms) -> Ms:
        horizon = now
        for viewer, longest in self._rivals(room):
            if now - longest < horizon:
                horizon = min(horizon, max(now - longest, viewer.latency.heard_until))
        return horizon

    def settled_at(self, room: RoomState, moment: Ms) -> Ms:
        """When the horizon reaches that moment, if nobody reports before."""
        waits = [wait for one, wait in self._rivals(room) if one.latency.heard_until < moment]
        return moment + max(waits, default=0)

    def can_ask(self, room: RoomState) -> bool:
        return any(_can_report(viewer) for viewer, _ in self._rivals(room))

    def ask_about(self, room: RoomState, moment: Ms) -> None:
        for viewer, _ in self._rivals(room):
            if _can_report(viewer) and viewer.latency.heard_until < moment:
                viewer.ask_about(moment)

    def _rivals(self, room: RoomState) -> list[tuple[Viewer, Ms]]:
        """Each player's sockets, with the most credit that each could get."""
        play = room.running
        if play is None or not room.settings.fair_calls:
            return []
        players, timed = play.seats.remaining, self._has_reaction_times
        return [
            (viewer, viewer.latency.longest(rivals_time_reactions=timed))
            for viewer in self._viewers
            if viewer.seat in players
        ]


def _can_report(viewer: Viewer) -> bool:
    return viewer.latency.reports and viewer.latency.on_show is not None


class Doubts:
    """Who keeps claiming longer delays than their pings ever show, in the present game.

    A spike that no ping happened to meet is common, so each claim that is explained takes back
    one that was not.
    """

    def __init__(self) -> None:
        self._doubt: Counter[PlayerId] = Counter()

    def note(self, player: PlayerId, *, is_explained: bool) -> bool:
        """Whether this claim is the one too many."""
        if self._doubt[player] >= MOST_DOUBT:
            return False
        self._doubt[player] = max(0, self._doubt[player] + (-1 if is_explained else 1))
        return self._doubt[player] == MOST_DOUBT

    def clear(self) -> None:
        self._doubt.clear()
