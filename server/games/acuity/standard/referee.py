"""What happens by itself in the standard game: flips, verdicts, timers, and the end."""

from collections.abc import Callable
from functools import partial

from server.games.acuity.board import Match, is_match
from server.games.acuity.helps import ADVANTAGES
from server.games.acuity.outcomes import FULL_GAME_TILES, accuracies, too_fast
from server.games.acuity.standard.events import (
    AllCameBackIn,
    Event,
    Flipped,
    HeadStart,
    HeadStartEnded,
    RoundCut,
    SnatchMissed,
    SnatchOpened,
    TileWon,
    Woops,
)
from server.games.acuity.standard.hunt import Caller, Hunt
from server.games.acuity.standard.state import State
from server.games.kit.contract import ForcedEnding, Struggle
from server.games.kit.extra_time import extension
from server.games.kit.lifecycle import GameEnded, PlayBegan
from server.games.kit.results import Result, result_by_score
from server.games.kit.seats import PlayerId
from server.games.kit.timing import AT_ONCE, Deadline, Ms, earliest

Worth = Callable[[Match], int]

EXTRA_TIME: Ms = 30_000


def deadline(state: State, worth: Worth = lambda _: 1) -> Deadline[Event] | None:
    if state.phase == "finished":
        return None
    if state.seats.deserted or not state.pile:
        return Deadline(AT_ONCE, GameEnded)
    if hunt := state.hunt:
        head_starts = [
            Deadline(hunt.head_start_ends_at(one, state.settings), partial(HeadStartEnded, one))
            for one in hunt.head_starts
        ]
        return earliest(_verdict(state, hunt, worth), _back_in(state, hunt), *head_starts)
    assert state.phase_ends_at is not None
    if state.phase == "countdown":
        return Deadline(state.phase_ends_at, PlayBegan)
    return Deadline(state.phase_ends_at, lambda: flipped(state))


def result(state: State) -> Result | None:
    if state.phase != "finished":
        return None
    scripts, accuracy = too_fast(state.outcomes), accuracies(state.outcomes, state.misses)
    length = (len(state.outcomes) + len(state.unwon)) / FULL_GAME_TILES
    return result_by_score(state.seats, state.scores, scripts, accuracy, length=length)


def end_round(state: State) -> ForcedEnding[Event]:
    return ForcedEnding(RoundCut(), still_playing=state.seats.remaining)


def more_time(state: State) -> Event | None:
    """A tile lies for as long as it takes, so only a Challenge has a clock to extend."""
    challenge = state.hunt.challenge if state.hunt else None
    return extension(EXTRA_TIME, challenge.extra_time) if challenge else None


def struggles(state: State) -> list[Struggle]:
    """Headway is winning a tile, and a mistake is a Woops."""
    if state.phase not in ("between", "looking"):
        return []
    return [
        Struggle(player, state.last_won_at.get(player, state.began_at), state.misses.get(player, 0))
        for player in state.seats.players
        if player in state.seats.remaining
    ]


def tile_on_show(state: State, viewer: PlayerId | None) -> int | None:
    hunt = state.hunt
    if hunt is None or (
        hunt.head_starts and "early-look" in hunt.holding_back(viewer, state.settings)
    ):
        return None
    return state.tile_number


def flipped(state: State) -> Flipped:
    # Nobody waits for a younger player who is away, but an older one who comes back still counts.
    concerned: dict[HeadStart, frozenset[PlayerId]] = {
        "early-look": state.seats.connected,
        "count-to-ten": state.seats.remaining,
    }
    return Flipped(
        tuple(
            head_start
            for head_start, players in concerned.items()
            if any(head_start in state.settings.helps_of(player) for player in players)
        )
    )


def _verdict(state: State, hunt: Hunt, worth: Worth) -> Deadline[Event] | None:
    """The floor is heard first, so a call made in time outlasts the Challenge's clock."""
    if hunt.snatch:
        finder, *tries = hunt.callers
        if tries:
            return Deadline(
                AT_ONCE, lambda: _win(state, hunt, tries[0], worth) or SnatchMissed(tries[0].player)
            )
        return Deadline(hunt.snatch.ends_at, lambda: _judge(state, hunt, finder, worth))
    if hunt.callers:
        floor = hunt.callers[0]
        at = AT_ONCE if floor.claim else floor.runs_out_at(state.settings)
        return Deadline(at, lambda: _judge(state, hunt, floor, worth))
    if challenge := hunt.challenge:
        return Deadline(challenge.ends_at, lambda: TileWon(challenge.by, worth=1, match=None))
    return None


def _judge(state: State, hunt: Hunt, floor: Caller, worth: Worth) -> Event:
    lookers = hunt.lookers(state.seats.connected)
    won = _win(state, hunt, floor, worth)
    if won is None:
        was_last = hunt.challenge is not None and lookers == {floor.player}
        return Woops(floor.player, "no-match" if floor.claim else "too-slow", was_last)
    younger = sorted(player for player in lookers if "snatch" in state.settings.helps_of(player))
    is_older = state.settings.helps_of(floor.player).isdisjoint(ADVANTAGES)
    if younger and is_older and not hunt.snatch:
        return SnatchOpened(tuple(younger))
    return won


def _win(state: State, hunt: Hunt, caller: Caller, worth: Worth) -> TileWon | None:
    if not (caller.claim and is_match(state.board, state.pile[0], caller.claim)):
        return None
    pays = hunt.challenge.by if hunt.challenge and state.won.get(hunt.challenge.by) else None
    return TileWon(caller.player, worth(caller.claim), caller.claim, penalty_from=pays)


def _back_in(state: State, hunt: Hunt) -> Deadline[Event] | None:
    if not hunt.sitting_out:
        return None
    return Deadline(
        hunt.back_in_at if hunt.lookers(state.seats.connected) else AT_ONCE, AllCameBackIn
    )
