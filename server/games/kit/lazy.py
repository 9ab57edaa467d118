"""A part of a view that is large and seldom changes, such as a board."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from operator import itemgetter
from typing import Any, Generic, Self, TypeVar, get_args

from pydantic import GetCoreSchemaHandler

ValueT_co = TypeVar("ValueT_co", covariant=True)


class Lazy(tuple[Callable[[Any], ValueT_co], Any], Generic[ValueT_co]):
    """Stands for `draw(thing)`. Views are compared after every move, and a tuple compares fastest.

    It is not a NamedTuple, because pydantic would describe one by its fields.
    """

    __slots__ = ()

    def __new__(cls, draw: Callable[[Any], ValueT_co], thing: Any) -> Self:
        return tuple.__new__(cls, (draw, thing))

    draw = property(itemgetter(0))
    thing = property(itemgetter(1))

    def value(self) -> ValueT_co:
        draw, thing = self
        return draw(thing)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> Any:
        """In a view's schema it is what it is sent as."""
        return handler.generate_schema(get_args(source)[0])


@dataclass(frozen=True, slots=True)
class Each(Generic[ValueT_co]):
    """Draws a list item by item. As a `Lazy`'s, it is asked only for those that have changed."""

    draw: Callable[[Any], ValueT_co]

    def __call__(self, things: Iterable[Any]) -> list[ValueT_co]:
        return list(map(self.draw, things))
