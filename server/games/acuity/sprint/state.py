"""A sprint at one moment, and how each event changes it.

The board never changes, so what a player found, and when, means the same to anyone who plays the
same deal. Every tile's hunt is kept whole for that reason.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from server.games.acuity.board import Board, lay
from server.games.acuity.outcomes import Outcome
from server.games.acuity.quorum import LONGEST_WAIT
from server.games.acuity.settings import AcuitySettings, Deal, Layout
from server.games.acuity.sprint.events import Event, Flipped, Found, TileEnded, TileEnding
from server.games.acuity.sprint.hunt import Hunt
from server.games.acuity.sprint.recording import GhostMove, RecordedLayout, Steps
from server.games.acuity.tiles import Tile
from server.games.kit.lifecycle import GameEnded, PlayBegan
from server.games.kit.seats import Abandoned, HostChanged, PlayerId, PresenceChanged, Seats
from server.games.kit.timing import Ms, ms

Phase = Literal["countdown", "between", "looking", "finished"]


class State(NamedTuple):
    settings: AcuitySettings
    seats: Seats
    phase: Phase
    since: Ms
    """When this phase began."""
    board: Board
    layout: Layout
    scores: Mapping[PlayerId, int]
    matched: Mapping[PlayerId, int]
    times: Mapping[PlayerId, Ms]
    """Each player's total over the tiles that are over, with `tile_s` for one not matched."""
    hunt: Hunt | None = None
    past: tuple[Hunt, ...] = ()
    ghosts: frozenset[PlayerId] = frozenset()

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """The whole pile. The first is tile number 1."""
        return self.layout.pile

    @property
    def tile_number(self) -> int:
        """That of the tile that is face up, or else of the next."""
        return len(self.past) + 1

    @property
    def is_played_out(self) -> bool:
        return len(self.past) == len(self.tiles)

    @property
    def is_solo(self) -> bool:
        return len(self.seats.players) == 1

    @property
    def is_board_hidden(self) -> bool:
        """Leaving before the first tile is free, and must not buy a look at a daily's board."""
        return self.is_solo and not (self.hunt or self.past)

    @property
    def is_attended(self) -> bool:
        """Whether any player is connected who is not a bot."""
        return not self.seats.connected <= self.seats.bots

    @property
    def phase_ends_at(self) -> Ms | None:
        if self.hunt:
            return self.hunt.ends_at
        if self.phase == "countdown":
            return self.since + ms(self.settings.countdown_s)
        if self.phase == "finished":
            return None
        pause_ends_at = self.since + ms(self.settings.pause_s)
        if self.is_attended or self.is_played_out:
            return pause_ends_at
        # Or a phone that locks itself would lose its player one tile after another.
        return max(pause_ends_at, max(self.seats.away.values(), default=0) + LONGEST_WAIT)

    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        """One for each match that anyone found, as if that player had won the tile."""
        return tuple(
            Outcome(hunt.tile_number, hunt.tile, self.board, player, find.match, find.took)
            for hunt in self.past
            for player, find in hunt.finds.items()
        )

    @property
    def misses(self) -> Mapping[PlayerId, int]:
        return {
            player: sum(hunt.misses.get(player, 0) for hunt in self.past)
            for player in self.seats.players
        }

    def worth(self, hunt: Hunt) -> int:
        """What the next match earns: a point for each other player who has none yet, and 1 more."""
        return len(self.seats.remaining.difference(hunt.finds))

    def ghost_steps(self, tile_number: int) -> Steps:
        return self.layout.hunts[tile_number - 1] if isinstance(self.layout, RecordedLayout) else ()

    def sees_tile(self, viewer: PlayerId | None) -> bool:
        return self.hunt is not None and (
            self.hunt.early_look_ends_at is None or "early-look" in self.settings.helps_of(viewer)
        )


def start(settings: AcuitySettings, deal: Deal, seats: Seats, now: Ms) -> State:
    (layout,) = deal
    zeros = dict.fromkeys(seats.players, 0)
    board = lay(layout.board)
    return State(
        settings,
        seats,
        "countdown",
        now,
        board,
        layout,
        scores=zeros,
        matched=zeros,
        times=zeros,
        ghosts=frozenset(layout.ghosts if isinstance(layout, RecordedLayout) else ()),
    )


def apply(state: State, event: Event, now: Ms) -> State:
    match event:
        case PlayBegan():
            return state._replace(phase="between", since=now)
        case Flipped(early_look_ms):
            return state._replace(phase="looking", since=now, hunt=_flip(state, early_look_ms, now))
        case TileEnded(why):
            return _end_hunt(state, why)._replace(phase="between", since=now)
        case GameEnded():
            return _end_hunt(state, "game-over")._replace(phase="finished", since=now)
        case PresenceChanged() | HostChanged() | Abandoned():
            return _reseat(state, state.seats.after(event, now), now)
        case _:
            if isinstance(event, Found):
                state = _score(state, event)
            assert state.hunt
            if isinstance(event, GhostMove) and event.player in state.ghosts:
                return state._replace(hunt=state.hunt.after_ghost_move(event))
            return state._replace(hunt=state.hunt.after(event, now))


def _flip(state: State, early_look: Ms, now: Ms) -> Hunt:
    return Hunt(
        state.tile_number,
        state.tiles[state.tile_number - 1],
        flipped_at=now,
        ends_at=now + early_look + ms(state.settings.tile_s),
        early_look_ends_at=now + early_look if early_look else None,
        ghost_steps=state.ghost_steps(state.tile_number),
    )


def _score(state: State, event: Found) -> State:
    player = event.player
    return state._replace(
        scores={**state.scores, player: state.scores[player] + event.points},
        matched={**state.matched, player: state.matched[player] + 1},
    )


def _end_hunt(state: State, why: TileEnding) -> State:
    if (hunt := state.hunt) is None:
        return state
    unmatched = ms(state.settings.tile_s)
    times = {
        player: so_far + (hunt.finds[player].took if player in hunt.finds else unmatched)
        for player, so_far in state.times.items()
    }
    return state._replace(hunt=None, past=(*state.past, hunt._replace(ending=why)), times=times)


def _reseat(state: State, seats: Seats, now: Ms) -> State:
    after = state._replace(seats=seats)
    if state.phase == "between" and after.is_attended and not state.is_attended:
        return after._replace(since=now)  # Whoever was waited for gets a whole pause.
    return after
