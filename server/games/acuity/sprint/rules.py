"""Every judgment of a sprint: what a command does, and what happens by itself."""

from dataclasses import replace
from functools import partial
from typing import Literal

from server.errors import Refusal
from server.games.acuity.board import is_match, require_claim
from server.games.acuity.commands import Show, TileCommand, require_tile
from server.games.acuity.contests import SPRINT
from server.games.acuity.helps import PLACE_HELPS, require_allowed
from server.games.acuity.outcomes import FULL_GAME_TILES, accuracies, too_fast
from server.games.acuity.settings import SPRINT_PILE, AcuitySettings
from server.games.acuity.sprint.events import (
    CameBackIn,
    EarlyLookEnded,
    Event,
    Flipped,
    Found,
    Missed,
    Passed,
    TileEnded,
)
from server.games.acuity.sprint.hunt import Hunt
from server.games.acuity.sprint.state import State
from server.games.kit.contract import ForcedEnding, Struggle, TimedInput
from server.games.kit.extra_time import extension
from server.games.kit.ghosts import steps_before
from server.games.kit.lifecycle import GameEnded, PlayBegan
from server.games.kit.results import RecordAttempt, Result, result_by_score
from server.games.kit.seats import PlayerId
from server.games.kit.timing import AT_ONCE, Deadline, Ms, earliest, ms
from server.i18n.message import message

WRONG_MATCH_SITS_OUT: Ms = 3000
EXTRA_TIME: Ms = 15_000


class TimedShow(Show, TimedInput):
    """With no call before it, showing is what the players race to do."""


class Pass(TileCommand):
    type: Literal["pass"] = "pass"


Command = TimedShow | Pass


def decide(state: State, player: PlayerId, command: Command, _now: Ms) -> Event | None:
    state.seats.require_seat(player)
    require_tile(command, state.tile_number)
    hunt = state.hunt
    if hunt is None:
        raise Refusal("wrong-phase", message("refused-face-down"))
    if not state.sees_tile(player):
        raise Refusal("head-start", message("refused-head-start"))
    if player in hunt.finds:
        raise Refusal("already-found", message("refused-already-found"))
    if isinstance(command, Pass):
        return None if player in hunt.passed else Passed(player)
    if player in hunt.passed:
        raise Refusal("already-passed", message("refused-already-passed"))
    if player in hunt.out_until:
        raise Refusal("sitting-out", message("refused-sitting-out-briefly"))
    claim = command.claim
    require_claim(state.board, claim)
    require_allowed(state.board, hunt.tile, claim, state.settings.helps_of(player))
    if is_match(state.board, hunt.tile, claim):
        return Found(player, claim, state.worth(hunt))
    return Missed(player, claim, WRONG_MATCH_SITS_OUT)


def deadline(state: State) -> Deadline[Event] | None:
    ends_at = state.phase_ends_at
    if ends_at is None:
        return None
    if state.seats.deserted:
        return Deadline(AT_ONCE, GameEnded)
    if state.hunt:
        return _hunt_deadline(state, state.hunt)
    if state.phase == "countdown":
        return Deadline(ends_at, PlayBegan)
    # The last tile has its pause too, in which everyone sees who found what.
    return Deadline(ends_at, GameEnded if state.is_played_out else lambda: _flipped(state))


def result(state: State) -> Result | None:
    if state.phase != "finished":
        return None
    outcomes = state.outcomes
    scripts, accuracy = too_fast(outcomes), accuracies(outcomes, state.misses)
    length = len(state.past) / FULL_GAME_TILES
    ranked = result_by_score(state.seats, state.scores, scripts, accuracy, length=length)
    ranked = replace(ranked, time=_time_alone(state))
    return ranked if scripts else replace(ranked, attempt=_record_attempt(state))


def end_round(state: State) -> ForcedEnding[Event]:
    """Each tile is a round of its own."""
    if state.hunt is None:
        raise Refusal("wrong-phase", message("refused-face-down"))
    return ForcedEnding(TileEnded("host"), state.hunt.unanswered(state.seats.remaining))


def more_time(state: State) -> Event | None:
    """Someone who plays alone gets none, since their time is their result."""
    if state.hunt is None or state.is_solo:
        return None
    return extension(EXTRA_TIME, state.hunt.extra_time)


def struggles(state: State) -> list[Struggle]:
    """Those who are still looking. A tile is brief, so trouble counts from their last match."""
    if state.hunt is None:
        return []
    looking = state.hunt.unanswered(state.seats.connected)
    return [_struggle(state, state.hunt, one) for one in state.seats.players if one in looking]


def tile_on_show(state: State, viewer: PlayerId | None) -> int | None:
    return state.tile_number if state.sees_tile(viewer) else None


def _flipped(state: State) -> Flipped:
    """There is no early look for a younger player who is away, or who plays alone."""
    settings = state.settings
    is_early = any("early-look" in settings.helps_of(one) for one in state.seats.connected)
    return Flipped(ms(settings.early_look_s) if is_early and not state.is_solo else 0)


def _hunt_deadline(state: State, hunt: Hunt) -> Deadline[Event] | None:
    ending: Deadline[Event] = Deadline(hunt.ends_at, partial(TileEnded, "time"))
    if state.is_attended and not hunt.unanswered(state.seats.connected - state.ghosts):
        ending = Deadline(AT_ONCE, partial(TileEnded, "all-answered"))
    due: list[Deadline[Event]] = []
    if hunt.early_look_ends_at is not None:
        due.append(Deadline(hunt.early_look_ends_at, EarlyLookEnded))
    due += [Deadline(at, partial(CameBackIn, player)) for player, at in hunt.out_until.items()]
    step = steps_before(ending, hunt.ghost_steps, hunt.flipped_at, lambda: _ghost_move(state, hunt))
    # A ghost is back in before a step of the same moment, as its person must have been.
    return earliest(*due, step) if hunt.ghost_steps else earliest(ending, *due)


def _ghost_move(state: State, hunt: Hunt) -> Event:
    """A match earns what it is worth in this race, and not what it once did."""
    move = hunt.ghost_steps[0].event
    return replace(move, points=state.worth(hunt)) if isinstance(move, Found) else move


def _struggle(state: State, hunt: Hunt, player: PlayerId) -> Struggle:
    since, mistakes = hunt.flipped_at, hunt.misses.get(player, 0)
    for earlier in reversed(state.past):
        if player in earlier.finds:
            break
        since, mistakes = earlier.flipped_at, mistakes + earlier.misses.get(player, 0)
    return Struggle(player, since, mistakes)


def _time_alone(state: State) -> Ms | None:
    is_complete = state.is_played_out and state.past[-1].ending != "game-over"
    return state.times[state.seats.players[0]] if state.is_solo and is_complete else None


def _record_attempt(state: State) -> RecordAttempt | None:
    """Times can be compared only with the usual board, pile and clock, and with no help."""
    settings, usual, player = state.settings, AcuitySettings(), state.seats.players[0]
    is_comparable = (
        len(state.tiles) == SPRINT_PILE
        and (settings.board, settings.tile_s) == (usual.board, usual.tile_s)
        and settings.helps_of(player).isdisjoint(PLACE_HELPS)
    )
    time = _time_alone(state)
    if time is None or not is_comparable:
        return None
    is_perfect = all(player in hunt.finds for hunt in state.past)
    return RecordAttempt(SPRINT, time, is_perfect)
