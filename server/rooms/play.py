"""One game in a room, whatever its rules: the fold of its events over its opening."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from server.games.catalog import GAMES
from server.games.contract import AnyRules, Settings
from server.games.results import Result, Unrated
from server.games.seats import Seats
from server.games.timing import Ms
from server.rankings.ratings import unrated_at_start
from server.storage.journal import Entry, Opening
from server.storage.players import Player
from server.storage.results import Summary


@dataclass(frozen=True, slots=True)
class Play:
    rules: AnyRules
    deal: Any
    players: tuple[Player, ...]
    unrated: Unrated | None
    state: Any
    result: Result | None = None
    summary: Summary | None = None

    @property
    def seats(self) -> Seats:
        seats: Seats = self.state.seats
        return seats

    def after(self, event: object, now: Ms) -> "Play":
        state = self.rules.apply(self.state, event, now)
        return replace(self, state=state, result=self.rules.result(state))


def begin(
    rules: AnyRules, settings: Settings, deal: Any, players: tuple[Player, ...], now: Ms
) -> Play:
    """Everyone starts out connected, with the first as host; the first events put that right."""
    bots = frozenset(player.id for player in players if player.bot)
    seats = Seats(tuple(player.id for player in players), host=players[0].id, bots=bots)
    unrated = unrated_at_start(rules.unrated(settings), people=len(players) - len(bots))
    return Play(rules, deal, players, unrated, rules.start(settings, deal, seats, now))


def replay(opening: Opening, entries: Iterable[Entry]) -> Play:
    game = GAMES[opening.game]
    settings = game.read_settings(opening.settings)
    rules = game.rules(settings)
    deal = rules.deals.validate_python(opening.deal)
    play = begin(rules, settings, deal, opening.players, opening.started_ms)
    for entry in entries:
        if entry.event is not None:
            play = play.after(rules.events.validate_python(entry.event), entry.at_ms)
    return play
