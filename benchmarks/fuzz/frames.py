"""Things to send on a room's socket: legal moves, plausible commands, mutated ones and junk."""

import json
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from random import Random
from typing import Any, get_args

from benchmarks.faults.moves import Views, next_move
from benchmarks.serving import Json
from server.games.acrylogic.paints import colors
from server.games.acuity.helps import Help
from server.games.acuity.settings import SHAPES, Variation
from server.games.catalog import GAMES

MODES = (*get_args(Variation), "standard", "speed-painting", "speed-painting", "relax-painting")

ODD_VALUES: tuple[Any, ...] = (
    *(None, True, False, 0, -1, 1, 2, 5, 12, 70, 2**31, 2**63, -(2**63), 2**64 - 1, 10**400),
    *(0.5, 1.0, -0.0, 1e-9, 1e308, float("nan"), float("inf")),
    *("", " ", "1", "\0", "\ud800", "a/b~", "%s{0}", "<b>", "🎨", "x" * 65, "x" * 5000),
    *([], [None], [[]], [0, 0], {}, {"": None}, {"type": "start"}, {"a/b": []}),
)
JUNK: tuple[str | bytes, ...] = (
    *("", " ", "null", "7", '"start"', "[]", "{}", "{", '{"id":"a","id":7}', "\ufeff{}", "\0"),
    *("[" * 30_000, "[" * 30_000 + "]" * 30_000, b"", b"\xff\xfe", b'{"id":"a","type":"start"}'),
    *(
        f'{{"id":"deep","type":"configure","settings":{{"helps":{"[" * depth + "]" * depth}}}}}'
        for depth in (100, 300, 1000, 5000)
    ),
)

# Commands that end things are rare, or no game would get far.
_ROOM_COMMANDS = {
    "start": 10,
    "configure": 10,
    "add_bot": 4,
    "open_lobby": 6,
    "line_up": 4,
    "set_door": 2,
    "hand_over": 3,
    "ask_to_host": 3,
    "stay_host": 2,
    "cheer": 2,
    "say": 6,
    "still_here": 1,
    "set_readiness": 1,
    "set_audience": 0.5,
    "practice": 1,
    "cancel_start": 1,
    "set_seat": 3,
    "set_younger": 2,
    "set_options": 2,
    "admit": 2,
    "rename": 1,
    "mute": 1,
    "add_time": 2,
    "pause": 2,
    "resume": 6,
    "end_round": 1.5,
    "abandon": 1,
    "remove": 0.7,
    "leave": 0.5,
    "end_night": 0.3,
}
_SWITCHES = "chat", "cheers", "approve_arrivals", "hide_code", "generated_names"
_SQUARE, _PLACE = ("round", "row", "column"), ("tile_number", "row", "column")
_PAINTING = {
    "paint": (*_SQUARE, "number", "color"),
    "pencil": (*_SQUARE, "numbers", "colors"),
    "look": _SQUARE,
    **dict.fromkeys(("announce", "ready", "next", "check", "hint", "wipe", "give_up"), ("round",)),
    "finish": (),
}
_ACUITY = {
    **dict.fromkeys(("flip", "call", "challenge", "pass", "set_aside"), ("tile_number",)),
    "point": _PLACE,
    "show": (*_PLACE, "turn"),
    "lay": (*_PLACE, "quarter_turns"),
    "hold": ("tile_number", "held"),
    "declare": (),
    "give_up": (),
}


def planned_game(players: list[str], rng: Random) -> Json:
    """Mostly valid, and with clocks so short that they run out in the middle of things."""

    def clocks(*names: str) -> Json:
        return {name: rng.choice((1e-4, 0.02, 0.1, 0.5, 600)) for name in names}

    mode = rng.choice(MODES)
    settings: Json = {"countdown_s": rng.choice((0, 0, 0.05)), "fair_calls": rng.random() < 0.7}
    if mode == "speed-painting":
        settings |= rng.choice(
            ({"grids": "3x3:2"}, {"grids": "4x4"}, {"magazine": "first-strokes"})
        )
        settings |= {"penalty": rng.choice(("per-error", "per-grid", "forfeit"))}
        # A head start's clock cannot be shortened, so it is rare, or few would get to paint.
        aid = rng.choices((None, "starter-squares", "head-start"), (5, 4, 1))[0]
        settings |= {"helps": {rng.choice(players): [aid]} if aid else {}}
        settings |= clocks("round_limit_s")
        settings |= rng.choice(({}, clocks("closing_s", "review_s")))
        settings |= {"time_trial": rng.random() < 0.1}
    elif mode not in GAMES:
        helps = {one: rng.sample(get_args(Help), rng.randrange(3)) for one in players}
        settings |= {"variation": mode, "board": rng.choice(list(SHAPES))}
        settings |= {"pile": rng.choice((None, 2, 4, 9)), "youngest": rng.choice((None, *players))}
        settings |= {"rounds": rng.randint(1, 2) if mode in ("standard", "points") else 1}
        settings |= {"helps": rng.choice(({}, helps))}
        settings |= clocks("challenge_s", "point_s", "show_s", "pause_s", "snatch_s")
        settings |= clocks("early_look_s", "count_to_ten_s", "tile_s")
    return {"game": mode if mode in GAMES else "acuity", "settings": settings}


