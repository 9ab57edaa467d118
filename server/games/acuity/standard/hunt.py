"""The hunt for one tile: who has called, who sits out, and whether there is a Challenge.

Anyone may call. The first caller has the floor, and must point and then show a match before their
clocks run out. Later callers wait unseen, on clocks of their own, and are judged in order if the
floor makes a Woops. Whoever makes one sits out. A Challenge claims that the tile has no match, and
wins it if nobody shows one in time. referee.py gives the verdicts, and this keeps the books.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

from server.games.acuity.board import Match
from server.games.acuity.helps import MORE_TIME_FACTOR
from server.games.acuity.outcomes import CloseCall, RacingMove
from server.games.acuity.settings import AcuitySettings
from server.games.acuity.shared_device import HANDOVER, Press, on_same_device
from server.games.acuity.standard.events import (
    AllCameBackIn,
    Called,
    CallWithdrawn,
    Challenged,
    ChallengedLate,
    HeadStart,
    HeadStartEnded,
    Pointed,
    Shown,
    SnatchMissed,
    SnatchOpened,
    Woops,
)
from server.games.kit.seats import PlayerId
from server.games.kit.timing import CLOSE_CALL, Ms, ms

LONGEST_SIT_OUT: Ms = 120_000
MOST_WOOPSES_TOLD = 200
"""On one tile. Later ones count as usual, but two scripts could otherwise fill every view."""

HuntEvent = (
    Called
    | Pointed
    | Shown
    | Woops
    | CallWithdrawn
    | AllCameBackIn
    | Challenged
    | ChallengedLate
    | HeadStartEnded
    | SnatchOpened
    | SnatchMissed
)


@dataclass(frozen=True, slots=True)
class Caller:
    player: PlayerId
    called_at: Ms
    pointed: tuple[int, int] | None = None
    claim: Match | None = None
    press: Press | None = None
    waited: Ms = 0
    """For the board, while an earlier caller on the same device had it."""

    def runs_out_at(self, settings: AcuitySettings) -> Ms:
        """Both clocks count from this player's own call, whether or not they have the floor."""
        seconds = settings.show_s if self.pointed else min(settings.point_s, settings.show_s)
        factor = MORE_TIME_FACTOR if "more-time" in settings.helps_of(self.player) else 1
        return self.called_at + self.waited + factor * ms(seconds)


@dataclass(frozen=True, slots=True)
class OpenChallenge:
    by: PlayerId
    made_at: Ms
    ends_at: Ms
    extra_time: Ms = 0
    press: Press | None = None

    def extended(self, by: Ms) -> "OpenChallenge":
        return replace(self, ends_at=self.ends_at + by, extra_time=self.extra_time + by)


@dataclass(frozen=True, slots=True)
class Snatch:
    snatchers: tuple[PlayerId, ...]
    ends_at: Ms
    misses: tuple[PlayerId, ...] = ()


