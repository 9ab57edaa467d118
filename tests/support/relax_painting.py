"""A table of Relax Painting, with grids whose answers the tests know."""

from server.games.acrylogic.games import RELAX_PAINTING
from server.games.acrylogic.magazine import Magazine
from server.games.acrylogic.relax_painting.progress import Move, resume, work_in
from server.games.kit.seats import Seats
from tests.support.rules import GameHarness
from tests.support.speed_painting import FIRST, SECOND


class RelaxHarness(GameHarness):
    """It picks up where the `earlier` one is. Commands are for grid 1 unless they name a round."""

    def __init__(self, players=("ada", "ben"), puzzles=(FIRST, SECOND), earlier=None, **settings):
        self.earlier_work = earlier.work() if earlier else []
        sitting = resume(Magazine("Test", tuple(puzzles)), self.earlier_work)
        super().__init__(RELAX_PAINTING, players, deal=sitting, **settings)

    def work(self):
        """Of this sitting and the earlier ones, taking every move for the first player's."""
        seats = Seats(self.players, host=self.players[0])
        moves = [Move(None, None, self.rules.start(self.settings, self.deal, seats, 0), 0)]
        for at, event in self.events:
            state = self.rules.apply(moves[-1].state, event, at)
            moves.append(Move(self.players[0], event, state, at))
        moves.append(Move(None, None, self.state, self.now))
        return [*self.earlier_work, *work_in(moves[0], moves[1:])]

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
