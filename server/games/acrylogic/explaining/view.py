"""Steps as a reader is sent them."""

from collections.abc import Iterable

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from server.games.acrylogic.explaining import steps
from server.games.acrylogic.grid import Border, Square
from server.games.acrylogic.solving.techniques.deduction import Technique
from server.i18n.message import TextInView

_STORED = TypeAdapter(steps.Step)


class Step(TypedDict):
    """One step of a hint or of a walk-through."""

    technique: Technique
    squares: tuple[Square, ...]
    because: tuple[Square, ...]
    borders: tuple[Border, ...]
    sentence: TextInView
    settles: tuple[steps.Settled, ...]
    options: tuple[steps.Options, ...]


def steps_view(stored: Iterable[steps.Step]) -> list[Step]:
    """Each sentence stays a message, to be worded when its reader is known."""
    return [
        _STORED.dump_python(step, mode="json", exclude={"sentence"}) | {"sentence": step.sentence}
        for step in stored
    ]
