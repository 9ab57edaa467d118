"""A table of Speed Painting, with grids whose answers the tests know."""

from server.games.acrylogic.games import SPEED_PAINTING
from server.games.acrylogic.grid import Grid, Mark
from server.games.acrylogic.magazine import Magazine, Puzzle
from server.games.acrylogic.paints import Paint
from tests.support.answers import spoiled
from tests.support.rules import PLAYERS, GameHarness


def painted(text):
    return tuple(
        tuple(Paint(int(word[0]), word[1:]) for word in line.split())
        for line in text.strip().splitlines()
    )


def transposed(puzzle):
    marks = tuple(
        Mark(tuple(square[::-1] for square in mark.between), mark.value, mark.crossed)
        for mark in puzzle.grid.marks
    )
    solution = tuple(zip(*puzzle.solution, strict=True))
    return Puzzle(Grid(puzzle.grid.size, marks), solution, puzzle.level)


FIRST = Puzzle(
    Grid(
        3,
        (
            Mark(((0, 0), (0, 1)), 4),
            Mark(((0, 1), (0, 2)), "green"),
            Mark(((0, 0), (1, 0)), 6),
            Mark(((0, 2), (1, 2)), "purple"),
            Mark(((1, 0), (1, 1)), "orange"),
            Mark(((1, 0), (2, 0)), "purple"),
            Mark(((1, 1), (2, 1)), "orange"),
            Mark(((1, 2), (2, 2)), "orange"),
            Mark(((2, 0), (2, 1)), 3, crossed=True),
            Mark(((2, 1), (2, 2)), 5),
        ),
    ),
    painted("""
        3blue  1yellow  1blue
        3red   2yellow  1red
        2blue  2red     3yellow
    """),
    "beginner",
)
SECOND = transposed(FIRST)
LARGE = Puzzle(
    Grid(4, ()),
    painted("""
        1yellow  1blue  1red  1white
        2yellow  2blue  2red  2white
        3yellow  3blue  3red  3white
        4yellow  4blue  4red  4white
    """),
    "beginner",
)


class SpeedHarness(GameHarness):
    def __init__(self, players=PLAYERS, puzzles=(FIRST, SECOND), **settings):
        super().__init__(SPEED_PAINTING, players, deal=Magazine("Test", puzzles), **settings)

    def implied(self):
        return {"round": self.view()["round"]}

    def fill(self, player, errors=0):
        solution = self.deal.puzzles[self.view()["round"] - 1].solution
        squares = [
            {"row": row, "column": column, **paint._asdict()}
            for row, line in enumerate(solution)
            for column, paint in enumerate(line)
        ]
        for square in spoiled(squares, errors):
            self.do(player, "paint", **square)

    def finish(self, *players, errors=0):
        """Each in turn fills the grid and announces it."""
        for player in players:
            self.fill(player, errors)
            self.do(player, "announce")
