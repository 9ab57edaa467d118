"""How each tile went, in any variation: for the recap, and to tell a script from a person."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from statistics import median
from typing import Literal

from typing_extensions import TypedDict

from server.games.acuity.board import (
    Board,
    LaidTile,
    Match,
    MatchView,
    board_view,
    match_view,
    matches,
)
from server.games.acuity.settings import AcuitySettings, Variation
from server.games.acuity.tiles import Tile
from server.games.kit.lazy import Lazy
from server.games.kit.results import Accuracy
from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms
from server.games.kit.views import SharedView

FASTEST_HUMAN_MATCH: Ms = 500
MATCHES_TO_JUDGE_SPEED = 5
FULL_GAME_TILES = 10
"""A game with fewer tiles counts in proportion."""

WhyWrong = Literal["no-match", "too-slow"]
RacingMove = Literal["call", "challenge"]


@dataclass(frozen=True, slots=True)
class Miss:
    player: PlayerId
    why: WhyWrong = "no-match"
    adds: Ms = 0


@dataclass(frozen=True, slots=True)
class CloseCall:
    """A player's call or Challenge, and whose came just before it."""

    player: PlayerId
    move: RacingMove
    beaten_by: PlayerId
    behind: Ms


@dataclass(frozen=True, slots=True)
class Outcome:
    tile_number: int
    tile: Tile
    board: Board
    """As it lay just before."""
    winner: PlayerId | None
    match: Match | None
    """None when nobody matched the tile."""
    took: Ms
    round: int = 1
    worth: int = 1
    """What it added to the score."""
    penalty_from: PlayerId | None = None
    penalty_worth: int = 0
    misses: tuple[Miss, ...] = ()
    declared_by: PlayerId | None = None
    """The racer whose declaration this match beat."""
    runner_up: tuple[PlayerId, Ms] | None = None
    """Who called just after the winner, and how long after."""
    close_calls: tuple[CloseCall, ...] = ()


def too_fast(outcomes: Iterable[Outcome]) -> frozenset[PlayerId]:
    times: dict[PlayerId, list[Ms]] = {}
    for outcome in outcomes:
        if outcome.winner and outcome.match:
            times.setdefault(outcome.winner, []).append(outcome.took)
    return frozenset(
        player
        for player, took in times.items()
        if len(took) >= MATCHES_TO_JUDGE_SPEED and median(took) < FASTEST_HUMAN_MATCH
    )


def accuracies(
    outcomes: Iterable[Outcome], misses: Mapping[PlayerId, int]
) -> dict[PlayerId, Accuracy]:
    """Counted in matches shown."""
    accuracy = {player: Accuracy(wrong=count) for player, count in misses.items()}
    for outcome in outcomes:
        if outcome.winner and outcome.match:
            accuracy[outcome.winner] = accuracy.get(outcome.winner, Accuracy()) + Accuracy(
                1, 0, outcome.took
            )
    return accuracy


class RunnerUpView(TypedDict):
    player: PlayerId
    behind_ms: Ms


class CloseCallView(TypedDict):
    player: PlayerId
    move: RacingMove
    beaten_by: PlayerId
    behind_ms: Ms


class OutcomeView(TypedDict):
    tile_number: int
    round: int
    tile: Tile
    board: Lazy[list[LaidTile]]
    winner: PlayerId | None
    worth: int
    match: MatchView | None
    penalty_from: PlayerId | None
    penalty_worth: int
    took_ms: Ms
    runner_up: RunnerUpView | None
    close_calls: list[CloseCallView]
    missed: list[MatchView]


class WoopsView(TypedDict):
    player: PlayerId
    why: WhyWrong


class WoopsRecap(WoopsView):
    adds_ms: Ms


class TileRecap(OutcomeView):
    declared_by: PlayerId | None
    woopses: list[WoopsRecap]


class Recap(TypedDict):
    variation: Variation
    tiles: list[TileRecap]
    end: SharedView


def outcome_view(outcome: Outcome, *, with_missed: bool) -> OutcomeView:
    match, runner_up = outcome.match, outcome.runner_up
    found = matches(outcome.board, outcome.tile) if with_missed else ()
    return {
        "tile_number": outcome.tile_number,
        "round": outcome.round,
        "tile": outcome.tile,
        "board": Lazy(board_view, outcome.board),
        "winner": outcome.winner,
        "worth": outcome.worth,
        "match": match_view(match) if match else None,
        "penalty_from": outcome.penalty_from,
        "penalty_worth": outcome.penalty_worth,
        "took_ms": outcome.took,
        "runner_up": {"player": runner_up[0], "behind_ms": runner_up[1]} if runner_up else None,
        "close_calls": [
            {
                "player": one.player,
                "move": one.move,
                "beaten_by": one.beaten_by,
                "behind_ms": one.behind,
            }
            for one in outcome.close_calls
        ],
        "missed": [match_view(other) for other in found if other != match],
    }


def recap_view(
    settings: AcuitySettings, outcomes: Iterable[Outcome], final_view: SharedView
) -> Recap:
    """The end is told from the same view as on the podium and in the replay, so they agree."""
    tiles: list[TileRecap] = [
        {
            **outcome_view(outcome, with_missed=True),
            "declared_by": outcome.declared_by,
            "woopses": [
                {"player": miss.player, "why": miss.why, "adds_ms": miss.adds}
                for miss in outcome.misses
            ],
        }
        for outcome in outcomes
    ]
    return {"variation": settings.variation, "tiles": tiles, "end": final_view}
