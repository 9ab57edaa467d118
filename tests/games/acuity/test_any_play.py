"""Random commands, legal or not, through every variation and help, while players come and go."""

import json
import re
from collections import Counter
from random import Random

import pytest

from server.games.acuity.advanced_solitaire import free_spots
from server.games.acuity.board import board_from_view, claims, match_view
from server.games.acuity.game import ACUITY, VARIATIONS
from server.games.acuity.helps import allowed_matches
from server.games.acuity.settings import SHAPES, SOLITAIRES, WITH_CALLS
from server.games.acuity.tiles import orientations
from tests.support.answers import right_matches
from tests.support.rules import Table, attempt, come_and_go

PILE = 12
SEEDS = range(4)
YOUNGER = [["snatch"], ["early-look", "snatch"], ["early-look"], []]
PLACES = [[], [], ["no-outside-edge"], ["natural-only"], ["no-outside-edge", "turning-only"]]

KINDS = {
    "standard": {"flip": 3, "call": 5, "point": 1, "show": 8, "challenge": 1},
    "race": {"show": 5, "hold": 2, "declare": 3},
    "solitaire": {"show": 2, "set_aside": 1},
    "advanced-solitaire": {"show": 2, "lay": 3},
}
KINDS |= {"points": KINDS["standard"], "cooperative": KINDS["solitaire"]}


def random_table(variation, younger, rng, rounds=1):
    players = ("ada",) if variation in SOLITAIRES else ("ada", "ben", "cy", "di")
    helps = {player: rng.choice(PLACES) + rng.choice([[], ["count-to-ten"]]) for player in players}
    helps["di"] = younger
    settings = {"variation": variation, "board": rng.choice(list(SHAPES)), "helps": helps}
    return Table(
        ACUITY, players, seed=rng.random(), pile=PILE, rounds=rounds, countdown_s=1, **settings
    )


def playable(view):
    """The tiles that this viewer might show a match for, by number."""
    declared = view.get("declaration")
    tiles = declared["tiles"] if declared else [*view.get("hand", ()), *view.get("aside", ())]
    face_up = [view] if view.get("tile") else []
    return {one["tile_number"]: one["tile"] for one in (*face_up, *tiles)}


def random_command(view, rng):
    kinds = KINDS[view["settings"]["variation"]]
    (kind,) = rng.choices(list(kinds), list(kinds.values()))
    if kind == "declare":
        return {"type": kind}
    tiles, board = playable(view), board_from_view(view["board"])
    number = rng.choice([*tiles] or [view.get("tile_number") or 1])
    if rng.random() < 0.1:
        number = rng.randint(-1, PILE + 1)
    command = {"type": kind, "tile_number": number}
    anywhere = {"row": rng.randint(-2, 12), "column": rng.randint(-2, 12)}
    if kind == "show":
        right = right_matches(view, tiles[number])[:3] if number in tiles else []
        return command | rng.choice([anywhere, match_view(rng.choice(claims(board))), *right])
    if kind == "lay":
        row, column = rng.choice(sorted(free_spots(board)))
        return command | rng.choice([anywhere, {"row": row, "column": column}])
    return command | (anywhere if kind == "point" else {})


def identity(tile):
    return min(orientations(tile))


def happened(table, kind):
    return [(at, event) for at, event in table.events if event.type == kind]


def assert_tiles_are_conserved(table):
    view, (layout,) = table.view(), table.deal
    dealt = Counter(identity(tile) for row in layout.board for tile in row)
    laid = Counter(identity(event.tile) for _, event in happened(table, "laid"))
    assert Counter(identity(one["tile"]) for one in view["board"]) == dealt + laid

    if table.settings.variation == "race":
        hands = [len(table.view(player)["hand"]) for player in table.players]
        assert table.state.begins_at or hands == table.each("tiles_left")
        in_play = sum(table.each("score")) + sum(table.each("tiles_left"))
    else:
        face_up = view["phase"] in ("looking", "laying") if "aside" not in view else view["tile"]
        unplayed = view["pile"] + bool(face_up) + len(view.get("aside", ()))
        in_play = sum(table.each("tiles")) + laid.total() + unplayed
    assert in_play == PILE


