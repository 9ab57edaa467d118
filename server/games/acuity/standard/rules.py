"""Every judgment of the standard game: what a command does, and what happens by itself."""

from statistics import median

from server.games.acuity.board import is_match, require_claim
from server.games.acuity.commands import Call, Challenge, Flip, Point, Show
from server.games.acuity.standard.events import (
    BackIn,
    Called,
    Challenged,
    Event,
    Flipped,
    GameEnded,
    PlayBegan,
    Pointed,
    Shown,
    TileWon,
    Woops,
)
from server.games.acuity.standard.hunt import Caller, Hunt
from server.games.acuity.standard.state import State
from server.games.refusal import Refusal
from server.games.results import Result, result_by_score
from server.games.seats import PlayerId
from server.games.timing import AT_ONCE, Deadline, Ms, earliest

FASTEST_HUMAN_CALL: Ms = 500
CALLS_TO_JUDGE_SPEED = 5

Command = Flip | Call | Point | Show | Challenge


def decide(state: State, player: PlayerId, command: Command, now: Ms) -> Event:
    if command.tile_number != state.tile_number:
        raise Refusal("wrong-tile", "That tile is not the one in play.")
    if isinstance(command, Flip):
        return _flip(state, player, now)
    state.seats.require_seat(player)
    hunt = state.hunt
    if hunt is None:
        raise Refusal("wrong-phase", "The tile is still face down.")
    if player in hunt.sitting_out:
        raise Refusal("sitting-out", "You are sitting out for this tile.")
    match command:
        case Call():
            return _call(hunt, player, now)
        case Point():
            return _point(state, _open_call(state, hunt, player, now), command)
        case Show():
            return _show(state, _open_call(state, hunt, player, now), command)
        case Challenge():
            return _challenge(state, hunt, player, now)


def deadline(state: State) -> Deadline[Event] | None:
    if state.phase == "finished":
        return None
    if state.seats.deserted or not state.pile:
        return Deadline(AT_ONCE, GameEnded)
    if state.hunt:
        return earliest(_verdict(state, state.hunt), _back_in(state, state.hunt))
    assert state.phase_ends_at is not None
    return Deadline(state.phase_ends_at, PlayBegan if state.phase == "countdown" else Flipped)


def result(state: State) -> Result | None:
    if state.phase != "finished":
        return None
    calls: dict[PlayerId, list[Ms]] = {}
    for outcome in state.outcomes:
        if outcome.won.match:
            calls.setdefault(outcome.won.player, []).append(outcome.took)
    too_fast = frozenset(
        player
        for player, times in calls.items()
        if len(times) >= CALLS_TO_JUDGE_SPEED and median(times) < FASTEST_HUMAN_CALL
    )
    return result_by_score(state.seats, state.scores, too_fast)


def _flip(state: State, player: PlayerId, now: Ms) -> Flipped:
    if state.phase != "between":
        raise Refusal("wrong-phase", "There is no tile to flip just now.")
    if player != state.flipper:
        raise Refusal("not-your-turn", "It is someone else's turn to flip.")
    _require_company(state, now)
    return Flipped()


def _call(hunt: Hunt, player: PlayerId, now: Ms) -> Called:
    if hunt.challenge and hunt.challenge.by == player:
        raise Refusal("challenger", "You made the Challenge, so the others do the looking.")
    if hunt.caller(player):
        raise Refusal("already-called", "You have called already. Now show where.")
    if hunt.challenge and now >= hunt.challenge.ends_at:
        raise Refusal("too-late", "The Challenge has run out.")
    return Called(player)


def _open_call(state: State, hunt: Hunt, player: PlayerId, now: Ms) -> Caller:
    caller = hunt.caller(player)
    if caller is None:
        raise Refusal("not-called", 'Call "I see it!" first.')
    if caller.claim:
        raise Refusal("already-shown", "You have shown your match already.")
    if now >= caller.runs_out_at(state.settings):
        raise Refusal("too-late", "Your time ran out.")
    return caller


def _point(state: State, caller: Caller, command: Point) -> Pointed:
    if (command.row // 2, command.column // 2) not in state.board:
        raise Refusal("out-of-range", "That symbol is not on the board.")
    if caller.pointed:
        raise Refusal("already-pointed", "You have pointed already.")
    return Pointed(caller.player, command.row, command.column)


def _show(state: State, caller: Caller, command: Show) -> Shown:
    require_claim(state.board, command.claim)
    if caller.pointed:
        row, column = caller.pointed
        if max(abs(command.row - row), abs(command.column - column)) > 1:
            raise Refusal("too-far", "The place must be within one symbol of where you pointed.")
    return Shown(caller.player, command.claim)


def _challenge(state: State, hunt: Hunt, player: PlayerId, now: Ms) -> Challenged:
    if hunt.challenge:
        raise Refusal("already-challenged", "There is a Challenge already.")
    if hunt.line:
        raise Refusal("floor-taken", "Someone has called, so wait for their match first.")
    _require_company(state, now)
    return Challenged(player)


def _require_company(state: State, now: Ms) -> None:
    if state.waits_until is not None and now < state.waits_until:
        raise Refusal("waiting", "The game is waiting for another player to come back.")


def _verdict(state: State, hunt: Hunt) -> Deadline[Event] | None:
    """The floor is heard first, so a call made in time outlasts the Challenge's clock."""
    if hunt.line:
        floor = hunt.line[0]
        at = AT_ONCE if floor.claim else floor.runs_out_at(state.settings)
        return Deadline(at, lambda: _judge(state, hunt, floor))
    if challenge := hunt.challenge:
        return Deadline(challenge.ends_at, lambda: TileWon(challenge.by, worth=1, match=None))
    return None


def _judge(state: State, hunt: Hunt, floor: Caller) -> TileWon | Woops:
    challenger = hunt.challenge.by if hunt.challenge else None
    if floor.claim and is_match(state.board, state.pile[0], floor.claim):
        can_pay = challenger is not None and state.won.get(challenger)
        return TileWon(floor.player, 1, floor.claim, challenger if can_pay else None)
    was_last = hunt.lookers(state.seats.connected) == {floor.player}
    return Woops(
        floor.player,
        "no-match" if floor.claim else "too-slow",
        ends_challenge=challenger is not None and was_last,
    )


def _back_in(state: State, hunt: Hunt) -> Deadline[Event] | None:
    if not hunt.sitting_out:
        return None
    if hunt.lookers(state.seats.connected):
        return Deadline(hunt.back_in_at, BackIn)
    return Deadline(AT_ONCE, BackIn)
