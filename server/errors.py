"""Saying no. A Refusal is the caller's mistake; any other exception is ours."""

from collections.abc import Mapping
from typing import Any

from server.i18n.message import Text


class Refusal(Exception):
    """Nothing changed. `reason` is a short code for programs, `message` a sentence for people."""

    def __init__(self, reason: str, message: Text) -> None:
        super().__init__(reason, message)
        self.reason = reason
        self.message = message


class Foul(Refusal):
    """The one refusal that changes something: its event is stored before it is answered."""

    def __init__(self, reason: str, message: Text, event: object) -> None:
        super().__init__(reason, message)
        self.event = event


def describe(error: Mapping[str, Any]) -> str:
    """One of pydantic's validation errors as a sentence that names the field."""
    if error["type"] == "value_error":
        return str(error["ctx"]["error"])
    fields = [part for part in error["loc"] if isinstance(part, str)]
    field = fields[-1][:40] if fields else "This"
    if error["type"] == "extra_forbidden":
        return f"There is no field called {field!r}."
    if error["type"] == "missing":
        return f"{field} is missing."
    problem: str = error["msg"]
    if problem.startswith("Input "):
        return f"{field} {problem.removeprefix('Input ')}."
    return f"{field}: {problem}."
