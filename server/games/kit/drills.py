"""A drill: a few quick questions that all turn on one skill of a game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Protocol

from server.i18n.message import Text


class Question(Protocol):
    """The macros `ask` and `explain` in the template drills/games/NAME.html draw it.

    Only `explain` may show the answer. Questions are stored for as long as a try is under way.
    """

    @property
    def choices(self) -> Sequence[str]: ...

    @property
    def answer(self) -> str:
        """The one right choice."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Drill:
    name: str
    """It is stored and is in addresses, so it is for good. No two games may share one."""
    skill: str
    """What it exercises, as its game's own code calls that."""
    title: Text
    idea: Text
    """One sentence that teaches it."""
    question_type: type[Question]
    make: Callable[[Random], Sequence[Question]]
    """A worked example and then the questions, in bounded time. It may raise a `Refusal`."""
    is_slow_to_make: bool = False
    """Whether that can take more than about a tenth of a second."""
