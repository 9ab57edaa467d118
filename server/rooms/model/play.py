"""One game in a room, whatever its rules: the fold of its events over its opening.

A `Play` is immutable, and follows from the game's setup and its journal alone. Live play, recovery
and replay all go through `Play.after`, so they cannot disagree. It never judges a command, reads a
clock or draws a random number.

The journal holds two kinds of event. A game's own events, and those about its seats, go to its
rules. A `RoomEvent` means the same in every game, and is dealt with here.

Every moment that goes in or comes out of a `Play` is in the room's time. Every moment that the
rules see is in the game's time, which is the room's time less all pauses. So the rules know nothing
of pauses, and no deadline can fall due during one.

A game is over exactly when it has a `result`, and nothing may be recorded in it after that. Only
its rules can give one. To end a game early the room tells them that it was abandoned, or that its
players have left, and any game must then end at once, since `Seats.empty` holds.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from server.games.catalog import GAMES
from server.games.kit.contract import AnyRules, Json, Settings
from server.games.kit.results import Result, Unrated
from server.games.kit.seats import PlayerId, PresenceChanged, Seats
from server.games.kit.timing import Deadline, Ms
from server.rankings.ratings import unrated_at_start
from server.rooms.model.events import (
    ROOM_EVENTS,
    HostSteppedIn,
    LeftIdle,
    Overclaimed,
    Paused,
    PracticeBegan,
    RoomEvent,
)
from server.rooms.model.participation import Participation
from server.storage.history.results import Summary
from server.storage.live.journal import Entry, GameSetup
from server.storage.people.players import Player


@dataclass(frozen=True)
class Play:
    rules: AnyRules
    settings: Settings
    """The room's own, except in a practice round."""
    deal: Any
    players: tuple[Player, ...]
    unrated: Unrated | None
    state: Any
    participation: Participation
    last_event_at: Ms
    paused_at: Ms | None = None
    paused_for: Ms = 0
    result: Result | None = None
    summary: Summary | None = None

    @property
    def seats(self) -> Seats:
        seats: Seats = self.state.seats
        return seats

    @property
    def people(self) -> frozenset[PlayerId]:
        """Those who have taken part, but for the bots."""
        return frozenset(self.seats.players) - self.seats.bots - self.participation.absent

    @property
    def is_practice(self) -> bool:
        return self.unrated == "practice"

    def time(self, room_time: Ms) -> Ms:
        return (room_time if self.paused_at is None else self.paused_at) - self.paused_for

    @cached_property
    def deadline(self) -> Deadline[object] | None:
        """What the rules do next by themselves, with its moment in the room's time."""
        due = self.rules.deadline(self.state) if self.paused_at is None else None
        return Deadline(due.at + self.paused_for, due.event) if due and self.paused_for else due

    def after(self, *happenings: tuple[object, Ms]) -> "Play":
        """Each is an event, and its moment in the room's time."""
        play, state, participation = self, self.state, self.participation
        for event, now in happenings:
            if isinstance(event, Overclaimed):
                participation = participation.doubting(event.player)
            elif isinstance(event, RoomEvent):
                play = play._interrupted(event, now)
                if isinstance(event, LeftIdle):
                    state = self._with_everyone_gone(state, play.time(now))
            else:
                state = self.rules.apply(state, event, play.time(now))
                participation = participation.after(event, now)
        last_event_at = happenings[-1][1] if happenings else self.last_event_at
        result = self.rules.result(state)
        if result and play.is_practice:
            result = Result(())  # With no standings, nothing is stored that history could show.
        result = result and participation.settle(result, state.seats)
        # Spelled out, since `replace` is slow and every move comes this way.
        same = play.rules, play.settings, play.deal, play.players, play.unrated
        return Play(
            *same, state, participation, last_event_at, play.paused_at, play.paused_for, result
        )

    def after_entries(self, entries: Iterable[Entry]) -> "Play":
        """An entry that holds only a receipt or the time changes nothing."""
        return self.after(*((self.read(it.event), it.at_ms) for it in entries if it.event))

    def written(self, event: object) -> Json:
        if isinstance(event, RoomEvent):
            return {"type": event.type, **vars(event)}
        fields: Json = self.rules.events.dump_python(event, mode="json")
        return fields

    def read(self, fields: Json) -> object:
        if kind := ROOM_EVENTS.get(fields["type"]):
            return kind(**{name: value for name, value in fields.items() if name != "type"})
        return self.rules.events.validate_python(fields)

    def _interrupted(self, event: RoomEvent, now: Ms) -> "Play":
        if isinstance(event, Paused):
            return replace(self, paused_at=now)
        if isinstance(event, PracticeBegan):
            return replace(self, unrated="practice")
        if isinstance(event, HostSteppedIn):
            return replace(self, unrated=self.unrated or "host-stepped-in")
        return replace(self, paused_at=None, paused_for=now - self.time(now))

    def _with_everyone_gone(self, state: Any, game_time: Ms) -> Any:
        seats: Seats = state.seats
        for player in seats.players:
            if player in seats.remaining:
                state = self.rules.apply(state, PresenceChanged(player, "left"), game_time)
        return state


def begin(
    rules: AnyRules, settings: Settings, deal: Any, players: tuple[Player, ...], now: Ms
) -> Play:
    """Everyone starts out connected, with the first as host; the first events put that right."""
    ids = tuple(player.id for player in players)
    seats = Seats(ids, host=ids[0], bots=frozenset(player.id for player in players if player.bot))
    unrated = unrated_for(rules, settings, players)
    participation = Participation(now, rules.seats(settings)[0], rules.opening_event)
    state = rules.start(settings, deal, seats, now)
    return Play(rules, settings, deal, players, unrated, state, participation, now)


def unrated_for(rules: AnyRules, settings: Settings, players: tuple[Player, ...]) -> Unrated | None:
    if any(player.is_ghost for player in players):
        return "ghosts"
    by_settings = rules.unrated(settings, [player.id for player in players])
    return unrated_at_start(by_settings, people=sum(not player.bot for player in players))


def replay(setup: GameSetup, entries: Iterable[Entry]) -> Play:
    game = GAMES[setup.game]
    settings = game.load_settings(setup.settings)
    rules = game.rules(settings)
    deal = rules.deals.validate_python(setup.deal)
    # The rules hear of a late arrival from the journal, at the moment that it happened.
    on_time = setup.players[: len(setup.players) - setup.late]
    play = begin(rules, settings, deal, on_time, setup.started_ms)
    return replace(play, players=setup.players).after_entries(entries)
