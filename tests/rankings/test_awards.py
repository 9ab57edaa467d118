"""Awards over random nights, against figures that are worked out here in the plainest way."""

from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime
from fractions import Fraction
from itertools import groupby, product
from math import floor
from random import Random

import pytest

from server.games.catalog import GAMES
from server.games.kit.results import ranks
from server.i18n.catalog import language, language_codes
from server.i18n.message import joined, message
from server.names import DELETED_NAME
from server.rankings.awards import spread
from server.rankings.feats import RESULT_FEATS, TAKING_PART
from server.storage.history.nights import Night
from server.storage.history.tallies import NightGame, Tally
from server.storage.people.players import Player

GAME_FEATS = {feat.name: feat for game in GAMES.values() for feat in game.feats}
FEATS = GAME_FEATS | {feat.name: feat for feat in (*RESULT_FEATS, TAKING_PART)}


def night_of(games, players):
    tally = Tally()
    for game in games:
        tally.add(game)
    return Night(
        "night", datetime(2030, 1, 1, tzinfo=UTC), tally, {it.id: it for it in players}, {}
    )


def random_night(rng, size):
    players = [Player(f"p{n}", "Sam", "easy" if rng.random() < 0.1 else None) for n in range(size)]
    games = []
    for number in range(rng.randint(1, 6)):
        seated = rng.sample(players, rng.randint(max(2, size - 2), size))
        name, is_team = rng.choice(["acuity", "speed-painting"]), rng.random() < 0.2
        rank = ranks({it.id: 0 if is_team else rng.randrange(size + 1) for it in seated})
        feats = {
            one: {it.name: rng.randint(1, 9) for it in GAMES[name].feats if rng.random() < 0.4}
            for one in rank
        }
        uncounted = {it.id for it in seated if it.bot or rng.random() < 0.02}
        unrated = "no-rivals" if is_team else None
        games.append(NightGame(number, name, {}, unrated, rank, {}, uncounted, feats))
    return games, players


def points_in(game, player):
    own, others = game.ranks[player], [it for one, it in game.ranks.items() if one != player]
    return Fraction(sum(100 * (it > own) + 50 * (it == own) for it in others), len(others))


def place_after(contests, player):
    totals = Counter()
    for game in contests:
        totals.update({one: points_in(game, one) for one in game.ranks})
    return 1 + sum(it > totals[player] for it in totals.values()) if player in totals else 0


def true_figure(games, kind, player):
    """None if they have no such feat."""
    theirs = [game for game in games if player in game.ranks]
    if kind in GAME_FEATS:
        figures = [it.feats[player][kind] for it in theirs if kind in it.feats[player]]
        combine = {"total": sum, "most": max, "least": min}[FEATS[kind].keeps]
        return combine(figures) if figures else None
    if kind in ("games", "team-games"):
        return sum(kind == "games" or game.unrated == "no-rivals" for game in theirs)
    contests = [game for game in games if not game.unrated]
    if not (played := [game for game in theirs if not game.unrated]):
        return None
    points, rank = [points_in(it, player) for it in played], [it.ranks[player] for it in played]
    if kind == "comeback":
        places = [place_after(contests[: n + 1], player) for n in range(len(contests))]
        return max(places) - places[-1]
    won = (game.ranks.get(player) == 1 for game in contests)
    return {
        "streak": max(sum(run) for _, run in groupby(won)),
        "improvement": round(points[-1] - points[0]),
        "wins": rank.count(1),
        "steadiness": floor(min(points)),
        "podiums": sum(it <= 3 for it in rank),
        "rivals-beaten": max(sum(it > g.ranks[player] for it in g.ranks.values()) for g in played),
    }[kind]


