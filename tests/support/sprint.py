"""A sprint on the small board of tests/support/acuity.py."""

from server.games.acuity.game import ACUITY
from server.games.acuity.settings import Layout
from tests.support.acuity import BOARD, RIGHT, TILE, WRONG
from tests.support.rules import PLAYERS, GameHarness


class SprintHarness(GameHarness):
    """Its first tile is face up, unless there is a countdown."""

    def __init__(self, players=PLAYERS, tiles=(TILE,) * 10, **settings):
        deal = (Layout(BOARD, tuple(tiles)),)
        super().__init__(ACUITY, players, deal=deal, variation="sprint", **settings)
        if self.phase == "between":
            self.wait(self.settings.pause_s)

    def implied(self):
        return {"tile_number": self.view()["tile_number"]}

    def find(self, *players, place=RIGHT, after_s=1):
        for player in players:
            self.wait(after_s)
            self.do(player, "show", **place)

    def miss(self, player):
        self.do(player, "show", **WRONG)

    def play_tile(self, *finders, **how):
        """These find a match in turn, the rest pass, and the pause runs out."""
        self.find(*finders, **how)
        for player in sorted(self.state.seats.connected.difference(finders)):
            self.do(player, "pass")
        self.wait(self.settings.pause_s)
