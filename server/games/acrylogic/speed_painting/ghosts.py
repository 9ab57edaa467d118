"""Turning a finished game of Speed Painting into a race, and comparing its players' runs.

A ghost keeps its starter squares, and a head start is left out: every time counts from when that
player got the grid. Someone who left gives up at that moment, and at the start of each later grid.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from server.games.acrylogic.magazine import Magazine
from server.games.acrylogic.speed_painting.events import (
    Announced,
    AnnouncedWrong,
    GaveUp,
    GridDealt,
    HelpGiven,
    RoundEnded,
)
from server.games.acrylogic.speed_painting.recording import (
    GhostMove,
    RecordedMagazine,
    RecordedRound,
)
from server.games.acrylogic.speed_painting.round import Round
from server.games.acrylogic.speed_painting.settings import TITLE, SpeedPaintingSettings
from server.games.acrylogic.speed_painting.state import State
from server.games.acrylogic.strokes import Painted
from server.games.kit.ghosts import Cast, History, Leg, Run, Runs, Step, recast
from server.games.kit.lifecycle import PlayBegan
from server.games.kit.seats import PlayerId, PresenceChanged
from server.games.kit.timing import Ms

MOST_STROKES = 100
"""Of one ghost on one grid. Beyond them it makes only the last stroke on each square."""


def settings(raced: SpeedPaintingSettings) -> SpeedPaintingSettings:
    """A closing time would let the ghosts cut a person short."""
    dropped = dict.fromkeys(("magazine", "closing_s"))
    return raced.model_copy(update={**dropped, "helps": {}, "younger": [], "auto_penalty": False})


@dataclass
class _Recorder:
    """Follows one grid."""

    shown_at: Ms
    help: HelpGiven | None
    steps: list[Step[GhostMove]] = field(default_factory=list)
    done: set[PlayerId] = field(default_factory=set)
    penalties: Ms = 0

    def note(self, move: GhostMove, at: Ms) -> None:
        if move.player in self.done:
            return
        waited = self.help.wait(move.player) if self.help else 0
        self.steps.append(Step(max(0, at - self.shown_at - waited) + self.penalties, move))
        if isinstance(move, AnnouncedWrong):
            self.penalties += move.penalty_ms
        elif not isinstance(move, Painted):
            self.done.add(move.player)

    def recorded(self) -> RecordedRound:
        return RecordedRound(self.help.starters if self.help else {}, tuple(_thinned(self.steps)))


def deal(first: State, history: History, cast: Cast) -> Magazine:
    puzzles, rounds, given, recorder = [*first.magazine.puzzles], [], None, None
    left: list[PlayerId] = []
    for event, at in history:
        match event:
            case GridDealt(puzzle):
                puzzles.append(puzzle)
            case HelpGiven():
                given = event
            case PlayBegan():
                given, recorder = None, _Recorder(at, given)
                for player in left:
                    recorder.note(GaveUp(player), at)
            case PresenceChanged(player, "left"):
                left.append(player)
                if recorder:
                    recorder.note(GaveUp(player), at)
            case Painted() | Announced() | AnnouncedWrong() | GaveUp() if recorder:
                if event.player not in first.ghosts:
                    recorder.note(event, at)
            case RoundEnded() if recorder:
                rounds.append(recorder.recorded())
                recorder = None
            case _:
                pass
    # The game's own ghosts come from its deal, since their last steps were played out of time.
    earlier = first.magazine.rounds if isinstance(first.magazine, RecordedMagazine) else ()
    raced = (_for_ghosts(cast, *earlier[n : n + 1], played) for n, played in enumerate(rounds))
    return RecordedMagazine(TITLE, (*puzzles[: len(rounds)],), (*cast.values(),), (*raced,))


def runs(state: State) -> Runs:
    return {"leg": "grid", "runs": [_run(state, player) for player in state.seats.players]}


def _thinned(steps: Sequence[Step[GhostMove]]) -> Iterator[Step[GhostMove]]:
    """A script's endless strokes would hold up every room when they all came at once."""
    strokes = ((step, step.event) for step in steps if isinstance(step.event, Painted))
    last = {(stroke.player, stroke.row, stroke.column): step for step, stroke in strokes}
    made: Counter[PlayerId] = Counter()
    for step in steps:
        move = step.event
        made[move.player] += 1
        is_spare = (
            isinstance(move, Painted) and last[move.player, move.row, move.column] is not step
        )
        if made[move.player] <= MOST_STROKES or not is_spare:
            yield step


def _for_ghosts(cast: Cast, *parts: RecordedRound) -> RecordedRound:
    starters = {one: squares for part in parts for one, squares in part.starters.items()}
    return RecordedRound(
        {ghost: starters[seat] for seat, ghost in cast.items() if seat in starters},
        recast((step for part in parts for step in part.steps), cast),
    )


def _run(state: State, player: PlayerId) -> Run:
    legs = [_leg(past, player) for past in state.verified]
    times = [leg["took_ms"] for leg in legs if leg["took_ms"] is not None]
    total = sum(times) if len(times) == len(legs) else None
    return {"player": player, "legs": legs, "total_ms": total}


def _leg(past: Round, player: PlayerId) -> Leg:
    assert past.ending
    tries = past.announced_wrong.count(player)
    verdict = next((one for one in past.ending.verdicts if one.player == player), None)
    if verdict is None:
        return {"took_ms": None, "errors": tries, "is_right": False}
    took, wrong = past.painting_time(player), len(verdict.errors)
    return {"took_ms": took, "errors": tries + wrong, "is_right": not wrong}
