"""A drill for each kind of match."""

from server.games.kit.drills import Drill
from server.i18n.message import message

DRILLS = (
    Drill(name="edge", skill="edge", title=message("drill-edge")),
    Drill(name="corner", skill="corner", title=message("drill-corner")),
    Drill(name="turn", skill="turn", title=message("drill-turn")),
)
