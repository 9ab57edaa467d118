"""Every game that a room can play."""

from server.errors import Refusal
from server.games.acrylogic.relax_painting import RELAX_PAINTING
from server.games.acrylogic.speed_painting import SPEED_PAINTING
from server.games.acuity.game import ACUITY
from server.games.kit.contract import Game

GAMES = {game.name: game for game in (SPEED_PAINTING, ACUITY, RELAX_PAINTING)}


def find_game(name: str) -> Game:
    if name not in GAMES:
        raise Refusal("unknown-game", f"There is no such game. Choose from {', '.join(GAMES)}.")
    return GAMES[name]