def legal_move(views: Views, rng: Random) -> tuple[str, Json] | None:
    """Whose it is, and the command."""
    player, view = rng.choice(list(views.items()))
    if view["phase"] == "looking" and 0 < len(view.get("hand", ())) <= view.get("most_held", 0):
        # Chance alone would hardly ever lead to a declaration.
        loose = [tile["tile_number"] for tile in view["hand"] if not tile["held"]]
        return player, {"type": "hold", "tile_number": loose[0]} if loose else {"type": "declare"}
    # It is made for calm games, and these are anything but.
    with suppress(LookupError, TypeError, StopIteration):
        move = next_move(views, rng)
        return (move.player, move.command) if move.player in views else None
    return None


def room_command(view: Json, rng: Random) -> Json:
    players = [one["id"] for one in view["players"]] or [view["host"] or "nobody"]
    others = [*view["spectators"], *view.get("hosting", {}).get("applicants", ())]
    anyone = {"player": rng.choice([*players, *(one["id"] for one in others)])}
    [kind] = rng.choices(list(_ROOM_COMMANDS), list(_ROOM_COMMANDS.values()))
    fields: dict[str, Json] = {
        "configure": planned_game(players, rng),
        "add_bot": {"strength": rng.choice(("easy", "medium", "hard"))},
        "line_up": {"games": [planned_game(players, rng) for _ in range(rng.randrange(3))]},
        "set_door": {"locked": rng.random() < 0.3, "listed": rng.random() < 0.5},
        **dict.fromkeys(("hand_over", "remove", "admit"), anyone),
        "cheer": {"emoji": "🎉"},
        "say": {
            "text": rng.choice(("Well played", "<b>", "a\nb", "\u202e", "🎨" * 200, "x" * 201))
        },
        "set_readiness": {"game": view["game"], "readiness": rng.choice(("learning", "ready"))},
        "set_audience": {"audience": rng.choice(("public", "players"))},
        "set_seat": {"playing": rng.random() < 0.6},
        "set_younger": anyone | {"younger": rng.random() < 0.3},
        "set_options": {rng.choice(_SWITCHES): rng.random() < 0.5},
        "rename": anyone | {"name": rng.choice(("Ada", "Brave Otter"))},
        "mute": anyone | {"muted": rng.random() < 0.5},
    }
    return {"type": kind, **fields.get(kind, {})}


def game_command(view: Json, rng: Random) -> Json:
    """Well formed and about the tile or round in play, but with no regard for the rules."""
    commands, size = (_ACUITY, 12) if view["game"] == "acuity" else (_PAINTING, 4)
    declared = (view.get("declaration") or {}).get("tiles", [])
    tiles = [view, *view.get("hand", ()), *view.get("aside", ()), *declared]
    row, column = rng.randrange(-1, size), rng.randrange(-1, size)
    turn = {"row": row // 2, "column": column // 2, "direction": "clockwise"}
    values = {
        "round": view.get("round", 1) + (rng.random() < 0.1),
        "tile_number": rng.choice(tiles).get("tile_number") or 1,
        "row": row,
        "column": column,
        "number": rng.choice((None, *range(5))),
        "color": rng.choice((None, *colors(5))),
        "numbers": rng.sample(range(1, 4), rng.randrange(3)),
        "colors": rng.sample(colors(4), rng.randrange(3)),
        "turn": rng.choice((None, turn)),
        "quarter_turns": rng.randrange(4),
        "held": rng.random() < 0.8,
    }
    kind = rng.choice(list(commands))
    command = {"type": kind, **{name: values[name] for name in commands[kind]}}
    if kind in ("call", "challenge", "announce", "show") and rng.random() < 0.5:
        command["reaction_ms"] = rng.randrange(3000)
    if kind in ("call", "challenge") and rng.random() < 0.5:
        command["press"] = {"device": "tablet", "at_ms": rng.randrange(2000)}
    return command


def mutated(value: Any, rng: Random) -> Any:
    """With one part, at any depth, replaced, dropped or added."""
    if not (isinstance(value, dict | list) and value) or rng.random() < 0.05:
        return deepcopy(rng.choice(ODD_VALUES))
    changed, chance = deepcopy(value), rng.random()
    key: Any = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if chance < 0.1:
        del changed[key]
    elif chance < 0.2 and isinstance(changed, dict):
        changed[rng.choice(("", "\0", "a/b", "game_number", "player"))] = rng.choice(ODD_VALUES)
    else:
        changed[key] = mutated(changed[key], rng)
    return changed


def as_frame(command: Json, rng: Random) -> str | bytes:
    makers: dict[Callable[[], str | bytes], int] = {
        lambda: json.dumps(command): 70,
        lambda: json.dumps(mutated(command, rng)): 25,
        lambda: json.dumps(command)[: rng.randrange(40)]: 2,
        lambda: rng.choice(JUNK): 3,
    }
    return rng.choices(list(makers), list(makers.values()))[0]()
