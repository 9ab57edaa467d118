"""The types of whole views, as they are sent, for every game in the catalog.

A view is the room's fields and its game's fields in one object, and so is each of its `players`.
No module may name both halves, so their types are joined here, in the way that their values are.
Nothing in live play uses these. They describe it: to OpenAPI, to the browser and to the tests.
"""

from collections.abc import Iterator
from functools import cache
from itertools import starmap
from types import GenericAlias
from typing import Any, Literal, NotRequired, get_args, get_type_hints

import typing_extensions

from server.games.catalog import GAMES
from server.games.kit.contract import AnyRules, Json, Settings
from server.games.kit.game import Game
from server.games.kit.views import ViewType
from server.rooms.sync.view_types import FinalFields, GameFields, LobbyFields, OwnFields, PlayerView


def fields_of(*typed_dicts: Any) -> Json:
    """Each field's type. Of two with the same name, the later counts."""
    hints = (get_type_hints(one, include_extras=True) for one in typed_dicts)
    return {name: hint for fields in hints for name, hint in fields.items()}


def typed_dict(name: str, fields: Json) -> Any:
    create: Any = typing_extensions.TypedDict  # Mypy can only follow fields that are spelled out.
    return create(name, fields)


LobbyView = typed_dict("LobbyView", fields_of(LobbyFields, OwnFields))
PausedView = typed_dict(
    "PausedView", fields_of(GameFields, OwnFields) | {"phase": Literal["paused"]}
)
_ALWAYS = fields_of(LobbyView).keys() & fields_of(PausedView).keys()
RoomView = typed_dict(
    "RoomView",
    {
        name: hint if name in _ALWAYS else NotRequired[hint]
        for name, hint in fields_of(LobbyFields, FinalFields, OwnFields).items()
    },
)
"""All that can be said of a view without knowing its phase or its game."""


def view_in_game(game: Game, rules: AnyRules) -> Any:
    return _joined(rules.view_type, game.settings_type)


@cache
def _joined(declared: ViewType[Any, Any], settings: type[Settings]) -> Any:
    fields = fields_of(FinalFields, OwnFields, declared.shared, declared.own)
    (in_game,) = get_args(fields["players"])
    player = typed_dict(f"{declared.name}Player", fields_of(PlayerView, in_game))
    joined = {"settings": settings, "players": GenericAlias(list, player)}
    return typed_dict(f"{declared.name}View", fields | joined)


def all_rules() -> Iterator[tuple[Game, AnyRules]]:
    for game in GAMES.values():
        for settings in game.settings_type.of_each_variation():
            yield game, game.rules(settings)


def all_views() -> list[Any]:
    """Every view is one of these."""
    return [LobbyView, PausedView, *dict.fromkeys(starmap(view_in_game, all_rules()))]