@pytest.mark.parametrize(("size", "nights"), [(2, 60), (3, 60), (6, 30), (30, 2)])
def test_every_person_gets_one_award_and_it_is_true(size, nights):
    superlatives = 0
    for seed in range(nights):
        games, players = random_night(Random(seed), size)
        awards = night_of(games, players).awards
        seated = {one for game in games for one in game.ranks}
        people = seated.difference(*(game.uncounted for game in games))
        assert sorted(it.player for it in awards) == sorted(people), seed
        for award in awards:
            feat, figure = FEATS[award.kind], true_figure(games, award.kind, award.player)
            assert figure >= max(1, feat.minimum), (seed, award)
            detail = feat.detail(figure)
            if award.title != feat.title:
                superlatives += 1
                everyones = [true_figure(games, award.kind, one) for one in seated]
                best = min if feat.keeps == "least" else max
                assert award.title == feat.best_title
                assert figure == best(it for it in everyones if it is not None), (seed, award)
                if others := everyones.count(figure) - 1:
                    detail = joined([detail, message("award-shared", n=others)], "space")
            assert award.detail == detail, (seed, award)
    assert superlatives >= nights


def test_in_a_crowd_the_awards_are_many_and_nobody_is_left_with_a_mere_thank_you():
    for seed in range(20):
        games, players = random_night(Random(seed), 30)
        kinds = Counter(award.kind for award in night_of(games, players).awards)
        assert len(kinds) >= 9, seed
        assert max(kinds.values()) <= 6, seed
        assert "games" not in kinds, seed


def test_no_other_way_of_giving_them_out_is_more_even_or_gives_better_kinds():
    def merit(given):
        counts = Counter(given)
        return [counts[kind] > turn for turn in range(len(people)) for kind in "abcd"]

    for seed in range(200):
        rng = Random(seed)
        people = [f"p{n}" for n in range(rng.randint(1, 6))]
        candidates = {kind: [one for one in people if rng.random() < 0.45] for kind in "abcd"}
        choices = {one: [kind for kind in "abcd" if one in candidates[kind]] for one in people}
        choices = {one: kinds for one, kinds in choices.items() if kinds}
        given = spread(candidates, people)
        assert given.keys() == choices.keys(), seed
        assert all(kind in choices[one] for one, kind in given.items()), seed
        assert merit(given.values()) == max(map(merit, product(*choices.values()))), seed


def test_one_game_from_before_feats_were_kept_leaves_only_what_results_support():
    games, players = random_night(Random(1), 6)
    assert {award.kind for award in night_of(games, players).awards} & GAME_FEATS.keys()
    mixed = night_of([replace(games[0], feats={}), *games], players).awards
    assert mixed
    assert not {award.kind for award in mixed} & GAME_FEATS.keys()


def test_a_deleted_players_award_goes_and_nobody_elses_changes():
    games, players = random_night(Random(2), 6)
    gone, *kept = night_of(games, players).awards
    players = [replace(it, name=DELETED_NAME) if it.id == gone.player else it for it in players]
    assert list(night_of(games, players).awards) == kept


def test_there_is_none_for_someone_who_was_removed_or_who_played_alone():
    players = [Player("ada", "Ada"), Player("ben", "Ben")]
    game = NightGame(1, "acuity", {}, None, {"ada": 1, "ben": 2}, {"ben": "removed"})
    assert [award.player for award in night_of([game], players).awards] == ["ada"]
    assert night_of([NightGame(1, "acuity", {}, "no-rivals", {"ada": 1})], players).awards == ()


def test_stored_feats_keep_their_names_and_their_ways_of_adding_up():
    kept = {
        "total": "flawless-grids first-announcements right-squares rounds-seen-through "
        "solved-together team-matches matches turns corners challenges",
        "most": "from-behind flawless-run bluff tile-run no-woops",
        "least": "fastest-grid close-announcement quickest-call close-call",
    }
    for keeps, names in kept.items():
        assert {GAME_FEATS[name].keeps for name in names.split()} == {keeps}
    assert len(FEATS) == len(GAME_FEATS) + len(RESULT_FEATS) + 1


@pytest.mark.parametrize("code", language_codes())
def test_each_title_is_its_own_and_each_detail_tells_its_figure(code):
    say = language(code).text
    titles = [say(it) for feat in FEATS.values() for it in (feat.title, feat.best_title) if it]
    assert len(set(titles)) == len(titles)
    assert all("7" in say(feat.detail(7)) for feat in FEATS.values())
