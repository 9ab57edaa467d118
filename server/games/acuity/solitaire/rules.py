"""Every judgment of Solitaire and the Cooperative Game."""

from collections.abc import Callable
from typing import Literal

from server.errors import Refusal
from server.games.acuity.commands import GiveUp, Show, TileCommand, require_tile
from server.games.acuity.open_board import Missed
from server.games.acuity.outcomes import too_fast
from server.games.acuity.solitaire.state import Event, SetAside, SolitaireEnded, State
from server.games.kit.contract import Struggle
from server.games.kit.extra_time import extension
from server.games.kit.lifecycle import PlayBegan
from server.games.kit.results import RecordAttempt, Result, shared_result
from server.games.kit.seats import PlayerId, require_host
from server.games.kit.timing import AT_ONCE, Deadline, Ms, earliest
from server.i18n.message import message

EXTRA_TIME: Ms = 60_000


class PutAside(TileCommand):
    type: Literal["set_aside"] = "set_aside"


Command = Show | PutAside | GiveUp


def decide(
    state: State,
    player: PlayerId,
    command: Command,
    now: Ms,
    miss: Callable[[PlayerId, int], Missed],
) -> Event:
    if not (isinstance(command, GiveUp) and player == state.seats.host):
        state.seats.require_seat(player)
    if state.begins_at is not None:
        raise Refusal("wrong-phase", message("refused-not-begun"))
    match command:
        case Show():
            require_tile(command, *state.pile[:1], *state.aside)
            matched = state.open_board.judge(player, command, state.settings.helps_of(player), now)
            return matched or miss(player, command.tile_number)
        case PutAside():
            require_tile(command, *state.pile[:1])
            state.open_board.require_in(player)
            return SetAside(player, command.tile_number)
        case GiveUp():
            if len(state.seats.remaining) > 1:
                require_host(state.seats.host, player)
            return SolitaireEnded("gave-up")


def deadline(state: State) -> Deadline[Event] | None:
    if state.ending:
        return None
    if state.seats.empty:
        return Deadline(AT_ONCE, lambda: SolitaireEnded(state.seats.why_empty))
    if state.begins_at is not None:
        return Deadline(state.begins_at, PlayBegan)
    if state.stuck:
        why: Literal["stuck", "all-matched"] = (
            "stuck" if state.pile or state.aside else "all-matched"
        )
        return Deadline(AT_ONCE, lambda: SolitaireEnded(why))
    time_up = (
        None if state.ends_at is None else Deadline(state.ends_at, lambda: SolitaireEnded("time"))
    )
    return earliest(time_up, state.open_board.next_comeback())


def more_time(state: State) -> Event | None:
    is_running = state.time_allowed is not None and state.begins_at is None
    return extension(EXTRA_TIME, state.extra_time) if is_running else None


def struggles(state: State) -> list[Struggle]:
    playing = state.seats.remaining if state.begins_at is None else frozenset()
    return [state.open_board.struggle(one) for one in state.seats.players if one in playing]


def result(state: State) -> Result | None:
    if state.took is None:
        return None
    settings, open_board, players = state.settings, state.open_board, state.seats.players
    scripts = too_fast(open_board.outcomes)
    counts = (
        state.ending in ("all-matched", "stuck")
        and len(open_board.tiles) == settings.whole_pile
        and not any(map(settings.helps_of, players))
        and not state.extra_time
        and not scripts
    )
    attempt = RecordAttempt(
        f"{settings.variation}-{settings.board}", state.took, state.ending == "all-matched"
    )
    scores = {player: open_board.matched_by(player) for player in players}
    return shared_result(state.seats, scores, attempt if counts else None, scripts)
