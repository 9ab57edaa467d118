"""The variations that keep records, by the names under which the records are stored."""

from server.games.acuity.settings import SHAPES
from server.games.kit.game import Contest

ADVANCED = "advanced-solitaire"


def _on_each_board(variation: str) -> dict[str, Contest]:
    return {
        f"{variation}-{board}": Contest(f"{variation.title()} {board.replace('x', '×')}")
        for board in SHAPES
    }


CONTESTS = {
    **_on_each_board("solitaire"),
    ADVANCED: Contest("Advanced Solitaire", counts="tile"),
    **_on_each_board("cooperative"),
}
