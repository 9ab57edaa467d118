"""A drill for each technique of the solver. The harder it is, the fewer its questions."""

from functools import partial

from server.games.acrylogic.drills.questions import SquareQuestion, make_questions
from server.games.acrylogic.solving.techniques.deduction import Technique
from server.games.kit.drills import Drill
from server.i18n.message import message


def _drill(
    name: str,
    technique: Technique,
    *,
    small: int,
    large: int,
    most_steps: int,
    is_rare: bool = False,
) -> Drill:
    """So many 3×3 and 4×4 grids, of which the simplest is the example."""
    return Drill(
        name=name,
        skill=technique,
        title=message(f"drill-{name}"),
        idea=message(f"drills-idea-{name}"),
        question_type=SquareQuestion,
        make=partial(make_questions, technique, (3,) * small + (4,) * large, most_steps),
        is_slow_to_make=is_rare,
    )


DRILLS = (
    _drill("known-neighbor", "known neighbor", small=4, large=5, most_steps=1),
    _drill("lone-mark", "lone mark", small=4, large=5, most_steps=2),
    _drill("used-pairs", "used pairs", small=5, large=3, most_steps=1),
    _drill("narrowing", "narrowing", small=3, large=3, most_steps=3, is_rare=True),
    _drill("last-place", "last place", small=4, large=2, most_steps=2),
    _drill("counting", "counting", small=4, large=2, most_steps=2),
    _drill("shared-pairs", "shared pairs", small=4, large=0, most_steps=4, is_rare=True),
    _drill("shared-places", "shared places", small=0, large=4, most_steps=3, is_rare=True),
    _drill("what-if", "what-if", small=4, large=0, most_steps=5, is_rare=True),
)
