"""The variations that keep records, by the names under which the records are stored."""

from server.games.acuity.settings import SHAPES
from server.games.kit.game import Contest
from server.i18n.message import message

ADVANCED = "advanced-solitaire"
SPRINT = "sprint"


def _on_each_board(variation: str) -> dict[str, Contest]:
    name = message(f"variation-{variation}")
    return {
        f"{variation}-{board}": Contest(
            message("contest-on-board", variation=name, board=board.replace("x", "×"))
        )
        for board in SHAPES
    }


CONTESTS = {
    **_on_each_board("solitaire"),
    ADVANCED: Contest(
        message("variation-advanced-solitaire"),
        reading=lambda tiles: message("contest-tiles", count=tiles),
    ),
    **_on_each_board("cooperative"),
    SPRINT: Contest(message("variation-sprint")),
}
