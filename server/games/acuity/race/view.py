"""What may be known of a race: a hand is private until its owner declares."""

from dataclasses import replace
from typing import Literal

from typing_extensions import TypedDict

from server.games.acuity.board import LaidTile, board_view
from server.games.acuity.open_board import Matcher, NumberedTile, SettledTile
from server.games.acuity.outcomes import Recap, recap_view
from server.games.acuity.race.rules import race_ranks
from server.games.acuity.race.state import Ending, State
from server.games.kit.seats import PlayerId
from server.games.kit.timing import Timer, timer

Phase = Literal["countdown", "looking", "finished"]


class DeclarationView(TypedDict):
    by: PlayerId
    tiles: list[NumberedTile]
    ends_in_ms: Timer


class Racer(Matcher):
    tiles_left: int
    beaten: bool
    beaten_by: PlayerId | None


class Shared(TypedDict):
    phase: Phase
    ends_in_ms: Timer | None
    idle_ends_in_ms: Timer | None
    board: list[LaidTile]
    most_held: int
    declaration: DeclarationView | None
    last: SettledTile | None
    ending: Ending | None
    winner: PlayerId | None
    players: list[Racer]


class HandTile(NumberedTile):
    held: bool


class Own(TypedDict):
    hand: list[HandTile]


def shared_view(state: State) -> Shared:
    rank, scores, declaration = race_ranks(state), state.scores, state.declaration
    phase: Phase = "looking" if state.begins_at is None else "countdown"
    return {
        "phase": "finished" if state.ending else phase,
        "ends_in_ms": None if state.ending else timer(state.begins_at),
        "idle_ends_in_ms": timer(state.idle_ends_at),
        "board": board_view(state.open_board.board),
        "most_held": state.most_held,
        "declaration": {
            "by": declaration.by,
            "tiles": [state.open_board.tile_view(number) for number in state.hands[declaration.by]],
            "ends_in_ms": Timer(declaration.ends_at),
        }
        if declaration
        else None,
        "last": state.open_board.last_view(),
        "ending": state.ending.why if state.ending else None,
        "winner": state.ending.winner if state.ending else None,
        "players": [
            {
                **state.open_board.player_view(player),
                "score": scores[player],
                "rank": rank[player],
                "tiles_left": len(state.hands[player]),
                "beaten": player in state.beaten,
                "beaten_by": state.beaten.get(player),
            }
            for player in state.seats.players
        ],
    }


def own_view(state: State, viewer: PlayerId | None) -> Own:
    numbers = state.hands.get(viewer, ()) if viewer and state.begins_at is None else ()
    return {"hand": [{**state.open_board.tile_view(n), "held": n in state.held} for n in numbers]}


def recap(state: State) -> Recap:
    # The tile that beats a declaration stays in its owner's hand, and scores for nobody.
    owners = {number: player for player in state.beaten for number in state.hands[player]}
    matched = [
        replace(one, worth=0, declared_by=owners[one.tile_number])
        if one.tile_number in owners
        else one
        for one in state.open_board.outcomes
    ]
    return recap_view(
        state.settings, (*matched, *state.open_board.loose_ends()), shared_view(state)
    )
