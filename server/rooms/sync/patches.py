"""Views as text: whole, or as a JSON Patch (RFC 6902) from the view before."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import compress, count
from operator import ne
from typing import Any

import orjson

from server.games.kit.contract import Json
from server.games.kit.lazy import Each, Lazy
from server.games.kit.timing import Ms, Stopwatch, Timer
from server.i18n.catalog import DEFAULT_LANGUAGE, language
from server.i18n.message import Joined, Message
from server.rooms.sync.frames import PatchOperation

_MOST_ITEMS_PATCHED = 8
"""Beyond this, a list itself is the shorter message."""


class Encoder:
    """Encodes a frame once for all its readers, or once for each language if it has a message."""

    __slots__ = ("_encoded", "_frame", "_language", "_now")

    def __init__(self, frame: Mapping[str, object], now: Ms) -> None:
        self._frame = frame
        self._now = now
        self._encoded: dict[str | None, bytes] = {}
        self._language: str | None = None

    def encode(self, code: str) -> bytes:
        if encoded := self._encoded.get(None) or self._encoded.get(code):
            return encoded
        spell_out = partial(self._spell_out, code)
        encoded = orjson.dumps(self._frame, spell_out, orjson.OPT_PASSTHROUGH_DATACLASS)
        self._encoded[self._language] = encoded
        return encoded

    def _spell_out(self, code: str, value: object) -> object:
        if isinstance(value, Lazy):
            return value.value()
        if isinstance(value, (Timer, Stopwatch)):
            return value.reading(self._now)
        if isinstance(value, (Message, Joined)):
            self._language = code
            return language(code).text(value)
        raise TypeError(f"{type(value).__name__} does not belong in a view")


def encode(frame: Mapping[str, object], now: Ms = 0, code: str = DEFAULT_LANGUAGE) -> bytes:
    return Encoder(frame, now).encode(code)


def as_sent(view: Mapping[str, object], now: Ms = 0, code: str = DEFAULT_LANGUAGE) -> Json:
    """In plain values, as a client has it who reads the language with that code."""
    plain: Json = orjson.loads(encode(view, now, code))
    return plain


def patch(old: Mapping[str, object], new: Mapping[str, object]) -> list[PatchOperation]:
    """Between views with the same fields. Only `replace`: what changes shape is replaced whole."""
    changes: list[PatchOperation] = []
    _compare(old, new, "", changes)
    return changes


def _compare(old: Any, new: Any, path: str, changes: list[PatchOperation]) -> None:
    kind = type(new) if type(new) is type(old) else None
    if kind is Lazy and old.draw is new.draw:
        _compare_drawn(new.draw, old.thing, new.thing, path, changes)
    elif kind is Lazy:
        if (before := old.value()) != (after := new.value()):
            _compare(before, after, path, changes)
    elif kind is dict and old.keys() == new.keys():
        # Most fields are unchanged, and this passes over them without a loop in Python.
        for key in compress(new, map(ne, map(old.get, new), new.values())):
            _compare(old[key], new[key], f"{path}/{key}", changes)
    elif kind is list and (indexes := _few_changes(old, new)) is not None:
        for index in indexes:
            _compare(old[index], new[index], f"{path}/{index}", changes)
    else:
        changes.append({"op": "replace", "path": path, "value": new})


def _compare_drawn(
    draw: Callable[[Any], object], old: Any, new: Any, path: str, changes: list[PatchOperation]
) -> None:
    if type(draw) is Each and (indexes := _few_changes(old, new)) is not None:
        for index in indexes:
            _compare_drawn(draw.draw, old[index], new[index], f"{path}/{index}", changes)
    elif (before := draw(old)) != (after := draw(new)):
        _compare(before, after, path, changes)


def _few_changes(old: Sequence[Any], new: Sequence[Any]) -> list[int] | None:
    indexes = list(compress(count(), map(ne, old, new)))
    return indexes if len(old) == len(new) and len(indexes) <= _MOST_ITEMS_PATCHED else None
