"""Turning a finished sprint into a race, and comparing its players' runs.

An early look is left out: every time counts from when that player saw the tile. Someone who left
passes at that moment, and at the start of each later tile.
"""

from dataclasses import dataclass, field

from server.games.acuity.settings import AcuitySettings, Deal
from server.games.acuity.sprint.events import Flipped, Found, Missed, Passed, TileEnded
from server.games.acuity.sprint.hunt import Hunt
from server.games.acuity.sprint.recording import GhostMove, RecordedLayout
from server.games.acuity.sprint.state import State
from server.games.kit.ghosts import Cast, History, Leg, Run, Runs, Step, recast
from server.games.kit.seats import PlayerId, PresenceChanged
from server.games.kit.timing import Ms


def settings(raced: AcuitySettings) -> AcuitySettings:
    return raced.model_copy(update={"helps": {}, "younger": [], "youngest": None})


@dataclass
class _Recorder:
    """Follows one tile."""

    settings: AcuitySettings
    flipped_at: Ms
    early_look: Ms
    steps: list[Step[GhostMove]] = field(default_factory=list)
    done: set[PlayerId] = field(default_factory=set)

    def note(self, move: GhostMove, at: Ms) -> None:
        if move.player in self.done:
            return
        waited = 0 if "early-look" in self.settings.helps_of(move.player) else self.early_look
        self.steps.append(Step(max(0, at - self.flipped_at - waited), move))
        if not isinstance(move, Missed):
            self.done.add(move.player)


def deal(first: State, history: History, cast: Cast) -> Deal:
    hunts, recorder = [], None
    left: list[PlayerId] = []
    for event, at in history:
        match event:
            case Flipped(early_look):
                recorder = _Recorder(first.settings, at, early_look)
                hunts.append(recorder.steps)
                for player in left:
                    recorder.note(Passed(player), at)
            case PresenceChanged(player, "left"):
                left.append(player)
                if recorder:
                    recorder.note(Passed(player), at)
            case Found() | Missed() | Passed() if recorder and event.player not in first.ghosts:
                recorder.note(event, at)
            case TileEnded():
                recorder = None
            case _:
                pass
    # The game's own ghosts come from its deal, since their last steps were played out of time.
    raced = (recast([*first.ghost_steps(n), *steps], cast) for n, steps in enumerate(hunts, 1))
    board, pile = first.layout.board, first.tiles[: len(hunts)]
    return (RecordedLayout(board, pile, (*cast.values(),), (*raced,)),)


def runs(state: State) -> Runs:
    return {"leg": "tile", "runs": [_run(state, player) for player in state.seats.players]}


def _run(state: State, player: PlayerId) -> Run:
    legs = [_leg(hunt, player) for hunt in state.past]
    return {"player": player, "legs": legs, "total_ms": state.times[player]}


def _leg(hunt: Hunt, player: PlayerId) -> Leg:
    find, misses = hunt.finds.get(player), hunt.misses.get(player, 0)
    return {"took_ms": find.took if find else None, "errors": misses, "is_right": find is not None}
