"""Every drill of every game, and which to suggest."""

from collections.abc import Mapping
from typing import NamedTuple

from server.errors import Refusal
from server.games.catalog import GAMES
from server.games.kit.drills import Drill
from server.games.kit.game import Game
from server.i18n.message import message
from server.rankings.drill_progress import DrillProgress


class DrillOfGame(NamedTuple):
    game: Game
    drill: Drill

    @property
    def following(self) -> Drill | None:
        """The next harder one of its game."""
        later = self.game.drills[self.game.drills.index(self.drill) + 1 :]
        return later[0] if later else None


def find_drill(name: str) -> DrillOfGame:
    for game in GAMES.values():
        for drill in game.drills:
            if drill.name == name:
                return DrillOfGame(game, drill)
    raise Refusal("not-found", message("drills-unknown"))


def suggested(game: Game, progress: Mapping[str, DrillProgress]) -> Drill | None:
    """The easiest that the player has never got all right."""
    mastered = {name for name, one in progress.items() if one.best.score.is_perfect}
    return next((drill for drill in game.drills if drill.name not in mastered), None)
