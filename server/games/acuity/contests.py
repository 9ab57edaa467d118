"""The variations that keep records, by the names under which the records are stored."""

from server.games.acuity.settings import SHAPES

ADVANCED = "advanced-solitaire"

CONTESTS = {
    **{f"solitaire-{board}": f"Solitaire {board.replace('x', '×')}" for board in SHAPES},
    ADVANCED: "Advanced Solitaire",
    **{f"cooperative-{board}": f"Cooperative {board.replace('x', '×')}" for board in SHAPES},
}
