"""A board on which players show matches directly, with no call and no floor.

The race, the solitaires and the cooperative game all play on one.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from typing_extensions import TypedDict

from server.errors import Refusal
from server.games.acuity.board import (
    Board,
    Match,
    MatchView,
    after_turn,
    is_match,
    match_view,
    require_claim,
)
from server.games.acuity.commands import Show
from server.games.acuity.helps import Help, require_allowed
from server.games.acuity.outcomes import Miss, Outcome
from server.games.acuity.tiles import Tile
from server.games.kit.contract import Struggle
from server.games.kit.seats import PlayerId
from server.games.kit.timing import Deadline, Ms, Timer, timer
from server.i18n.message import message

SIT_OUT: Ms = 10_000
SPOILED_WITHIN: Ms = 1000


@dataclass(frozen=True, slots=True)
class Matched:
    player: PlayerId
    tile_number: int
    match: Match
    type: Literal["matched"] = "matched"


@dataclass(frozen=True, slots=True)
class Missed:
    player: PlayerId
    tile_number: int
    sits_out_ms: Ms = 0
    adds_ms: Ms = 0
    type: Literal["missed"] = "missed"


@dataclass(frozen=True, slots=True)
class CameBackIn:
    player: PlayerId
    type: Literal["came-back-in"] = "came-back-in"


BoardEvent = Matched | Missed | CameBackIn


class NumberedTile(TypedDict):
    tile_number: int
    tile: Tile


class SettledTile(NumberedTile):
    winner: PlayerId | None
    match: MatchView | None


class Matching(TypedDict):
    """How one player is doing, apart from the score, which each variation counts in its own way."""

    id: PlayerId
    tiles: int
    misses: int
    sitting_out: bool
    back_in_ms: Timer | None


class Matcher(Matching):
    score: int
    rank: int


@dataclass(frozen=True, slots=True)
class OpenBoard:
    tiles: tuple[Tile, ...]
    """All that are to be matched. The first is tile number 1."""
    board: Board
    began_at: Ms = 0
    outcomes: tuple[Outcome, ...] = ()
    matched_at: tuple[Ms, ...] = ()
    """When each outcome came about."""
    out_until: Mapping[PlayerId, Ms] = field(default_factory=dict)
    missed: Mapping[Missed, int] = field(default_factory=dict)
    """How often each was made. Solitaire has no limit, so a list would slow every later move."""

    @property
    def misses(self) -> Counter[PlayerId]:
        counts: Counter[PlayerId] = Counter()
        for miss, times in self.missed.items():
            counts[miss.player] += times
        return counts

    def tile(self, number: int) -> Tile:
        return self.tiles[number - 1]

    def matched_by(self, player: PlayerId) -> int:
        return sum(outcome.winner == player for outcome in self.outcomes)

    def struggle(self, player: PlayerId) -> Struggle:
        """Headway is matching a tile, and a mistake is a wrong match."""
        matches = zip(self.outcomes, self.matched_at, strict=True)
        since = max((at for one, at in matches if one.winner == player), default=self.began_at)
        return Struggle(player, since, self.misses[player])

    def require_in(self, player: PlayerId) -> None:
        if player in self.out_until:
            raise Refusal("sitting-out", message("refused-sitting-out-briefly"))

    def judge(
        self, player: PlayerId, command: Show, helps: frozenset[Help], now: Ms
    ) -> Matched | None:
        """None is a wrong match, for which each variation has its own price."""
        tile, claim = self.tile(command.tile_number), command.claim
        self.require_in(player)
        require_claim(self.board, claim)
        require_allowed(self.board, tile, claim, helps)
        if is_match(self.board, tile, claim):
            return Matched(player, command.tile_number, claim)
        for outcome, at in zip(self.outcomes, self.matched_at, strict=True):
            rival_turned = outcome.match and outcome.match.turn and outcome.winner != player
            if rival_turned and now - at <= SPOILED_WITHIN and is_match(outcome.board, tile, claim):
                raise Refusal("spoiled", message("refused-spoiled"))
        return None

    def next_comeback(self) -> Deadline[CameBackIn] | None:
        if not self.out_until:
            return None
        player = min(self.out_until, key=self.out_until.__getitem__)
        return Deadline(self.out_until[player], lambda: CameBackIn(player))

    def after(self, event: BoardEvent, now: Ms) -> "OpenBoard":
        match event:
            case Matched(player, tile_number, match):
                open_board = self.settled(tile_number, player, match, now)
                return replace(open_board, board=after_turn(self.board, match.turn))
            case Missed(player, _, sits_out_ms):
                out = {player: now + sits_out_ms} if sits_out_ms else {}
                missed = {**self.missed, event: self.missed.get(event, 0) + 1}
                return replace(self, out_until={**self.out_until, **out}, missed=missed)
            case CameBackIn(player):
                out = {other: at for other, at in self.out_until.items() if other != player}
                return replace(self, out_until=out)

    def settled(
        self, tile_number: int, winner: PlayerId | None, match: Match | None, now: Ms
    ) -> "OpenBoard":
        """With one more outcome, timed from the winner's last."""
        earlier = zip(self.outcomes, self.matched_at, strict=True)
        since = max(
            (at for outcome, at in earlier if winner is None or outcome.winner in (winner, None)),
            default=self.began_at,
        )
        outcome = replace(
            self._unmatched(tile_number), winner=winner, match=match, took=now - since, worth=1
        )
        return replace(self, outcomes=(*self.outcomes, outcome), matched_at=(*self.matched_at, now))

    def loose_ends(self) -> list[Outcome]:
        """The tiles that someone got wrong, and that were never settled."""
        settled = {outcome.tile_number for outcome in self.outcomes}
        numbers = {miss.tile_number for miss in self.missed} - settled
        return [self._unmatched(number) for number in sorted(numbers)]

    def tile_view(self, number: int) -> NumberedTile:
        return {"tile_number": number, "tile": self.tile(number)}

    def player_view(self, player: PlayerId) -> Matching:
        return {
            "id": player,
            "tiles": self.matched_by(player),
            "misses": self.misses[player],
            "sitting_out": player in self.out_until,
            "back_in_ms": timer(self.out_until.get(player)),
        }

    def last_view(self) -> SettledTile | None:
        if not self.outcomes:
            return None
        last = self.outcomes[-1]
        match = match_view(last.match) if last.match else None
        return {**self.tile_view(last.tile_number), "winner": last.winner, "match": match}

    def _unmatched(self, number: int) -> Outcome:
        misses: tuple[Miss, ...] = ()
        for miss, times in self.missed.items():
            if miss.tile_number == number:
                misses += (Miss(miss.player, adds=miss.adds_ms),) * times
        return Outcome(number, self.tile(number), self.board, None, None, 0, worth=0, misses=misses)
