"""A part of a view that is large and seldom changes, such as a board."""

from collections.abc import Callable
from typing import Any, NamedTuple


class Lazy(NamedTuple):
    """Stands for `draw(thing)`. Views are compared on every turn, and this compares at a glance."""

    draw: Callable[[Any], Any]
    thing: Any

    def value(self) -> Any:
        return self.draw(self.thing)
