"""A sprint's deal: one board, and a pile in which every tile has a match on it."""

from random import Random

from server.games.acuity.board import lay, matchable
from server.games.acuity.settings import AcuitySettings, Deal, Layout, shuffle


def deal(settings: AcuitySettings, rng: Random) -> Deal:
    """Tiles with no match are left out. If too few remain, the deck is shuffled again."""
    while True:
        layout = shuffle(settings, rng)
        pile = matchable(lay(layout.board), layout.pile)
        if len(pile) >= settings.pile_size:
            return (Layout(layout.board, pile[: settings.pile_size]),)
