"""Prints the JSON Schema of all that a room's socket carries, for scripts/wire-types."""

import json
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from server.games.kit.contract import Commands, Json
from server.rooms.model.commands import COMMANDS
from server.rooms.sync import frames, schema

_REVIVED = {
    "TimeLeft": {"tsType": 'import("./room/socket/timer.js").Timer'},
    "TimePassed": {"tsType": 'import("./room/socket/timer.js").Stopwatch'},
}
"""The browser turns these numbers into objects as it reads a frame."""


class _ForTypeScript(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        """Each title would become a type of its own."""
        return False

    def field_is_required(self, field: Any, total: bool) -> bool:
        """What the server sends has its defaults filled in."""
        is_sent = self.mode == "serialization" and field["type"] != "typed-dict-field"
        return is_sent or super().field_is_required(field, total)


def _command_union(commands: Commands[Any], definitions: Json) -> Json:
    """The members go unnamed, since two games may each have a GiveUp."""
    members = []
    for model in commands.by_type.values():
        member = model.model_json_schema(schema_generator=_ForTypeScript)
        definitions |= member.pop("$defs", {})
        del member["title"]
        members.append(member | {"required": ["type", *member.get("required", ())]})
    return {"anyOf": members}


def wire_schema() -> Json:
    named: list[Any] = [
        schema.RoomView,
        *schema.all_views(),
        frames.PongFrame,
        frames.CommandEnvelope,
        frames.ServerFrame,
    ]
    roots, document = TypeAdapter.json_schemas(
        [(one, "serialization", TypeAdapter(one)) for one in named], schema_generator=_ForTypeScript
    )
    definitions = document["$defs"] | _REVIVED
    definitions["ViewFrame"]["properties"]["view"] = roots[schema.RoomView, "serialization"]
    definitions["ServerFrame"] = roots[frames.ServerFrame, "serialization"]
    commands = {rules.view_type.name: rules.commands for _, rules in schema.all_rules()}
    for name, union in {"Room": COMMANDS, **commands}.items():
        definitions[f"{name}Command"] = _command_union(union, definitions)
    views = [roots[one, "serialization"] for one in schema.all_views()]
    definitions["ExactView"] = {"anyOf": views}
    # Only what the root leads to is generated.
    properties = {name: {"$ref": f"#/$defs/{name}"} for name in sorted(definitions)}
    return {"title": "Wire", "type": "object", "properties": properties, "$defs": definitions}


if __name__ == "__main__":
    # json-schema-to-typescript reads tuples only in the spelling of draft 7.
    print(json.dumps(wire_schema()).replace('"prefixItems":', '"items":'))
