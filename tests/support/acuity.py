"""A table of Acuity, on a board that is small enough to check by eye."""

from server.games.acuity.game import ACUITY
from server.games.acuity.settings import Layout
from tests.support.rules import PLAYERS, GameHarness


def drawn(text):
    """Rows of tiles, from a picture of their symbols."""
    lines = [line.split() for line in text.splitlines() if line.strip()]
    return tuple(
        tuple(top + bottom[::-1] for top, bottom in zip(upper, lower, strict=True))
        for upper, lower in zip(lines[::2], lines[1::2], strict=True)
    )


BOARD = drawn("""
    RR YY
    RG BY

    GG BB
    YR RG
""")

TILE = "RYBG"
"""Its only match on BOARD is RIGHT."""
RIGHT = {"row": 0, "column": 1}
WRONG = {"row": 2, "column": 1}

UNMATCHABLE = "YYYY"

TURNING_TILE = "RYBR"
TURNING = {"row": 0, "column": 1, "turn": {"row": 0, "column": 0, "direction": "clockwise"}}
"""The only match of TURNING_TILE. It spoils RIGHT, and gives LATE_TILE a match."""

LATE_TILE = "BBRR"
LATE = {"row": 1, "column": 1, "turn": {"row": 1, "column": 0, "direction": "counterclockwise"}}

CENTER_TILE = "BBGG"
CENTER = {"row": 1, "column": 1}
"""The only place that is clear of the outermost symbols."""


class StandardHarness(GameHarness):
    """Every round has BOARD and this pile. The first tile is face up unless `flipped` is off."""

    def __init__(self, players=PLAYERS, tiles=(TILE,) * 8, *, rounds=1, flipped=True, **settings):
        deal = (Layout(BOARD, tuple(tiles)),) * rounds
        super().__init__(ACUITY, players, deal=deal, rounds=rounds, **settings)
        if flipped:
            self.flip()

    def implied(self):
        return {"tile_number": self.view()["tile_number"]}

    def flip(self):
        self.do(self.view()["flipper"], "flip")

    def claim(self, player, place):
        self.do(player, "call")
        self.do(player, "show", **place)

    def win(self, *players, after_s=1):
        """Each in turn wins a tile, and the next is flipped."""
        for player in players:
            self.wait(after_s)
            self.claim(player, RIGHT)
            if self.phase == "between":
                self.flip()

    def miss(self, *players):
        for player in players:
            self.claim(player, WRONG)


class OpenBoardHarness(GameHarness):
    """A variation without calls, on BOARD. The tiles are numbered from 1, in this order."""

    def __init__(self, variation, players, tiles, **settings):
        deal = (Layout(BOARD, tuple(tiles)),)
        super().__init__(ACUITY, players, deal=deal, variation=variation, **settings)

    def show(self, player, tile_number, place=RIGHT):
        self.do(player, "show", tile_number=tile_number, **place)

    def match(self, player, tile_numbers, each_s=1):
        for tile_number in tile_numbers:
            self.wait(each_s)
            self.show(player, tile_number)
