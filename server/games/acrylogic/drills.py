"""A drill for each technique of the solver."""

from server.games.kit.drills import Drill
from server.i18n.message import message

DRILLS = (
    Drill(name="known-neighbor", skill="known neighbor", title=message("drill-known-neighbor")),
    Drill(name="lone-mark", skill="lone mark", title=message("drill-lone-mark")),
    Drill(name="used-pairs", skill="used pairs", title=message("drill-used-pairs")),
    Drill(name="narrowing", skill="narrowing", title=message("drill-narrowing")),
    Drill(name="last-place", skill="last place", title=message("drill-last-place")),
    Drill(name="counting", skill="counting", title=message("drill-counting")),
    Drill(name="shared-pairs", skill="shared pairs", title=message("drill-shared-pairs")),
    Drill(name="shared-places", skill="shared places", title=message("drill-shared-places")),
    Drill(name="what-if", skill="what-if", title=message("drill-what-if")),
)
