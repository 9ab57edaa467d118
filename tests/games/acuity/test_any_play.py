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
from tests.support.rules import GameHarness, attempt, come_and_go

ON_A_CHANGING_BOARD = [one for one in VARIATIONS if one != "sprint"]
"""The sprint has test_sprint_simulated.py."""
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
    return GameHarness(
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


def happened(harness, kind):
    return [(at, event) for at, event in harness.events if event.type == kind]


def assert_tiles_are_conserved(harness):
    view, (layout,) = harness.view(), harness.deal
    dealt = Counter(identity(tile) for row in layout.board for tile in row)
    laid = Counter(identity(event.tile) for _, event in happened(harness, "laid"))
    assert Counter(identity(one["tile"]) for one in view["board"]) == dealt + laid

    if harness.settings.variation == "race":
        hands = [len(harness.view(player)["hand"]) for player in harness.players]
        assert harness.state.begins_at or hands == harness.each("tiles_left")
        in_play = sum(harness.each("score")) + sum(harness.each("tiles_left"))
    else:
        face_up = view["phase"] in ("looking", "laying") if "aside" not in view else view["tile"]
        unplayed = view["pile"] + bool(face_up) + len(view.get("aside", ()))
        in_play = sum(harness.each("tiles")) + laid.total() + unplayed
    assert in_play == PILE


def may_know(harness, viewer):
    """The tiles of the pile that this viewer may have seen, going by the events alone."""
    pile, variation = harness.deal[0].pile, harness.settings.variation
    if not happened(harness, "play-began"):
        return []
    if variation in WITH_CALLS:
        flips, won = happened(harness, "flipped"), len(happened(harness, "tile-won"))
        is_early = flips and "early-look" in flips[-1][1].head_starts
        is_older = "early-look" not in harness.settings.helps.get(viewer, ())
        waits = is_early and is_older and harness.now < flips[-1][0] + 5000
        return pile[: won if waits else len(flips)]
    matched = {event.tile_number for _, event in happened(harness, "matched")}
    if variation == "race":
        owners = {viewer, *(event.player for _, event in happened(harness, "declared"))}
        size = PILE // len(harness.players)
        return [
            tile
            for index, tile in enumerate(pile)
            if index + 1 in matched or harness.players[index // size] in owners
        ]
    drawn = 0
    for _, event in harness.events:
        drawn += event.type in ("laid", "set-aside")
        drawn += event.type == "matched" and event.tile_number == drawn + 1
    return pile[: drawn + 1]


def assert_no_view_tells_a_secret(harness):
    # No two tiles are alike, so one that leaks is recognized in whatever field it hides.
    for viewer in (*harness.players, None):
        view = harness.view(viewer)
        known = [*may_know(harness, viewer), *(one["tile"] for one in view.pop("board"))]
        text = json.dumps(view)
        assert set(map(identity, re.findall(r'"([RYGB]{4})"', text))) <= set(map(identity, known))
        if view.get("snatch") and viewer != view["floor"]:
            assert '"turn"' not in text, "A place is named during a snatch"


def play_a_command(harness, rng):
    floor = harness.view().get("floor")
    player = rng.choice([*harness.players * 3, "watcher", *[floor] * (6 if floor else 0)])
    command = random_command(harness.view(player), rng)
    others = [viewer for viewer in (*harness.players, None) if viewer != player]
    before = list(map(harness.view, others)) if command["type"] == "point" else None
    accepted = attempt(harness, player, command)
    assert not (accepted and player == "watcher")
    assert before is None or before == list(map(harness.view, others))


def finishing_moves(harness, player):
    """What a player who misses nothing would try, best first."""
    view = harness.view(player)
    board, this_tile = board_from_view(view["board"]), {"tile_number": view.get("tile_number")}
    if harness.settings.variation in WITH_CALLS:
        yield {"type": "challenge", **this_tile}
        return
    for number, tile in playable(view).items():
        for match in allowed_matches(board, tile, harness.settings.helps_of(player))[:1]:
            yield {"type": "show", "tile_number": number, **match_view(match)}
    row, column = min(free_spots(board))
    yield {"type": "lay", **this_tile, "row": row, "column": column}
    yield {"type": "set_aside", **this_tile}
    yield {"type": "declare"}
    for tile in view.get("hand", ()):
        if not tile["held"]:
            yield {"type": "hold", "tile_number": tile["tile_number"]}


def play_to_the_end(harness):
    """With no help from the host, and without giving up."""
    for _ in range(3 * PILE):
        for player in sorted(harness.state.seats.remaining):
            harness.wait(11)
            if harness.result:
                return
            assert_no_view_tells_a_secret(harness)
            assert_tiles_are_conserved(harness)
            harness.connect(player)
            any(attempt(harness, player, move) for move in finishing_moves(harness, player))
        harness.wait(30 if harness.settings.variation in WITH_CALLS else 0)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("variation", ON_A_CHANGING_BOARD)
@pytest.mark.slow
def test_whatever_is_sent_tiles_are_conserved_secrets_are_kept_and_the_game_can_end(
    variation, seed
):
    rng = Random(f"{variation} {seed}")
    harness = random_table(variation, YOUNGER[seed % len(YOUNGER)], rng)
    for _ in range(120 if variation in (*WITH_CALLS, "race") else rng.randint(10, 60)):
        if rng.random() < 0.06:
            come_and_go(harness, rng)
        else:
            play_a_command(harness, rng)
        harness.wait(rng.choice([0, 0, 0, 0.1, 0.1, 0.5, 1, 5]))
        assert_no_view_tells_a_secret(harness)
        if harness.result:
            break
        assert_tiles_are_conserved(harness)
    play_to_the_end(harness)
    assert harness.phase == "finished"


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("variation", ON_A_CHANGING_BOARD)
def test_one_player_can_bring_any_game_to_its_end_while_the_rest_idle_or_are_away(variation, seed):
    rng = Random(f"alone {variation} {seed}")
    harness = random_table(variation, YOUNGER[seed % len(YOUNGER)], rng)
    for _ in range(rng.randint(0, 80)):
        if not harness.result:
            play_a_command(harness, rng)
            harness.wait(rng.choice([0, 0.1, 1]))
    active = harness.players[-1]
    for other in harness.players[:-1]:
        if not harness.result and rng.random() < 0.5:
            harness.drop(other)
    for _ in range(12 * PILE):
        if not harness.result:
            any(attempt(harness, active, move) for move in finishing_moves(harness, active))
            harness.wait(11)
    assert harness.phase == "finished"