class Hunt(NamedTuple):
    flipped_at: Ms
    head_starts: tuple[HeadStart, ...] = ()
    """Those that have not run out yet."""
    callers: tuple[Caller, ...] = ()
    """The first has the floor. The rest are unseen, and are judged in order."""
    sitting_out: frozenset[PlayerId] = frozenset()
    back_in_at: Ms = 0
    challenge: OpenChallenge | None = None
    woopses: tuple[Woops, ...] = ()
    withdrawn: tuple[PlayerId, ...] = ()
    """Who has had a call withdrawn. Once is all, or a caller could hold the floor for free."""
    snatch: Snatch | None = None
    close_calls: tuple[CloseCall, ...] = ()
    """A secret until the tile is won, since they tell who is in line and who sees no match."""

    def head_start_ends_at(self, head_start: HeadStart, settings: AcuitySettings) -> Ms:
        early = head_start == "early-look"
        return self.flipped_at + ms(settings.early_look_s if early else settings.count_to_ten_s)

    def holding_back(self, player: PlayerId | None, settings: AcuitySettings) -> list[HeadStart]:
        """The head starts that others have over this player, or over a watcher."""
        helps = settings.helps_of(player)
        behind = {"early-look": "early-look" not in helps, "count-to-ten": "count-to-ten" in helps}
        return [head_start for head_start in self.head_starts if behind[head_start]]

    def caller(self, player: PlayerId | None) -> Caller | None:
        return next((caller for caller in self.callers if caller.player == player), None)

    def lookers(self, connected: frozenset[PlayerId]) -> frozenset[PlayerId]:
        """Who could still win this tile with a match."""
        looking = connected - self.sitting_out | {caller.player for caller in self.callers}
        return looking - {self.challenge.by} if self.challenge else looking

    def close_call(self, player: PlayerId, move: RacingMove, now: Ms) -> CloseCall | None:
        """Who has only just beaten this move, if anyone has. Each player's move is noted once."""
        if any((one.player, one.move) == (player, move) for one in self.close_calls):
            return None
        earlier = [(floor.player, floor.called_at) for floor in self.callers[:1]]
        if self.challenge:
            earlier.insert(0, (self.challenge.by, self.challenge.made_at))
        for rival, at in earlier if move == "challenge" else reversed(earlier):
            if rival != player and now - at < CLOSE_CALL:
                return CloseCall(player, move, rival, now - at)
        return None

    @property
    def presses(self) -> list[tuple[Press | None, Ms]]:
        """The calls and the Challenge that stand, each with the moment from which it counts."""
        calls = [(caller.press, caller.called_at) for caller in self.callers]
        return [*calls, (self.challenge.press, self.challenge.made_at)] if self.challenge else calls

    def without(self, player: PlayerId, now: Ms) -> "Hunt":
        """With this player's call and Challenge withdrawn."""
        challenge = None if self.challenge and self.challenge.by == player else self.challenge
        callers = tuple(one for one in self._handing_over(player, now) if one.player != player)
        snatch = self.snatch if callers[:1] == self.callers[:1] else None
        return self._replace(callers=callers, challenge=challenge, snatch=snatch)

    def after(self, event: HuntEvent, settings: AcuitySettings, now: Ms) -> "Hunt":
        match event:
            case Called(player, press, held_back):
                return self._in_line(Caller(player, now - held_back, press=press))
            case Pointed(player, row, column):
                callers = [
                    replace(caller, pointed=(row, column)) if caller.player == player else caller
                    for caller in self.callers
                ]
                return self._replace(callers=tuple(callers))
            case Shown(player, claim) if self.snatch and not self.caller(player):
                return self._replace(callers=(*self.callers, Caller(player, now, claim=claim)))
            case Shown(player, claim):
                callers = [
                    replace(caller, claim=claim) if caller.player == player else caller
                    for caller in self.callers
                ]
                return self._replace(callers=tuple(callers))
            case Woops(player, _, ends_challenge):
                challenge = self.challenge
                if challenge and ends_challenge:
                    challenge = replace(challenge, ends_at=now)
                return self.without(player, now)._replace(
                    sitting_out=self.sitting_out | {player},
                    back_in_at=now + LONGEST_SIT_OUT - (now - self.flipped_at) % LONGEST_SIT_OUT,
                    challenge=challenge,
                    woopses=(*self.woopses, event)[:MOST_WOOPSES_TOLD],
                )
            case CallWithdrawn(player):
                return self.without(player, now)._replace(withdrawn=(*self.withdrawn, player))
            case HeadStartEnded(ended):
                return self._replace(head_starts=tuple(h for h in self.head_starts if h != ended))
            case SnatchOpened(snatchers):
                # What a snatcher has shown already is their first try.
                tries = [one for one in self.callers if one.player in snatchers and one.claim]
                snatch = Snatch(snatchers, now + ms(settings.snatch_s))
                return self._replace(callers=(self.callers[0], *tries), snatch=snatch)
            case SnatchMissed(player):
                assert self.snatch
                snatch = replace(self.snatch, misses=(*self.snatch.misses, player))
                return self.without(player, now)._replace(snatch=snatch)
            case AllCameBackIn():
                return self._replace(sitting_out=frozenset())
            case Challenged(player, press):
                ends_at = now + ms(settings.challenge_s)
                return self._replace(challenge=OpenChallenge(player, now, ends_at, press=press))
            case ChallengedLate(player):
                return self._noting(player, "challenge", now)

    def _in_line(self, caller: Caller) -> "Hunt":
        """A call that was held back may pass later ones, but never the floor, which all can see."""
        floor, rest = self.callers[:1], self.callers[1:]
        if floor:
            caller = replace(caller, called_at=max(caller.called_at, floor[0].called_at))
        line = (*floor, *sorted((*rest, caller), key=lambda one: one.called_at))
        return self._noting(caller.player, "call", caller.called_at)._replace(callers=line)

    def _handing_over(self, player: PlayerId, now: Ms) -> list[Caller]:
        """If this player had a shared board, the clocks of those who wait for it start afresh."""
        leaver = self.caller(player)
        sharers = [
            one for one in self.callers if leaver and on_same_device(one.press, leaver.press)
        ]
        waiting = sharers[1:] if sharers[:1] == [leaver] else []
        return [
            replace(one, waited=now + HANDOVER - one.called_at) if one in waiting else one
            for one in self.callers
        ]

    def _noting(self, player: PlayerId, move: RacingMove, now: Ms) -> "Hunt":
        close_call = self.close_call(player, move, now)
        return self._replace(close_calls=(*self.close_calls, close_call)) if close_call else self
