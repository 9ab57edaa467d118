"""Right and wrong answers, worked out from a view as any player's program could."""

from server.games.acrylogic.canvas import grid_from_view
from server.games.acrylogic.solving.solver import solutions
from server.games.acuity.board import board_from_view, claims, match_view, matches


def solve(view):
    """Each square of the grid in play, as the fields of a `paint` command."""
    (solution,) = solutions(grid_from_view(view["grid"]))
    return [
        {"row": row, "column": column, "number": paint.number, "color": paint.color}
        for row, line in enumerate(solution)
        for column, paint in enumerate(line)
    ]


def spoiled(squares, errors):
    """The same squares with the wrong number in the first few."""
    wrong = [{**square, "number": square["number"] % 3 + 1} for square in squares[:errors]]
    return wrong + squares[errors:]


def right_matches(view, tile=None):
    """Each match as the fields of a `show` command."""
    board = board_from_view(view["board"])
    return [match_view(match) for match in matches(board, tile or view["tile"])]


def wrong_match(view, tile=None):
    right = right_matches(view, tile)
    possible = map(match_view, claims(board_from_view(view["board"])))
    return next(claim for claim in possible if claim not in right and not claim["turn"])
