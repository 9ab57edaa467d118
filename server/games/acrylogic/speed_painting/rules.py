"""Every judgment of Speed Painting: what a command does, and what happens by itself."""

from collections import defaultdict
from typing import Literal

from server.errors import Foul, Refusal
from server.games.acrylogic.canvas import FASTEST_HUMAN_SQUARE, errors, progress
from server.games.acrylogic.speed_painting.events import (
    Announced,
    AnnouncedLate,
    Ending,
    Event,
    GaveUp,
    HeadStartEnded,
    MovedOn,
    Readied,
    RoundEnded,
    Verdict,
)
from server.games.acrylogic.speed_painting.helps import help_due
from server.games.acrylogic.speed_painting.settings import Penalty
from server.games.acrylogic.speed_painting.state import State
from server.games.acrylogic.strokes import PaintSquare, PencilSquare, stroke
from server.games.kit.contract import ForcedEnding, Input, Struggle, TimedInput
from server.games.kit.dealing import NotDealtYet
from server.games.kit.extra_time import extension
from server.games.kit.ghosts import steps_before
from server.games.kit.lifecycle import GameEnded, PlayBegan
from server.games.kit.results import Accuracy, Result, result_by_score
from server.games.kit.seats import PlayerId, require_host
from server.games.kit.timing import AT_ONCE, Deadline, Ms, margin
from server.i18n.message import message

FULL_GAME_GRIDS = 3
"""A shorter game counts in proportion."""
EXTRA_TIME: Ms = 60_000


class Announce(TimedInput):
    type: Literal["announce"] = "announce"
    round: int


class GiveUp(Input):
    type: Literal["give_up"] = "give_up"
    round: int


class Ready(Input):
    type: Literal["ready"] = "ready"
    round: int | None = None


class Next(Input):
    type: Literal["next"] = "next"
    round: int | None = None


Command = PaintSquare | PencilSquare | Announce | GiveUp | Ready | Next


def decide(state: State, player: PlayerId, command: Command, now: Ms) -> Event | None:
    if command.round not in (None, state.round.number):
        raise Refusal("wrong-round", message("refused-wrong-round", number=state.round.number))
    match command:
        case PaintSquare() | PencilSquare():
            _require_painter(state, player)
            if (command.row, command.column) in state.round.starters(player):
                raise Refusal("square-locked", message("refused-starter-square"))
            return stroke(state.round.canvas(player), player, command)
        case Announce():
            _require_in_time(state, player, now)
            _require_painter(state, player)
            if progress(state.round.canvas(player)) < state.round.puzzle.grid.size**2:
                raise Refusal("incomplete", message("refused-incomplete"))
            return Announced(player, state.worth)
        case GiveUp():
            _require_painter(state, player)
            return GaveUp(player)
        case Ready():
            state.seats.require_seat(player)
            _require_review(state)
            if player in state.ready:
                return None
            # For the last to be ready, `ok` means that the game has moved on.
            if state.lacks_next_grid and _all_ready(state._replace(ready=state.ready | {player})):
                raise NotDealtYet
            return Readied(player)
        case Next():
            require_host(state.seats.host, player)
            _require_review(state)
            if state.lacks_next_grid:
                raise NotDealtYet
            return _move_on(state)


def deadline(state: State) -> Deadline[Event] | None:
    return ghosts_first(state, own_deadline(state))


def ghosts_first(state: State, ending: Deadline[Event] | None) -> Deadline[Event] | None:
    """Ghosts go by the painter's stopwatch, so a time penalty lets them gain that much at once."""
    this = state.round
    steps = this.ghost_steps if state.phase == "painting" else ()
    return steps_before(ending, steps, state.since - this.time_penalty, lambda: _ghost_move(state))


def own_deadline(state: State) -> Deadline[Event] | None:
    """The next thing that happens by itself, other than a ghost's step."""
    ends_at = state.phase_ends_at
    if state.phase == "finished":
        return None
    if state.phase == "painting":
        if state.seats.empty:
            return Deadline(AT_ONCE, lambda: verify(state, state.seats.why_empty))
        if len(state.unfinished) <= 1 and not state.ghosts:
            return Deadline(AT_ONCE, lambda: verify(state, "one-left"))
        if not state.still_painting:
            why: Ending = "raced" if state.ghosts and state.is_announced else "gave-up"
            return Deadline(AT_ONCE, lambda: verify(state, why))
    if state.seats.deserted:
        return Deadline(AT_ONCE, GameEnded)
    if state.phase == "review" and _all_ready(state):
        ends_at = AT_ONCE
    if state.phase == "painting" and state.round.is_head_start:
        return Deadline(state.all_have_grid_at, HeadStartEnded)
    if ends_at is None:
        return None
    if state.phase == "countdown":
        return Deadline(ends_at, lambda: help_due(state) or PlayBegan())
    if state.phase == "review":
        return None if state.lacks_next_grid else Deadline(ends_at, lambda: _move_on(state))
    return Deadline(
        ends_at, lambda: verify(state, "time" if ends_at == state.time_is_up_at else "away")
    )


