"""Something to say, before it is known who will read it.

A message names an entry of the Fluent files in locales/, and holds the values that go into it. It
is plain data, so it can be stored in an event, sent to another server, or put in a view that people
read in different languages.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import GetPydanticSchema

Joiner = Literal["and", "or", "space"]


@dataclass(frozen=True, slots=True)
class Message:
    key: str
    values: Mapping[str, "Value"] = field(default_factory=dict, hash=False)


@dataclass(frozen=True, slots=True)
class Joined:
    """A list in a sentence, such as "red, blue or white", or sentences with spaces between."""

    items: tuple["Value", ...]
    joiner: Joiner


Value = bool | int | float | str | Message | Joined

Text = str | Message | Joined
"""What can be shown to a reader. A string is the same in every language, as a name is."""

TextInView = Annotated[Text, GetPydanticSchema(lambda _, handler: handler(str))]
"""Each viewer is sent it as a string, in their own language."""


def message(key: str, /, **values: Value) -> Message:
    """Spell the key out in the call, where the tests of the Fluent files look for it."""
    return Message(key, values)


def joined(items: Iterable[Value], joiner: Joiner = "and") -> Joined:
    return Joined(tuple(items), joiner)
