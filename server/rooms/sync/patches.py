"""Views as text: whole, or as a JSON Patch (RFC 6902) from the view before."""

from collections.abc import Mapping
from itertools import compress, count
from operator import ne
from typing import Any

import orjson

from server.games.kit.contract import Json
from server.games.kit.lazy import Lazy
from server.games.kit.timing import Ms, Stopwatch, Timer
from server.rooms.sync.frames import PatchOperation

_MOST_ITEMS_PATCHED = 8
"""Beyond this, a list itself is the shorter message."""


def encode(message: Mapping[str, object], now: Ms = 0) -> bytes:
    def spell_out(value: object) -> object:
        if isinstance(value, Lazy):
            return value.value()
        if isinstance(value, Timer | Stopwatch):
            return value.reading(now)
        raise TypeError(f"{type(value).__name__} does not belong in a view")

    return orjson.dumps(message, spell_out, orjson.OPT_PASSTHROUGH_DATACLASS)


def as_sent(view: Mapping[str, object], now: Ms = 0) -> Json:
    """In plain values, as a client has it."""
    plain: Json = orjson.loads(encode(view, now))
    return plain


def patch(old: Mapping[str, object], new: Mapping[str, object]) -> list[PatchOperation]:
    """Between views with the same fields. Only `replace`: what changes shape is replaced whole."""
    changes: list[PatchOperation] = []
    _compare(old, new, "", changes)
    return changes


def _compare(old: Any, new: Any, path: str, changes: list[PatchOperation]) -> None:
    kind = type(new) if type(new) is type(old) else None
    if kind is Lazy:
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


def _few_changes(old: list[Any], new: list[Any]) -> list[int] | None:
    indexes = list(compress(count(), map(ne, old, new)))
    return indexes if len(old) == len(new) and len(indexes) <= _MOST_ITEMS_PATCHED else None
