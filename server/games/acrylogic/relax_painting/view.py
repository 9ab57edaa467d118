"""What a viewer sees: every grid's progress, everyone's cursor, and their own open grid."""

from functools import partial

from pydantic import TypeAdapter

from server.games.acrylogic.canvas import Canvas, grid_view, pencil_view, progress, squares_view
from server.games.acrylogic.explaining.steps import Step
from server.games.acrylogic.relax_painting.events import Checked
from server.games.acrylogic.relax_painting.state import OpenHint, State
from server.games.kit.contract import Json
from server.games.kit.lazy import Lazy
from server.games.kit.seats import PlayerId
from server.games.kit.timing import Stopwatch

_STEPS_AS_JSON = partial(TypeAdapter(tuple[Step, ...]).dump_python, mode="json")


def shared_view(state: State) -> Json:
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
            {"id": one, "score": state.solved_now, "rank": 1, "cursor": state.cursor(one)._asdict()}
            for one in state.seats.players
        ],
    }


def own_view(state: State, viewer: PlayerId | None) -> Json:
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
        "grid": grid_view(page.puzzle.grid),
        "squares": squares_view(page.canvas),
        "pencil": pencil_view(page.canvas),
        "took_ms": page.took_ms,
        "running_ms": None if since is None else Stopwatch(since - page.took_ms),
        "helped": page.helped,
        "errors": advice.errors if isinstance(advice, Checked) else None,
        "hint": hint and _hint(hint, page.canvas),
    }


def _hint(hint: OpenHint, canvas: Canvas) -> Json:
    fields = ("where", "because", "borders", "message", "conclusion")
    return {name: getattr(hint.hinted, name) for name in fields} | {
        "steps": Lazy(_STEPS_AS_JSON, hint.hinted.steps),
        "outdated": hint.is_outdated(canvas),
    }
