"""A finished game's runs side by side, for the macro in templates/ghosts/runs.html."""

from collections.abc import Collection

from sqlalchemy import Connection

from server.games.kit.ghosts import Runs
from server.games.kit.seats import PlayerId
from server.storage.history.finished_games import FinishedGame
from server.web.pages.folded_game import folded


def runs_of(db: Connection, game: FinishedGame, only: Collection[PlayerId] | None = None) -> Runs:
    """Of a game that can be raced, which a race can too. `only` chooses among its seats."""
    every = folded(db, game).runs()
    wanted = game.placings if only is None else only
    return {**every, "runs": [run for run in every["runs"] if run["player"] in wanted]}
