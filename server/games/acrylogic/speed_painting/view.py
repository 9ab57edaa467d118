"""What may be known of a race: the grid once its round begins, squares once they are verified."""

from typing_extensions import TypedDict

from server.games.acrylogic.canvas import (
    GridView,
    PencilRows,
    SquareRows,
    broken_borders,
    grid_view,
    pencil_view,
    progress,
    squares_view,
)
from server.games.acrylogic.grid import Border, Square
from server.games.acrylogic.magazine import Level
from server.games.acrylogic.speed_painting.events import Ending
from server.games.acrylogic.speed_painting.ghosts import runs
from server.games.acrylogic.speed_painting.round import Outcome, Round
from server.games.acrylogic.speed_painting.state import Phase, State
from server.games.kit.contract import Json
from server.games.kit.ghosts import Runs
from server.games.kit.lazy import Lazy
from server.games.kit.results import ranks
from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms, Stopwatch, Timer, timer
from server.games.kit.views import Scored


class VerdictView(TypedDict):
    player: PlayerId
    squares: SquareRows
    errors: tuple[Square, ...]
    broken: list[Border]
    points: int
    penalty: int
    took_ms: Ms
    """From the start of the round, of which they spent `waited_ms` without the grid."""
    waited_ms: Ms
    starters: tuple[Square, ...]


class UnfinishedView(TypedDict):
    player: PlayerId
    outcome: Outcome


class JustMissedView(TypedDict):
    player: PlayerId
    behind_ms: Ms


class ReviewView(TypedDict):
    ending: Ending
    solution: SquareRows
    verdicts: list[VerdictView]
    unfinished: list[UnfinishedView]
    just_missed: JustMissedView | None


class Painter(Scored):
    progress: Lazy[int]
    announced: bool
    place: int | None
    """Among those who have announced this grid, from 1."""
    points: int
    """What announcing this grid has earned, before any penalty."""
    gave_up: bool
    ready: bool


class HeadStartView(TypedDict):
    players: tuple[PlayerId, ...]
    ends_in_ms: Timer


class Shared(TypedDict):
    phase: Phase
    ends_in_ms: Timer | None
    round: int
    rounds: int
    head_start: HeadStartView | None
    grid_size: int
    grid_level: Level
    review: Lazy[ReviewView] | None
    running_ms: Stopwatch | None
    """How long the review has gone on, by which the big screen and the phones reveal it in step.

    While a time trial's grid is painted, it is the player's time with their penalties.
    """
    wrong_announcements: int
    runs: Runs | None
    """Once a race against ghosts is over."""
    players: list[Painter]


class Own(TypedDict):
    grid: Lazy[GridView] | None
    starters: tuple[Square, ...]
    """The squares that came painted, and are locked."""
    squares: Lazy[SquareRows] | None
    pencil: Lazy[PencilRows] | None
    outcomes: list[Outcome] | None


class RoundRecap(ReviewView):
    grid: GridView
    level: Level


class Recap(TypedDict):
    rounds: list[RoundRecap]
    scores: list[dict[PlayerId, int]]


def shared_view(state: State) -> Shared:
    this = state.round
    rank = ranks(state.scores, last=state.seats.left)
    places = {player: place for place, player in enumerate(this.announced, start=1)}
    return {
        "phase": state.phase,
        "ends_in_ms": timer(state.phase_ends_at),
        "round": this.number,
        "rounds": state.rounds,
        "head_start": _head_start(state),
        "grid_size": this.puzzle.grid.size,
        "grid_level": this.puzzle.level,
        "review": Lazy(_review, this) if this.ending else None,
        "running_ms": _stopwatch(state),
        "wrong_announcements": len(this.rejected),
        "runs": runs(state) if state.ghosts and state.phase == "finished" else None,
        "players": [
            {
                "id": player,
                "score": state.scores[player],
                "rank": rank[player],
                "progress": Lazy(progress, this.canvas(player)),
                "announced": player in this.announced,
                "place": places.get(player),
                "points": this.announced[player].points if player in places else 0,
                "gave_up": player in this.gave_up,
                "ready": player in state.ready,
            }
            for player in state.seats.players
        ],
    }


def quiet_fields(state: State, player: PlayerId) -> Json:
    return {"progress": Lazy(progress, state.round.canvas(player))}


def own_view(state: State, viewer: PlayerId | None) -> Own:
    is_open = _is_open(state, viewer)
    grid = Lazy(grid_view, state.round.puzzle.grid) if is_open else None
    if viewer is None or viewer not in state.scores:
        return {"grid": grid, "starters": (), "squares": None, "pencil": None, "outcomes": None}
    canvas = state.round.canvas(viewer)
    return {
        "grid": grid,
        "starters": state.round.starters(viewer) if is_open else (),
        "squares": Lazy(squares_view, canvas) if is_open else None,
        "pencil": Lazy(pencil_view, canvas) if is_open else None,
        # Someone who was away for a whole review learns from this what became of their grid.
        "outcomes": [past.outcomes[viewer] for past in state.verified],
    }


def recap(state: State) -> Recap:
    rounds: list[RoundRecap] = [
        {"grid": grid_view(past.puzzle.grid), "level": past.puzzle.level, **_review(past)}
        for past in state.verified
    ]
    scores = [
        {one["player"]: one["points"] - one["penalty"] for one in r["verdicts"]} for r in rounds
    ]
    return {"rounds": rounds, "scores": scores}


def _is_open(state: State, viewer: PlayerId | None) -> bool:
    # A game that ends during a countdown never shows that grid.
    has_begun = state.phase == "painting" or state.round.ending is not None
    return has_begun and not state.round.holds_back(viewer)


def _stopwatch(state: State) -> Stopwatch | None:
    if state.phase == "painting" and state.settings.time_trial:
        return Stopwatch(state.since - state.round.time_penalty)
    return Stopwatch(state.since) if state.phase == "review" else None


def _head_start(state: State) -> HeadStartView | None:
    this = state.round
    if not (this.help and this.is_head_start):
        return None
    return {"players": this.help.ahead, "ends_in_ms": Timer(state.all_have_grid_at)}


def _review(this: Round) -> ReviewView:
    assert this.ending
    missed = this.just_missed
    return {
        "ending": this.ending.why,
        "solution": squares_view(this.puzzle.solution),
        "verdicts": [
            {
                "player": verdict.player,
                "squares": squares_view(this.canvas(verdict.player)),
                "errors": verdict.errors,
                "broken": broken_borders(this.puzzle.grid, this.canvas(verdict.player))
                if verdict.errors
                else [],
                "points": this.announced[verdict.player].points,
                "penalty": verdict.penalty,
                "took_ms": this.announced[verdict.player].took,
                "waited_ms": this.wait(verdict.player),
                "starters": this.starters(verdict.player),
            }
            for verdict in this.ending.verdicts
        ],
        "unfinished": [
            {"player": player, "outcome": outcome}
            for player, outcome in this.outcomes.items()
            if outcome != "announced"
        ],
        "just_missed": {"player": missed[0], "behind_ms": missed[1]} if missed else None,
    }
