"""Games of any length under the real rules, played as the load benchmark's players would."""

from collections.abc import Sequence
from random import Random

from benchmarks.history.playing import Played, TimedEvent
from benchmarks.load.moves import Players
from server.errors import Refusal
from server.games.kit.contract import Json, Settings
from server.games.kit.game import Game
from server.rooms.model.play import Play, begin
from server.rooms.sync.patches import as_sent
from server.storage.people.players import Player

_MOVE_MS = 400
_STROKES = "paint", "pencil"


def play_through(
    game: Game, settings: Settings, deal: object, seated: Sequence[Player], players: Players
) -> Played:
    """`deal` is None for a fresh one."""
    rules = game.rules(settings)
    if deal is None:
        assert rules.deal
        deal = rules.deal(settings, Random(1))
    play = begin(rules, settings, deal, tuple(seated), now=0)
    events: list[TimedEvent] = []
    now, view = 0, _view(play)
    while play.result is None:
        player, command = players.next_move(view) or (None, {"type": None})
        if player:
            now += _MOVE_MS // len(seated)
            try:
                event = rules.decide(play.state, player, rules.commands.read(command), now)
            except Refusal as refusal:
                event = getattr(refusal, "event", None)
        else:
            assert play.deadline
            now, event = max(now, play.deadline.at), play.deadline.event()
        if event is not None:
            events.append((now, player, play.written(event)))
            play = play.after((event, now))
        while play.result is None and (due := play.deadline) and due.at <= now:
            events.append((now, None, play.written(due.event())))
            play = play.after((due.event(), now))
        if command["type"] not in _STROKES:  # These change nothing that the players go by.
            view = _view(play)
    return Played(rules.deals.dump_python(deal, mode="json"), events, play.result)


def _view(play: Play) -> Json:
    own = play.rules.own_view(play.state, play.players[0].id)
    view: Json = as_sent(play.rules.shared_view(play.state) | own)
    return view | {"game_number": 1}