def result(state: State) -> Result | None:
    if state.phase != "finished":
        return None
    too_fast: set[PlayerId] = set()
    accuracies: dict[PlayerId, Accuracy] = defaultdict(Accuracy)
    for past in state.verified:
        assert past.ending
        for verdict in past.ending.verdicts:
            squares, took = past.own_squares(verdict.player), past.painting_time(verdict.player)
            wrong = len(verdict.errors)
            accuracies[verdict.player] += Accuracy(squares - wrong, wrong, took)
            penalty = 0 if verdict.player in state.ghosts else past.time_penalty
            if not wrong and took - penalty < FASTEST_HUMAN_SQUARE * squares:
                too_fast.add(verdict.player)
    length = len(state.verified) / FULL_GAME_GRIDS
    return result_by_score(
        state.seats, state.scores, frozenset(too_fast), accuracies, length=length
    )


def end_round(state: State) -> ForcedEnding[Event]:
    if state.phase != "painting":
        raise Refusal("wrong-phase", message("refused-no-round"))
    return ForcedEnding(verify(state, "host"), still_playing=state.still_painting)


def more_time(state: State) -> Event | None:
    """The wait for someone who is away is no time to paint in, and stays as it is."""
    ends_at = state.time_is_up_at if state.phase == "painting" else None
    if ends_at is None or ends_at != state.phase_ends_at:
        return None
    return extension(EXTRA_TIME, state.round.extra_time)


def struggles(state: State) -> list[Struggle]:
    """Headway is having more squares right than ever before. Mistakes are those wrong now."""
    this = state.round
    painters = state.still_painting if state.phase == "painting" else frozenset()
    return [
        Struggle(
            player,
            this.headway[player].at if player in this.headway else state.since + this.wait(player),
            this.mistakes.get(player, 0),
        )
        for player in state.seats.players
        if player in painters and not this.holds_back(player)
    ]


def grid_on_show(state: State, viewer: PlayerId | None) -> int | None:
    is_shown = state.phase == "painting" and not state.round.holds_back(viewer)
    return state.round.number if is_shown else None


def _ghost_move(state: State) -> Event:
    """An announcement earns what it is worth in this race, and not what it once did."""
    move = state.round.ghost_steps[0].event
    return Announced(move.player, state.worth) if isinstance(move, Announced) else move


def _require_painter(state: State, player: PlayerId) -> None:
    state.seats.require_seat(player)
    if state.phase == "countdown":
        raise Refusal("wrong-phase", message("refused-round-not-begun"))
    if state.phase != "painting":
        raise Refusal("wrong-phase", message("refused-round-over"))
    if state.round.holds_back(player):
        raise Refusal("head-start", message("refused-grid-held-back"))
    if player in state.round.announced:
        raise Refusal("grid-locked", message("refused-announced"))
    if player in state.round.gave_up:
        raise Refusal("grid-locked", message("refused-gave-up"))


def _require_in_time(state: State, player: PlayerId, now: Ms) -> None:
    """Tells the last painter how narrowly the round ended before their announcement."""
    ending, late = state.round.ending, margin(now - state.since)
    if ending and ending.why == "one-left" and late["close"] and player in state.unfinished:
        why = message("refused-just-missed", gap=late["gap"])
        if state.round.just_missed or player in state.round.gave_up:
            raise Refusal("too-late", why)
        raise Foul("too-late", why, AnnouncedLate(player))  # The others see the margin too.


def _require_review(state: State) -> None:
    if state.phase != "review":
        raise Refusal("wrong-phase", message("refused-no-review"))


def _all_ready(state: State) -> bool:
    # Bots alone do not move on: the people who are away would come back to a game half over.
    connected = state.seats.connected
    return connected <= state.ready and not connected <= state.seats.bots


def _move_on(state: State) -> Event:
    return MovedOn() if state.round.number < state.rounds else GameEnded()


def verify(state: State, why: Ending) -> RoundEnded:
    verdicts = []
    for player, announcement in state.round.announced.items():
        wrong = errors(state.round.canvas(player), state.round.puzzle.solution)
        cost = _penalty(state.settings.penalty, len(wrong), announcement.points)
        verdicts.append(Verdict(player, wrong, cost))
    return RoundEnded(why, tuple(verdicts))


def _penalty(penalty: Penalty, wrong_squares: int, points: int) -> int:
    if not wrong_squares:
        return 0
    return {"per-error": wrong_squares, "per-grid": 1, "forfeit": points + 1}[penalty]
