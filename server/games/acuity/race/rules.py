"""Every judgment of the race: what a command does, and what happens by itself."""

from typing import Literal

from server.errors import Refusal
from server.games.acuity.commands import Show, TileCommand, require_tile
from server.games.acuity.open_board import SIT_OUT, Missed
from server.games.acuity.outcomes import FULL_GAME_TILES, accuracies, too_fast
from server.games.acuity.quorum import require_quorum
from server.games.acuity.race.state import Declared, Event, Held, RaceEnded, State
from server.games.acuity.settings import AcuitySettings
from server.games.kit.contract import ForcedEnding, Input, Struggle
from server.games.kit.lifecycle import PlayBegan
from server.games.kit.results import Result, ranks, result_by_score
from server.games.kit.seats import PlayerId
from server.games.kit.timing import AT_ONCE, Deadline, Ms, earliest
from server.i18n.message import message

MOST_RACERS = 8


class Hold(TileCommand):
    type: Literal["hold"] = "hold"
    held: bool = True


class Declare(Input):
    type: Literal["declare"] = "declare"


Command = Show | Hold | Declare


def seats(settings: AcuitySettings) -> range:
    return range(2, min(MOST_RACERS, settings.pile or settings.whole_pile) + 1)


def decide(state: State, player: PlayerId, command: Command, now: Ms) -> Event | None:
    state.seats.require_seat(player)
    if state.begins_at is not None:
        raise Refusal("wrong-phase", message("refused-race-not-begun"))
    if player in state.beaten:
        raise Refusal("beaten", message("refused-beaten"))
    if state.declaration and state.declaration.by == player:
        raise Refusal("declarer", message("refused-declarer"))
    match command:
        case Show():
            owner = state.declaration.by if state.declaration else player
            require_tile(command, *state.hands[owner])
            matched = state.open_board.judge(player, command, state.settings.helps_of(player), now)
            return matched or Missed(player, command.tile_number, sits_out_ms=SIT_OUT)
        case Hold():
            return _hold(state, player, command)
        case Declare():
            return _declare(state, player, now)


def deadline(state: State) -> Deadline[Event] | None:
    if state.ending:
        return None
    if ending := _ending(state):
        return Deadline(AT_ONCE, lambda: ending)
    if state.begins_at is not None:
        return Deadline(state.begins_at, PlayBegan)
    end = None
    if declaration := state.declaration:
        end = Deadline(declaration.ends_at, lambda: RaceEnded("declared", declaration.by))
    elif state.idle_ends_at is not None:
        end = Deadline(state.idle_ends_at, lambda: RaceEnded("time", None))
    return earliest(end, state.open_board.next_comeback())


def race_ranks(state: State) -> dict[PlayerId, int]:
    """The winner, then the rest by tiles left, then beaten declarers and those who left."""
    winner = state.ending.winner if state.ending else None
    merit = state.scores | ({winner: state.hand_size + 1} if winner else {})
    return ranks(merit, last=state.seats.left.union(state.beaten))


def result(state: State) -> Result | None:
    if state.ending is None:
        return None
    open_board = state.open_board
    scripts, accuracy = (
        too_fast(open_board.outcomes),
        accuracies(open_board.outcomes, open_board.misses),
    )
    length = state.hand_size * len(state.hands) / FULL_GAME_TILES
    return result_by_score(
        state.seats, state.scores, scripts, accuracy, race_ranks(state), length=length
    )


def end_round(state: State) -> ForcedEnding[Event]:
    return ForcedEnding(RaceEnded("host", None), still_playing=state.racers)


def struggles(state: State) -> list[Struggle]:
    racers = state.racers if state.begins_at is None else frozenset()
    return [state.open_board.struggle(player) for player in state.seats.players if player in racers]


def _hold(state: State, player: PlayerId, command: Hold) -> Held | None:
    require_tile(command, *state.hands[player])
    if command.held == (command.tile_number in state.held):
        return None
    if command.held and len(state.held.intersection(state.hands[player])) >= state.most_held:
        raise Refusal("too-many-held", message("refused-too-many-held", most=state.most_held))
    return Held(command.tile_number, command.held)


def _declare(state: State, player: PlayerId, now: Ms) -> Declared:
    if state.declaration:
        raise Refusal("declaration-under-way", message("refused-declared-first"))
    if not state.held.issuperset(state.hands[player]):
        raise Refusal("tiles-left", message("refused-tiles-left"))
    state.open_board.require_in(player)
    require_quorum(state.seats, now)
    return Declared(player)


def _ending(state: State) -> RaceEnded | None:
    if done := [player for player in state.racers if not state.hands[player]]:
        return RaceEnded("all-matched", done[0])
    if len(state.racers) == 1:
        return RaceEnded("last-standing", min(state.racers))
    if not state.racers or state.seats.empty:
        return RaceEnded(state.seats.why_empty, None)
    return RaceEnded("stuck", None) if state.stuck else None
