"""Holds what is really sent to the declared types: no field is missing, extra or of another type.

The browser's types and the API's schema come from the same declarations, so they are held too.
"""

from functools import cache

import orjson
from pydantic import TypeAdapter

from server.games.catalog import GAMES
from server.games.kit.contract import Json
from server.rooms.sync import schema
from server.rooms.sync.frames import ServerFrame

_adapter = cache(TypeAdapter)


def check_frame(frame):
    _check(ServerFrame, frame)


def check_view(view):
    if view["phase"] in ("lobby", "night-over"):
        _check(schema.LobbyView, view)
    elif view["phase"] == "paused":
        _check(schema.PausedView, view)
    elif game := GAMES.get(view["game"]):
        _check(schema.view_in_game(game, game.rules(game.load_settings(view["settings"]))), view)
    else:  # Only the server's own process has registered this game.
        _check(schema.RoomView, view, extra="ignore")


def check_rules_view(rules, view):
    """A game's own fields, with the settings and without the room's."""
    _check(_without_room(rules.view_type), view)


@cache
def _without_room(declared):
    fields = schema.fields_of(declared.shared, declared.own) | {"settings": Json}
    return schema.typed_dict(f"{declared.name}Fields", fields)


def _check(declared, value, extra="forbid"):
    _adapter(declared).validate_json(orjson.dumps(value), strict=True, extra=extra)
