"""What each command of the standard game does, or why it is refused."""

from server.errors import Foul, Refusal
from server.games.acuity.board import require_claim
from server.games.acuity.commands import Call, Challenge, Flip, Point, Show, require_tile
from server.games.acuity.helps import objection, require_allowed
from server.games.acuity.quorum import require_quorum
from server.games.acuity.shared_device import held_back
from server.games.acuity.standard.events import (
    Called,
    CallWithdrawn,
    Challenged,
    ChallengedLate,
    Event,
    Flipped,
    Pointed,
    Shown,
)
from server.games.acuity.standard.hunt import Caller, Hunt
from server.games.acuity.standard.referee import flipped
from server.games.acuity.standard.state import State
from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms, margin
from server.i18n.message import Text, message

Command = Flip | Call | Point | Show | Challenge


def decide(state: State, player: PlayerId, command: Command, now: Ms) -> Event:
    require_tile(command, state.tile_number)
    if isinstance(command, Flip):
        return _flip(state, player, now)
    state.seats.require_seat(player)
    hunt = state.hunt
    if hunt is None:
        raise Refusal("wrong-phase", message("refused-face-down"))
    if player in hunt.sitting_out:
        raise Refusal("sitting-out", message("refused-sitting-out"))
    if hunt.snatch:
        if not isinstance(command, Show) or player not in hunt.snatch.snatchers:
            raise Refusal("snatch-under-way", message("refused-snatch"))
        return _snatch(state, player, command)
    if hunt.holding_back(player, state.settings):
        raise Refusal("head-start", message("refused-head-start"))
    match command:
        case Call():
            return _call(hunt, player, command, now)
        case Point():
            return _point(state, _open_call(state, hunt, player, now), command)
        case Show():
            return _show(state, hunt, _open_call(state, hunt, player, now), command)
        case Challenge():
            return _challenge(state, hunt, player, command, now)


def _flip(state: State, player: PlayerId, now: Ms) -> Flipped:
    if state.phase != "between":
        raise Refusal("wrong-phase", message("refused-nothing-to-flip"))
    stands_in = player == state.seats.host and player not in state.seats.remaining
    if player != state.flipper and not stands_in:
        raise Refusal("not-flipper", message("refused-not-flipper"))
    require_quorum(state.seats, now)
    return flipped(state)


def _call(hunt: Hunt, player: PlayerId, command: Call, now: Ms) -> Called:
    if hunt.challenge and hunt.challenge.by == player:
        raise Refusal("challenger", message("refused-challenger"))
    if hunt.caller(player):
        raise Refusal("already-called", message("refused-already-called"))
    if hunt.challenge and now >= hunt.challenge.ends_at:
        raise Refusal("too-late", message("refused-challenge-over"))
    press = command.press.stored if command.press else None
    return Called(player, press, min(held_back(press, hunt.presses, now), command.credit_left))


def _open_call(state: State, hunt: Hunt, player: PlayerId, now: Ms) -> Caller:
    caller = hunt.caller(player)
    if caller is None:
        raise Refusal("not-called", message("refused-not-called"))
    if caller.claim:
        raise Refusal("already-shown", message("refused-already-shown"))
    if now >= caller.runs_out_at(state.settings):
        raise Refusal("too-late", message("refused-out-of-time"))
    return caller


def _point(state: State, caller: Caller, command: Point) -> Pointed:
    if (command.row // 2, command.column // 2) not in state.board:
        raise Refusal("out-of-range", message("refused-no-such-symbol"))
    if caller.pointed:
        raise Refusal("already-pointed", message("refused-already-pointed"))
    return Pointed(caller.player, command.row, command.column)


def _show(state: State, hunt: Hunt, caller: Caller, command: Show) -> Shown:
    player, claim = caller.player, command.claim
    require_claim(state.board, claim)
    if why := objection(state.board, state.pile[0], claim, state.settings.helps_of(player)):
        if player in hunt.withdrawn:
            raise Refusal("against-help", message("refused-call-stands", why=why))
        raise Foul(
            "against-help", message("refused-call-withdrawn", why=why), CallWithdrawn(player)
        )
    if caller.pointed:
        row, column = caller.pointed
        if max(abs(command.row - row), abs(command.column - column)) > 1:
            raise Refusal("too-far", message("refused-too-far"))
    return Shown(player, claim)


def _snatch(state: State, player: PlayerId, command: Show) -> Shown:
    require_claim(state.board, command.claim)
    require_allowed(state.board, state.pile[0], command.claim, state.settings.helps_of(player))
    return Shown(player, command.claim)


def _challenge(
    state: State, hunt: Hunt, player: PlayerId, command: Challenge, now: Ms
) -> Challenged:
    if hunt.challenge or hunt.callers:
        reason, why = _what_came_first(hunt, now)
        if hunt.close_call(player, "challenge", now):  # Its winner is to be told the margin too.
            raise Foul(reason, why, ChallengedLate(player))
        raise Refusal(reason, why)
    if "early-look" in hunt.head_starts:
        raise Refusal("head-start", message("refused-early-look"))
    require_quorum(state.seats, now)
    return Challenged(player, command.press.stored if command.press else None)


def _what_came_first(hunt: Hunt, now: Ms) -> tuple[str, Text]:
    if hunt.challenge:
        gap = now - hunt.challenge.made_at
        return "challenge-under-way", message("refused-challenge-came-first", **margin(gap))
    gap = now - hunt.callers[0].called_at
    return "floor-taken", message("refused-call-came-first", **margin(gap))
