"""Views as text: whole, or as a JSON Patch (RFC 6902) from the view before."""

from collections.abc import Iterator
from typing import Any

import orjson

from server.games.contract import Json
from server.games.timing import Ms, Stopwatch, Timer


def encode(message: Json, now: Ms = 0) -> str:
    def read_clock(value: object) -> Ms:
        if isinstance(value, Timer | Stopwatch):
            return value.reading(now)
        raise TypeError(f"{type(value).__name__} does not belong in a view")

    return orjson.dumps(message, read_clock, orjson.OPT_PASSTHROUGH_DATACLASS).decode()


def patch(old: Any, new: Any, path: str = "") -> Iterator[Json]:
    """Only `replace`: whatever changes its shape is replaced whole."""
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        for key, value in new.items():
            if value != old[key]:
                yield from patch(old[key], value, f"{path}/{key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        changed = [index for index, value in enumerate(new) if value != old[index]]
        if len(changed) > 8:  # By now the list itself is the shorter message.
            yield {"op": "replace", "path": path, "value": new}
            return
        for index in changed:
            yield from patch(old[index], new[index], f"{path}/{index}")
    else:
        yield {"op": "replace", "path": path, "value": new}
