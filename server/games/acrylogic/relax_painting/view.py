"""What a viewer sees: every grid's progress, everyone's cursor, and their own open grid."""

from typing import Literal

from typing_extensions import TypedDict

from server.games.acrylogic.canvas import (
    Canvas,
    GridView,
    PencilRows,
    SquareRows,
    grid_view,
    pencil_view,
    progress,
    squares_view,
)
from server.games.acrylogic.explaining.view import Step, steps_view
from server.games.acrylogic.grid import Border, Square
from server.games.acrylogic.magazine import Level
from server.games.acrylogic.relax_painting.events import Checked, Hinted
from server.games.acrylogic.relax_painting.state import Cursor, OpenHint, State
from server.games.kit.lazy import Lazy
from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms, Stopwatch
from server.games.kit.views import Scored
from server.i18n.message import Text, TextInView, joined


class GridStatus(TypedDict):
    size: int
    level: Level
    progress: Lazy[int]
    solved: bool
    best_ms: Ms | None


class CursorView(TypedDict):
    round: int
    row: int
    column: int


class Painter(Scored):
    cursor: CursorView


class Shared(TypedDict):
    phase: Literal["painting", "finished"]
    title: TextInView
    rounds: int
    grids: list[GridStatus]
    players: list[Painter]


class HintView(TypedDict):
    where: tuple[Square, ...]
    because: tuple[Square, ...]
    borders: tuple[Border, ...]
    message: Lazy[TextInView | None]
    conclusion: TextInView | None
    steps: Lazy[list[Step]]
    outdated: bool


class Own(TypedDict):
    """The viewer's open grid. Its times are the viewer's own only if `solved_with_you`."""

    round: int
    grid: Lazy[GridView]
    squares: Lazy[SquareRows]
    pencil: Lazy[PencilRows]
    took_ms: Ms
    running_ms: Stopwatch | None
    helped: bool
    solved_with_you: bool
    errors: tuple[Square, ...] | None
    hint: HintView | None


def shared_view(state: State) -> Shared:
    return {
        "phase": "finished" if state.finished else "painting",
        "title": state.title,
        "rounds": len(state.pages),
        "grids": [
            {
                "size": page.puzzle.grid.size,
                "level": page.puzzle.level,
                "progress": Lazy(progress, page.canvas),
                "solved": page.solved,
                "best_ms": page.best_ms,
            }
            for page in state.pages
        ],
        "players": [
            {"id": one, "score": state.solved_now, "rank": 1, "cursor": _cursor(state.cursor(one))}
            for one in state.seats.players
        ],
    }


def own_view(state: State, viewer: PlayerId | None) -> Own:
    """A watcher looks over the host's shoulder, or else the first player's."""
    seats = state.seats
    shoulder = next(one for one in (viewer, seats.host, seats.players[0]) if one in seats.players)
    number = state.cursor(shoulder).round
    page, advice, since = (
        state.page(number),
        state.advice.get(number),
        state.running_since.get(number),
    )
    hint = state.hint_for(shoulder, number)
    return {
        "round": number,
        "grid": Lazy(grid_view, page.puzzle.grid),
        "squares": Lazy(squares_view, page.canvas),
        "pencil": Lazy(pencil_view, page.canvas),
        "took_ms": page.took_ms,
        "running_ms": None if since is None else Stopwatch(since - page.took_ms),
        "helped": page.helped,
        "solved_with_you": page.solved and viewer in state.solvers[number],
        "errors": advice.errors if isinstance(advice, Checked) else None,
        "hint": _hint(hint, page.canvas) if hint else None,
    }


def _cursor(cursor: Cursor) -> CursorView:
    return {"round": cursor.round, "row": cursor.row, "column": cursor.column}


def _hint(hint: OpenHint, canvas: Canvas) -> HintView:
    hinted = hint.hinted
    return {
        "where": hinted.where,
        "because": hinted.because,
        "borders": hinted.borders,
        "message": Lazy(_as_one_text, hinted),
        "conclusion": hinted.conclusion,
        "steps": Lazy(steps_view, hinted.steps),
        "outdated": hint.is_outdated(canvas),
    }


def _as_one_text(hinted: Hinted) -> Text | None:
    if hinted.conclusion is None:
        return hinted.message
    return joined([hinted.conclusion, *(step.sentence for step in hinted.steps)], "space")
