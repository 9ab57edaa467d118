"""Acuity's paces, and a model of how long it takes. docs/settings.md gives the method."""

from math import exp, sqrt

from server.games.acuity.bot_perception import PERCEPTION, Perception
from server.games.acuity.outcomes import FULL_GAME_TILES
from server.games.acuity.settings import WITH_CALLS, AcuitySettings
from server.games.kit.contract import Json, Strength
from server.games.kit.order_statistics import expected_place
from server.games.kit.pacing import Paces, Pacing

_BOARD: Json = {"board": "6x6"}
_USUAL = _BOARD | {"rounds": 1, "point_s": 2.5, "show_s": 6, "challenge_s": 30, "pause_s": 4}

# No clock is shorter than its default, and no pile less than a full game, so all count in full.
_WITH_CALLS: Paces = {
    "relaxed": _USUAL | {"pile": 10, "point_s": 8, "show_s": 20, "pause_s": 8},
    "standard": _USUAL | {"pile": None},
    "quick": _USUAL | {"pile": 10},
}
_RACE: Paces = {
    "relaxed": _BOARD | {"pile": 24, "challenge_s": 60},
    "standard": _BOARD | {"pile": None, "challenge_s": 30},
    "quick": _BOARD | {"pile": 16, "challenge_s": 30},
}
# The standard pace has the ten tiles of a full game, so the other two count in proportion.
_SPRINT: Paces = {
    "relaxed": _BOARD | {"pile": 6, "tile_s": 45, "pause_s": 8},
    "standard": _BOARD | {"pile": None, "tile_s": 30, "pause_s": 6},
    "quick": _BOARD | {"pile": 5, "tile_s": 30, "pause_s": 5},
}

_SHOWING_S = 1.6

# These three are fitted to games between bots.
_SEARCHES_A_TILE = 0.45
"""The mean time to find any match, as a share of the time to find one particular one."""
_SPREAD_OF_A_RACED_TILE = 0.6
"""The standard deviation of one tile's time, as a share of its mean."""
_HELD = 0.08
"""The share of a hand that a racer gives up on."""

_UNMATCHABLE = {"6x6": 0.03, "5x5": 0.07, "4x6": 0.07}
"""The share of drawn tiles that have no match, on each board."""


def _paces(settings: AcuitySettings) -> Paces:
    """The games without rivals have none, as they are played for records."""
    if settings.variation in WITH_CALLS:
        return _WITH_CALLS
    return {"race": _RACE, "sprint": _SPRINT}.get(settings.variation, {})


def _seconds(settings: AcuitySettings, players: int, strength: Strength) -> float | None:
    eyes, tiles = PERCEPTION[strength], _tiles(settings, players)
    if settings.variation in WITH_CALLS:
        return settings.countdown_s + tiles * _called_tile_s(settings, players, eyes)
    if settings.variation == "race" and tiles:
        return settings.countdown_s + _race_s(settings, players, eyes)
    if settings.variation == "sprint":
        pauses = (tiles + 1) * settings.pause_s
        return settings.countdown_s + pauses + tiles * _sprinted_tile_s(settings, players, eyes)
    return None


def _called_tile_s(settings: AcuitySettings, players: int, eyes: Perception) -> float:
    """All look at once, so more players find a match sooner. With none, a Challenge runs out."""
    attempt = eyes.glance_s + _SEARCHES_A_TILE * eyes.search_s / players + _SHOWING_S
    matched, challenged = attempt / (1 - eyes.slips), eyes.patience_s + settings.challenge_s
    unmatchable = _UNMATCHABLE[settings.board]
    return settings.pause_s + (1 - unmatchable) * matched + unmatchable * challenged


def _race_s(settings: AcuitySettings, players: int, eyes: Perception) -> float:
    """Each looks alone. The first through their hand wins, after a wait if they hold any tile."""
    hand = _tiles(settings, players) // players
    tile = (eyes.glance_s + _SEARCHES_A_TILE * eyes.search_s) / (1 - eyes.slips)
    lead = expected_place(1, players) * _SPREAD_OF_A_RACED_TILE * sqrt(hand)
    return tile * (hand + lead) + (1 - (1 - _HELD) ** hand) * settings.challenge_s


def _sprinted_tile_s(settings: AcuitySettings, players: int, eyes: Perception) -> float:
    """It lasts until the slowest has answered, so more players take longer, up to its clock."""
    longest = min(settings.tile_s, eyes.patience_s)
    if longest <= eyes.glance_s:
        return longest
    search_s = _SEARCHES_A_TILE * eyes.search_s / (1 - eyes.slips)
    in_time = 1 - exp(-(longest - eyes.glance_s) / search_s)
    # This is the mean of the longest of so many exponential times, each cut off at the clock.
    return eyes.glance_s + search_s * sum(in_time**n / n for n in range(1, players + 1))


def _tiles(settings: AcuitySettings, players: int) -> int:
    pile = settings.pile_size
    return pile - pile % players if settings.variation == "race" else pile * settings.rounds


PACING = Pacing[AcuitySettings](
    paces=_paces,
    seconds=_seconds,
    length=lambda settings, players: _tiles(settings, players) / FULL_GAME_TILES,
)
