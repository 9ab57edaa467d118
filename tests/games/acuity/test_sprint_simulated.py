"""Whole sprints on real deals: of random commands while players come and go, and of bots."""

import json
import re
from collections import Counter
from random import Random

import pytest

from server.games.acuity.board import board_from_view, claims, is_match, match_view
from server.games.acuity.game import ACUITY
from server.games.acuity.settings import SHAPES
from tests.games.acuity.test_any_play import PLACES, happened, identity
from tests.games.acuity.test_recap_page import MACROS, added_up, last_frame, names
from tests.support.answers import right_matches
from tests.support.rules import GameHarness, attempt, come_and_go, play_as_bots
from tests.support.sprint import SprintHarness
from tests.web.browsers import words

PILE = 4
STRENGTHS = {"easy": "easy", "medium": "medium", "hard": "hard"}


def random_sprint(rng):
    players = [f"p{number}" for number in range(rng.choice([1, 2, 4, 6]))]
    helps = {one: rng.choice(PLACES) + rng.choice([[], [], ["early-look"]]) for one in players}
    settings = {"board": rng.choice(list(SHAPES)), "helps": helps, "pause_s": 1, "pile": PILE}
    return GameHarness(ACUITY, players, seed=rng.random(), variation="sprint", **settings)


def random_command(view, rng):
    number = view["tile_number"] if rng.random() < 0.9 else rng.randint(-1, PILE + 1)
    if rng.random() < 0.1:
        return {"type": "pass", "tile_number": number}
    anywhere = {"row": rng.randint(-2, 12), "column": rng.randint(-2, 12)}
    claim = match_view(rng.choice(claims(board_from_view(view["board"]))))
    right = right_matches(view)[:3] if view["tile"] else []
    return {"type": "show", "tile_number": number, **rng.choice([anywhere, claim, *right])}


def assert_no_view_tells_a_secret(sprint):
    flips, pile = happened(sprint, "flipped"), sprint.deal[0].pile
    is_early = flips and sprint.now < flips[-1][0] + flips[-1][1].early_look_ms
    for viewer in (*sprint.players, None):
        view = sprint.view(viewer)
        is_looking = view["phase"] == "looking"
        waits = is_looking and is_early and "early-look" not in sprint.settings.helps_of(viewer)
        known = [*pile[: len(flips) - bool(waits)], *(one["tile"] for one in view.pop("board"))]
        own = view.pop("find")
        text = json.dumps(view)
        assert set(map(identity, re.findall(r'"([RYGB]{4})"', text))) <= set(map(identity, known))
        assert own is None or own["player"] == viewer
        assert not (is_looking and '"row"' in text), "A place is named while others still look"


def assert_scores_follow_from_the_events(sprint):
    scores, here, found, tiles = Counter(), set(sprint.players), set(), iter(sprint.deal[0].pile)
    board = board_from_view(sprint.view()["board"])
    for _, event in sprint.events:
        if event.type == "flipped":
            tile, found = next(tiles), set()
        elif event.type == "presence-changed" and event.presence == "left":
            here.remove(event.player)
        elif event.type == "missed":
            assert not is_match(board, tile, event.claim)
        elif event.type == "found":
            assert is_match(board, tile, event.match)
            assert event.player in here - found
            found.add(event.player)
            scores[event.player] += len(here - found) + 1
    assert sprint.each("score") == [scores[player] for player in sprint.players]


@pytest.mark.parametrize("seed", range(12))
def test_whatever_is_sent_secrets_are_kept_scores_add_up_and_the_game_ends_by_itself(seed):
    rng = Random(f"sprint {seed}")
    sprint = random_sprint(rng)
    board = sprint.state.board
    for _ in range(60):
        player, chance = rng.choice([*sprint.players * 3, "watcher"]), rng.random()
        if chance < 0.1:
            come_and_go(sprint, rng)
        elif chance < 0.12 and sprint.phase == "looking":
            sprint.end_round()
        else:
            accepted = attempt(sprint, player, random_command(sprint.view(player), rng))
            assert not (accepted and player == "watcher")
        sprint.wait(rng.choice([0, 0, 0.1, 0.5, 1, 3]))
        assert_no_view_tells_a_secret(sprint)
        if sprint.result:
            break
    sprint.wait(60 + PILE * 36 + 1)
    assert (sprint.phase, sprint.state.board) == ("finished", board)
    assert_scores_follow_from_the_events(sprint)
    assert len(sprint.recap["tiles"]) == len(happened(sprint, "flipped"))


def recap(sprint, chosen=1):
    return str(MACROS.recap(sprint.recap, names(sprint), chosen))


def test_the_recap_of_a_few_tells_everything_and_adds_up_to_the_scores():
    sprint = SprintHarness()
    sprint.miss("cy")
    sprint.play_tile("ben", "ada", after_s=2)
    sprint.end_round()
    sprint.wait(4)
    sprint.find("cy")
    sprint.abandon()
    assert added_up(recap(sprint)) == {"ada": 2, "ben": 3, "cy": 3}
    assert words(recap(sprint)).endswith(
        "Ben in 2.0 s +3 Ada in 4.0 s +2 Woops! Cy picks a wrong place. Cy passes. "
        "Tile 1: found by 2 of 3 "
        "Never matched The host ends this tile. Tile 2: found by 0 of 3 "
        "Cy in 1.0 s +3 The game ends during this tile. Tile 3: found by 1 of 3"
    )


def test_the_recap_of_a_crowd_lists_everyone_for_the_chosen_tile_alone():
    crowd = [f"p{number}" for number in range(12)]
    sprint = SprintHarness(crowd)
    for _ in range(3):
        sprint.miss("p0")
        sprint.play_tile(*crowd[2:])
    sprint.abandon()
    assert recap(sprint, chosen=2).count('"scored"') == 1 + 10 + 1
    assert "Wrong matches: 1. Passes: 2. Tile 2: found by 10 of 12" in words(recap(sprint, 2))


def test_the_recap_and_replay_of_someone_alone_tell_their_time():
    sprint = SprintHarness(["ada"])
    sprint.play_tile()
    for _ in range(9):
        sprint.play_tile("ada", after_s=5)
    told = "The time is 1:15. Tiles matched: 9 of 10. A tile that was not matched counts"
    assert told in words(recap(sprint))
    assert told in last_frame(sprint)


def test_stronger_bots_score_more_and_none_is_taken_for_a_script():
    totals = Counter()
    for seed in range(3):
        sprint = GameHarness(ACUITY, STRENGTHS, seed=seed, variation="sprint")
        play_as_bots(sprint, STRENGTHS, seed=seed)
        assert sprint.too_fast == []
        totals.update({one.player: one.score for one in sprint.result.standings})
    assert totals["hard"] > totals["medium"] > totals["easy"] > 0


def test_bots_keep_to_their_helps():
    helps = {"easy": ["early-look"], "medium": ["turning-only"], "hard": ["natural-only"]}
    sprint = GameHarness(ACUITY, STRENGTHS, variation="sprint", helps=helps)
    play_as_bots(sprint, STRENGTHS)
    kinds = {(one.player, one.match.turn is not None) for _, one in happened(sprint, "found")}
    assert {one for one in kinds if one[0] != "easy"} == {("medium", True), ("hard", False)}
