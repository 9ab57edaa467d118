"""A table of Relax Painting, with grids whose answers the tests know."""

from server.games.acrylogic.magazine import Magazine
from server.games.acrylogic.relax_painting import RELAX_PAINTING
from server.games.acrylogic.relax_painting.state import sit_down
from tests.support.rules import Table
from tests.support.speed_painting import FIRST, SECOND


class Studio(Table):
    """It picks up where the `earlier` one is. Commands are for grid 1 unless they name a round."""

    def __init__(self, players=("ada", "ben"), puzzles=(FIRST, SECOND), earlier=None, **settings):
        left_at = (earlier.state, earlier.now) if earlier else (None, 0)
        sitting = sit_down(Magazine("Test", tuple(puzzles)), *left_at)
        super().__init__(RELAX_PAINTING, players, deal=sitting, **settings)

    def do(self, player, kind, **fields):
        super().do(player, kind, **(fields if kind == "finish" else {"round": 1} | fields))

    def solve(self, player, number=1, after_s=0):
        self.do(player, "look", round=number)
        self.wait(after_s)
        for row, line in enumerate(self.deal.pages[number - 1].puzzle.solution):
            for column, paint in enumerate(line):
                self.do(player, "paint", round=number, row=row, column=column, **paint._asdict())

    def grids(self, field):
        """That field of each grid."""
        return [grid[field] for grid in self.view()["grids"]]