def may_know(table, viewer):
    """The tiles of the pile that this viewer may have seen, going by the events alone."""
    pile, variation = table.deal[0].pile, table.settings.variation
    if not happened(table, "play-began"):
        return []
    if variation in WITH_CALLS:
        flips, won = happened(table, "flipped"), len(happened(table, "tile-won"))
        is_early = flips and "early-look" in flips[-1][1].head_starts
        is_older = "early-look" not in table.settings.helps.get(viewer, ())
        waits = is_early and is_older and table.now < flips[-1][0] + 5000
        return pile[: won if waits else len(flips)]
    matched = {event.tile_number for _, event in happened(table, "matched")}
    if variation == "race":
        owners = {viewer, *(event.player for _, event in happened(table, "declared"))}
        size = PILE // len(table.players)
        return [
            tile
            for index, tile in enumerate(pile)
            if index + 1 in matched or table.players[index // size] in owners
        ]
    drawn = 0
    for _, event in table.events:
        drawn += event.type in ("laid", "set-aside")
        drawn += event.type == "matched" and event.tile_number == drawn + 1
    return pile[: drawn + 1]


def assert_no_view_tells_a_secret(table):
    # No two tiles are alike, so one that leaks is recognized in whatever field it hides.
    for viewer in (*table.players, None):
        view = table.view(viewer)
        known = [*may_know(table, viewer), *(one["tile"] for one in view.pop("board"))]
        text = json.dumps(view)
        assert set(map(identity, re.findall(r'"([RYGB]{4})"', text))) <= set(map(identity, known))
        if view.get("snatch") and viewer != view["floor"]:
            assert '"turn"' not in text, "A place is named during a snatch"


def play_a_command(table, rng):
    floor = table.view().get("floor")
    player = rng.choice([*table.players * 3, "watcher", *[floor] * (6 if floor else 0)])
    command = random_command(table.view(player), rng)
    others = [viewer for viewer in (*table.players, None) if viewer != player]
    before = list(map(table.view, others)) if command["type"] == "point" else None
    accepted = attempt(table, player, command)
    assert not (accepted and player == "watcher")
    assert before is None or before == list(map(table.view, others))


def finishing_moves(table, player):
    """What a player who misses nothing would try, best first."""
    view = table.view(player)
    board, this_tile = board_from_view(view["board"]), {"tile_number": view.get("tile_number")}
    if table.settings.variation in WITH_CALLS:
        yield {"type": "challenge", **this_tile}
        return
    for number, tile in playable(view).items():
        for match in allowed_matches(board, tile, table.settings.helps_of(player))[:1]:
            yield {"type": "show", "tile_number": number, **match_view(match)}
    row, column = min(free_spots(board))
    yield {"type": "lay", **this_tile, "row": row, "column": column}
    yield {"type": "set_aside", **this_tile}
    yield {"type": "declare"}
    for tile in view.get("hand", ()):
        if not tile["held"]:
            yield {"type": "hold", "tile_number": tile["tile_number"]}


def play_to_the_end(table):
    """With no help from the host, and without giving up."""
    for _ in range(3 * PILE):
        for player in sorted(table.state.seats.remaining):
            table.wait(11)
            if table.result:
                return
            assert_no_view_tells_a_secret(table)
            assert_tiles_are_conserved(table)
            table.connect(player)
            any(attempt(table, player, move) for move in finishing_moves(table, player))
        table.wait(30 if table.settings.variation in WITH_CALLS else 0)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("variation", VARIATIONS)
def test_whatever_is_sent_tiles_are_conserved_secrets_are_kept_and_the_game_can_end(
    variation, seed
):
    rng = Random(f"{variation} {seed}")
    table = random_table(variation, YOUNGER[seed % len(YOUNGER)], rng)
    for _ in range(120 if variation in (*WITH_CALLS, "race") else rng.randint(10, 60)):
        if rng.random() < 0.06:
            come_and_go(table, rng)
        else:
            play_a_command(table, rng)
        table.wait(rng.choice([0, 0, 0, 0.1, 0.1, 0.5, 1, 5]))
        assert_no_view_tells_a_secret(table)
        if table.result:
            break
        assert_tiles_are_conserved(table)
    play_to_the_end(table)
    assert table.phase == "finished"


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("variation", VARIATIONS)
def test_one_player_can_bring_any_game_to_its_end_while_the_rest_idle_or_are_away(variation, seed):
    rng = Random(f"alone {variation} {seed}")
    table = random_table(variation, YOUNGER[seed % len(YOUNGER)], rng)
    for _ in range(rng.randint(0, 80)):
        if not table.result:
            play_a_command(table, rng)
            table.wait(rng.choice([0, 0.1, 1]))
    active = table.players[-1]
    for other in table.players[:-1]:
        if not table.result and rng.random() < 0.5:
            table.drop(other)
    for _ in range(12 * PILE):
        if not table.result:
            any(attempt(table, active, move) for move in finishing_moves(table, active))
            table.wait(11)
    assert table.phase == "finished"
