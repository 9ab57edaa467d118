"""Ready-made nights, which are made of whatever games in the catalog have paces."""

from collections.abc import Mapping
from typing import Literal

from server.games.catalog import GAMES
from server.games.kit.game import Game
from server.games.kit.pacing import Pace
from server.rooms.model.state import Planned

Night = Literal["first", "full"]

NIGHTS: Mapping[Night, tuple[Pace, ...]] = {
    "first": ("relaxed", "quick"),
    "full": ("quick", "standard"),
}
"""Each game is played once at the first pace, and then each at the second."""


def ready_made(night: Night, opening_with: Game) -> list[Planned]:
    games = sorted(GAMES.values(), key=lambda game: game is not opening_with)
    return [
        Planned(game, game.pacing.at(pace, game.settings_type()))
        for pace in NIGHTS[night]
        for game in games
        if pace in game.pacing.paces(game.settings_type())
    ]
