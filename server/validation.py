"""Saying what is wrong with an input that pydantic has refused, in any language."""

import re
from collections.abc import Mapping
from typing import Any

from server.i18n.message import Text, joined, message


class InvalidError(ValueError):
    """What a validator raises, so that `describe` can say why in any language."""

    def __init__(self, message: Text) -> None:
        super().__init__(message)
        self.message = message


def describe(error: Mapping[str, Any]) -> Text:
    """One of pydantic's validation errors as a sentence that names the field."""
    context = error.get("ctx", {})
    if isinstance(context.get("error"), InvalidError):
        why: Text = context["error"].message
        return why
    name = next((part[:40] for part in reversed(error["loc"]) if isinstance(part, str)), None)
    if error["type"] == "json_invalid":
        return message("invalid-json")
    if error["type"] == "extra_forbidden":
        return message("invalid-extra", name=repr(name))
    field = message("invalid-whole") if name is None else message("invalid-field", name=name)
    return (
        _wrong_kind(error, field)
        or _unmet_condition(error["type"], context, field)
        or message("invalid-other", field=field, english=_in_english(error, name))
    )


def _wrong_kind(error: Mapping[str, Any], field: Text) -> Text | None:
    # Where it has read JSON itself, pydantic uses JSON's words for errors of several types.
    in_json = {
        "Input should be an object": message("invalid-object", field=field),
        "Input should be a valid array": message("invalid-array", field=field),
    }
    by_type = {
        "missing": message("invalid-missing", field=field),
        "bool_type": message("invalid-boolean", field=field),
        "bool_parsing": message("invalid-boolean-text", field=field),
        "int_type": message("invalid-integer", field=field),
        "int_parsing": message("invalid-integer-text", field=field),
        "int_parsing_size": message("invalid-integer-size", field=field),
        "int_from_float": message("invalid-fraction", field=field),
        "float_type": message("invalid-number", field=field),
        "finite_number": message("invalid-infinite", field=field),
        "string_type": message("invalid-string", field=field),
        "string_unicode": message("invalid-unicode", field=field),
        "list_type": message("invalid-list", field=field),
        "dict_type": message("invalid-dictionary", field=field),
        "model_attributes_type": message("invalid-fields", field=field),
    }
    return in_json.get(error["msg"]) or by_type.get(error["type"])


def _unmet_condition(kind: str, context: Mapping[str, Any], field: Text) -> Text | None:
    match kind, context:
        case "model_type", {"class_name": model}:
            return message("invalid-model", field=field, model=model)
        case "literal_error", {"expected": expected}:
            choices = joined(re.split(", | or ", expected), "or")
            return message("invalid-choice", field=field, choices=choices)
        case "greater_than", {"gt": int() | float() as limit}:
            return message("invalid-above", field=field, limit=limit)
        case "greater_than_equal", {"ge": int() | float() as limit}:
            return message("invalid-at-least", field=field, limit=limit)
        case "less_than", {"lt": int() | float() as limit}:
            return message("invalid-below", field=field, limit=limit)
        case "less_than_equal", {"le": int() | float() as limit}:
            return message("invalid-at-most", field=field, limit=limit)
        case "string_pattern_mismatch", {"pattern": pattern}:
            return message("invalid-pattern", field=field, pattern=pattern)
        case "string_too_long", {"max_length": limit}:
            return message("invalid-long-string", field=field, limit=limit)
        case "too_short", {"field_type": of, "min_length": limit, "actual_length": int(length)}:
            return message("invalid-too-few", field=field, kind=of, limit=limit, length=length)
        case "too_long", {"field_type": of, "max_length": limit, "actual_length": int(length)}:
            return message("invalid-too-many", field=field, kind=of, limit=limit, length=length)
        case "too_long", {"field_type": "Dictionary", "max_length": limit}:
            return message("invalid-too-many-keys", field=field, limit=limit)
        case _:
            return None


def _in_english(error: Mapping[str, Any], name: str | None) -> str:
    """For an error that has no message of its own, such as one in the command line's settings."""
    if error["type"] == "value_error":
        return str(error["ctx"]["error"])
    field, problem = name or "This", error["msg"]
    if problem.startswith("Input "):
        return f"{field} {problem.removeprefix('Input ')}."
    return f"{field}: {problem}."
