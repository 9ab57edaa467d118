"""Every game that a room can play. No other shared code imports one."""

from server.errors import Refusal
from server.games.acrylogic.games import RELAX_PAINTING, SPEED_PAINTING
from server.games.acuity.game import ACUITY
from server.games.kit.game import Contest, Game
from server.i18n.message import message

GAMES = {game.name: game for game in (SPEED_PAINTING, ACUITY, RELAX_PAINTING)}


def register(game: Game) -> None:
    """Adds a game from outside this project. It must be called before the app is created."""
    GAMES[game.name] = game


def find_game(name: str) -> Game:
    if name not in GAMES:
        raise Refusal("unknown-game", message("refused-unknown-game", names=", ".join(GAMES)))
    return GAMES[name]


def all_contests() -> dict[str, Contest]:
    return {name: contest for game in GAMES.values() for name, contest in game.contests.items()}


def daily_games() -> dict[str, Game]:
    return {name: game for name, game in GAMES.items() if game.daily}


def games_by_rules_page() -> dict[str, Game]:
    """The game that each rules page is about, which is the first of any that share it."""
    pages: dict[str, Game] = {}
    for game in GAMES.values():
        if game.rules_page:
            pages.setdefault(game.rules_page.name, game)
    return pages
