"""A whole game under the real rules, played by the bots' strategy with no room and no waiting."""

from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from server.errors import Refusal
from server.games.kit.contract import Json
from server.games.kit.game import Game
from server.games.kit.results import Result
from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms
from server.rooms.model.play import Play, begin
from server.rooms.sync.patches import as_sent
from server.storage.people.players import Player

TimedEvent = tuple[Ms, PlayerId | None, Json]
"""When, by whose command, and the event as it is stored."""


@dataclass(frozen=True, slots=True)
class Played:
    deal: object
    events: list[TimedEvent]
    result: Result


def play_out(game: Game, players: tuple[Player, ...], rng: Random) -> Played:
    """With the default settings."""
    settings = game.read_settings({})
    rules = game.rules(settings)
    assert rules.deal
    play = begin(rules, settings, rules.deal(settings, rng), players, now=0)
    plans = _Plans(settings.model_dump(), rng)
    events: list[TimedEvent] = []
    now = 0
    while play.result is None:
        due, move = play.deadline, plans.earliest(play, now)
        player, event = None, None
        if due and (move is None or due.at <= move[0]):
            now, event = max(now, due.at), due.event()
        elif move:
            now, player, command = move
            plans.forget(player)
            with suppress(Refusal):
                event = rules.decide(play.state, player, rules.commands.read(command), now)
        else:
            raise RuntimeError(f"Nobody has a move in {game.name}.")
        if event is not None:
            events.append((now, player, play.written(event)))
            play = play.after((event, now))
    return Played(rules.deals.dump_python(play.deal, mode="json"), events, play.result)


class _Plans:
    """What each player means to send next, and when."""

    def __init__(self, settings: Json, rng: Random) -> None:
        self._settings = settings
        self._rng = rng
        self._moments: dict[PlayerId, Hashable] = {}
        self._moves: dict[PlayerId, tuple[Ms, PlayerId, Json]] = {}

    def earliest(self, play: Play, now: Ms) -> tuple[Ms, PlayerId, Json] | None:
        bot = play.rules.bot
        assert bot
        shared = play.rules.shared_view(play.state) | {"settings": self._settings}
        for player in play.seats.players:
            view = as_sent(shared | play.rules.own_view(play.state, player))
            if self._moments.get(player) != (moment := bot.moment(view, player)):
                self.forget(player)
                self._moments[player] = moment
                if move := bot.move(view, player, "medium", self._rng):
                    self._moves[player] = now + move.after, player, move.command
        return min(self._moves.values(), default=None)

    def forget(self, player: PlayerId) -> None:
        self._moments.pop(player, None)
        self._moves.pop(player, None)
