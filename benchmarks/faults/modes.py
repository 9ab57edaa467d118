"""The rooms that a run plays in, with at least one for each game and variation."""

from dataclasses import dataclass

from benchmarks.serving import Json

NAMES = "Ada", "Ben", "Cy", "Di"

_LONG_CLOCKS = dict.fromkeys(("challenge_s", "point_s", "show_s", "pause_s", "tile_s"), 600)


@dataclass(frozen=True, slots=True)
class Mode:
    name: str
    game: str
    players: int
    settings: Json


def _acuity(variation: str, players: int, pile: int, **more: float) -> Mode:
    settings = {"countdown_s": 0, "variation": variation, "pile": pile}
    return Mode(variation, "acuity", players, settings | _LONG_CLOCKS | more)


def _speed_painting(players: int, grids: str, **more: float) -> Mode:
    settings = {"countdown_s": 0, "grids": grids, "level": "beginner", "round_limit_s": 0}
    return Mode("speed-painting", "speed-painting", players, settings | more)


# Nobody can match five tiles in a rated game, so nobody is left out of it for being too fast.
MODES = (
    _speed_painting(players=2, grids="3x3:1"),
    _speed_painting(players=3, grids="3x3:2"),
    _speed_painting(players=4, grids="3x3:1", closing_s=600),
    Mode("relax-painting", "relax-painting", 2, {}),
    _acuity("standard", players=3, pile=2, rounds=2),
    _acuity("points", players=2, pile=4),
    _acuity("race", players=2, pile=8),
    _acuity("sprint", players=2, pile=2, pause_s=0),  # Nobody can flip its tiles.
    _acuity("solitaire", players=1, pile=10),
    _acuity("cooperative", players=2, pile=10),
    _acuity("advanced-solitaire", players=1, pile=12),
)
