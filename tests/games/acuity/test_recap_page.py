"""What a finished game's page says of it: rows that add up to the scores, and how it ended."""

import re
from collections import Counter
from random import Random

import pytest

from server.games.acuity.game import ACUITY
from server.games.acuity.settings import WITH_CALLS
from server.storage.people.players import Player
from server.web.pages.templating import templates_for
from tests.games.acuity.test_any_play import (
    ON_A_CHANGING_BOARD,
    happened,
    play_a_command,
    random_table,
)
from tests.support.acuity import (
    TILE,
    TURNING,
    TURNING_TILE,
    UNMATCHABLE,
    WRONG,
    OpenBoardHarness,
    StandardHarness,
)
from tests.support.rules import PLAYERS, GameHarness, come_and_go, play_as_bots
from tests.web.browsers import words

TEMPLATES = templates_for("", "/static")
MACROS = TEMPLATES.get_template("games/acuity.html").module


def names(harness):
    return {player: Player(player, player.title()) for player in harness.players}


def recap(harness):
    return str(MACROS.recap(harness.recap, names(harness), 0))


def last_frame(harness):
    own = {player: harness.view(player) for player in harness.players}
    return words(str(MACROS.frame(harness.view(), own, names(harness))))


def assert_recap_and_replay_say(harness, *sentences):
    for sentence in sentences:
        assert sentence in words(recap(harness))
        assert sentence in last_frame(harness)


def added_up(markup):
    """The figures of the rows, by the name that leads each."""
    sums = Counter()
    for name, figure in re.findall(r'(?s)"scored">.*?<bdi[^>]*>(\w+).*?"figure">(.*?)<', markup):
        sums[name.lower()] += int(figure.replace("−", "-"))
    return sums


def played_at_random(variation, seed):
    rng = Random(f"recap {variation} {seed}")
    rounds = rng.randint(1, 3) if variation in WITH_CALLS else 1
    harness = random_table(variation, rng.choice([[], ["snatch"]]), rng, rounds=rounds)
    for _ in range(rng.randint(20, 600 if variation in (*WITH_CALLS, "race") else 60)):
        chance = rng.random()
        if chance < 0.01:
            come_and_go(harness, rng)
        elif chance < 0.015 and variation in WITH_CALLS:
            harness.end_round()
        else:
            play_a_command(harness, rng)
        harness.wait(rng.choice([0, 0, 0.1, 0.5, 1, 3]))
        if harness.result:
            return harness
    harness.abandon()
    return harness


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("variation", ON_A_CHANGING_BOARD)
def test_however_a_game_goes_its_rows_add_up_to_its_scores_and_tell_every_woops(variation, seed):
    harness = played_at_random(variation, seed)
    page = recap(harness)
    scores = Counter({standing.player: standing.score for standing in harness.result.standings})
    assert (
        added_up(page)
        == scores
        == Counter(dict(zip(harness.players, harness.each("score"), strict=True)))
    )
    slips = [event for kind in ("woops", "missed") for _, event in happened(harness, kind)]
    assert Counter(re.findall(r"Woops! (\w+)", words(page))) == Counter(
        event.player.title() for event in slips
    )
    added_s = sum(map(int, re.findall(r"which adds (\d+) s", page)))
    assert 1000 * added_s == harness.view().get("added_ms", 0)
    if variation in WITH_CALLS:
        assert sum(map(Counter, harness.recap["scores"]), Counter()) == scores
        assert len(harness.recap["tiles"]) == len(happened(harness, "flipped"))


def test_rows_tell_a_tiles_worth_its_woops_a_penalty_and_where_each_round_ends():
    hunt = StandardHarness(tiles=[TILE, TURNING_TILE], rounds=2, variation="points")
    hunt.win("ada")
    hunt.do("ada", "challenge")
    hunt.miss("cy")
    hunt.claim("ben", TURNING)
    hunt.flip()
    hunt.do("ben", "call")
    hunt.wait(3)
    hunt.end_round()
    assert re.sub(
        r"(At row [^.]*\. )?(\d+ missed|No other match|No match) ", "", words(recap(hunt))
    ).endswith(
        "Ada in 1.0 s, with no turn +2 "
        "Woops! Cy picks a wrong place. Ben in 0.0 s +1 "
        "Ada loses the Challenge, and a tile −2 Ben takes that tile +2 "
        "End of round 1. Ben 3. "
        "Woops! Ben runs out of time. Never matched The host ends round 2."
    )


def declared(players):
    race = OpenBoardHarness("race", players, [TILE] * 2 * len(players))
    race.show("ada", 1)
    race.do("ada", "hold", tile_number=2)
    race.do("ada", "declare")
    return race


def test_a_beaten_declaration_is_told_with_who_beat_it_and_scores_for_nobody():
    race = declared(("ada", "ben"))
    race.show("ben", 2)
    assert_recap_and_replay_say(
        race, "Only one racer was left.", "Ben matched a declared tile, so Ada ranks last."
    )
    assert "Ben matches this declared tile, which puts Ada out." in words(recap(race))
    assert added_up(recap(race)) == {"ada": 1}


@pytest.mark.parametrize(
    ("finish", "sentence"),
    [
        (lambda race: race.match("ben", [3, 4]), "Ben was the first to match a whole hand."),
        (lambda race: race.wait(180), "Nobody matched a tile for three minutes"),
        (OpenBoardHarness.end_round, "The host ended the game."),
    ],
)
def test_a_race_says_why_it_ended(finish, sentence):
    race = OpenBoardHarness("race", PLAYERS, [TILE] * 6)
    finish(race)
    assert_recap_and_replay_say(race, sentence)


def test_a_race_says_whose_declaration_stood():
    race = declared(PLAYERS)
    race.wait(30)
    assert_recap_and_replay_say(race, "Ada declared. Nobody matched a declared tile in time.")


def test_a_solitaire_tells_its_time_and_what_wrong_matches_added():
    game = OpenBoardHarness("solitaire", ["ada"], [TILE, UNMATCHABLE])
    game.show("ada", 1, WRONG)
    game.show("ada", 1, WRONG)
    game.match("ada", [1], each_s=63)
    assert_recap_and_replay_say(
        game,
        "No match was left with 1 tile to go, so that counts as cleared.",
        "The time is 1:23. That is 1:03 of play, and 0:20 for 2 wrong matches.",
    )


def test_an_advanced_solitaire_that_is_given_up_explains_its_score():
    game = OpenBoardHarness("advanced-solitaire", ["ada"], [TILE] * 3)
    game.do("ada", "lay", tile_number=1, row=2, column=0)
    game.do("ada", "lay", tile_number=2, row=2, column=1)
    game.do("ada", "give_up")
    assert_recap_and_replay_say(game, "The score is 7: 6 tiles on the board, and 1 left unplayed.")


def test_a_long_game_lists_one_round_at_a_time():
    harness = GameHarness(ACUITY, rounds=5, pile=30)
    play_as_bots(harness, dict.fromkeys(PLAYERS, "hard"))
    page = str(MACROS.recap(harness.recap, names(harness), 45))
    links = [int(number) for number in re.findall(r"\?tile=(\d+)", page)]
    assert links == [1, *range(31, 61), 61, 91, 121]
    assert "Show the tiles of round 5" in page
