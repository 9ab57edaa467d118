from dataclasses import dataclass, field, replace
from typing import Literal

from pydantic import Field
from typing_extensions import TypedDict

from server.errors import Refusal
from server.games.kit.contract import Commands, Input, Rules, Settings
from server.games.kit.lifecycle import GameEnded, PlayBegan
from server.games.kit.results import Accuracy, RecordAttempt, ranks, result_by_score
from server.games.kit.seats import SeatEvent, Seats
from server.games.kit.timing import AT_ONCE, Deadline, Timer, ms, timer
from server.games.kit.views import Scored, ViewType
from server.i18n.message import message

GUESSING_MS = 600_000


class ClosestSettings(Settings):
    secret: int | None = Field(None, ge=1, le=9)


class Guess(Input):
    type: Literal["guess"] = "guess"
    digit: int = Field(ge=1, le=9)


class Pass(Input):
    """Settles for the middle digit."""

    type: Literal["pass"] = "pass"


@dataclass(frozen=True)
class Guessed:
    player: str
    digit: int
    type: Literal["guessed"] = "guessed"


@dataclass(frozen=True)
class State:
    secret: int
    seats: Seats
    phase: str
    ends_at: int | None
    guesses: dict = field(default_factory=dict)

    @property
    def scores(self):
        shown = self.guesses if self.phase == "finished" else {}
        earned = {player: 9 - abs(digit - self.secret) for player, digit in shown.items()}
        return dict.fromkeys(self.seats.players, 0) | earned


class Shared(TypedDict):
    phase: Literal["countdown", "guessing", "finished"]
    ends_in_ms: Timer | None
    players: list[Scored]


class Own(TypedDict):
    guess: int | None


def start(settings, secret, seats, now):
    return State(secret, seats, "countdown", now + ms(settings.countdown_s))


def decide(state, player, command, now):
    state.seats.require_seat(player)
    if state.phase != "guessing" or player in state.guesses:
        raise Refusal("wrong-phase", message("closest-not-now"))
    return Guessed(player, command.digit if isinstance(command, Guess) else 5)


def apply(state, event, now):
    match event:
        case PlayBegan():
            return replace(state, phase="guessing", ends_at=now + GUESSING_MS)
        case Guessed(player, digit):
            return replace(state, guesses=state.guesses | {player: digit})
        case GameEnded():
            return replace(state, phase="finished", ends_at=None)
        case _:
            return replace(state, seats=state.seats.after(event, now))


def deadline(state):
    if state.phase == "finished":
        return None
    if state.seats.deserted or state.seats.remaining <= state.guesses.keys():
        return Deadline(AT_ONCE, GameEnded)
    return Deadline(state.ends_at, PlayBegan if state.phase == "countdown" else GameEnded)


def shared_view(state):
    scores = state.scores
    rank = ranks(scores, last=state.seats.left)
    players = [{"id": one, "score": scores[one], "rank": rank[one]} for one in scores]
    return {"phase": state.phase, "ends_in_ms": timer(state.ends_at), "players": players}


def result(state):
    if state.phase != "finished":
        return None
    is_right = {player: digit == state.secret for player, digit in state.guesses.items()}
    accuracy = {player: Accuracy(int(hit), int(not hit)) for player, hit in is_right.items()}
    missed_by = sum(9 - score for score in state.scores.values())
    scored = result_by_score(state.seats, state.scores, frozenset(), accuracy)
    return replace(scored, attempt=RecordAttempt("closest-together", missed_by))


RULES = Rules(
    deal=lambda settings, rng: settings.secret or rng.randint(1, 9),
    start=start,
    decide=decide,
    apply=apply,
    deadline=deadline,
    shared_view=shared_view,
    own_view=lambda state, viewer: {"guess": state.guesses.get(viewer)},
    result=result,
    unrated=lambda settings, _: "known-secret" if settings.secret else None,
    commands=Commands(Guess | Pass),
    races=frozenset(),
    deal_type=int,
    event_type=PlayBegan | Guessed | GameEnded | SeatEvent,
    view_type=ViewType("Closest", Shared, Own),
    recap=lambda state: {"secret": state.secret},
)
