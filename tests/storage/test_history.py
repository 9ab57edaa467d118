"""Closing games, and reading them back a page at a time."""

from datetime import UTC, datetime, timedelta
from functools import partial

import pytest
from sqlalchemy import insert, select
from sqlalchemy.exc import IntegrityError

from server.games.kit.results import RecordAttempt, Result, Standing
from server.magazines.library import Library
from server.storage.engine.paging import PAGE_SIZE
from server.storage.history.careers import careers_of
from server.storage.history.leaderboards import leaderboard
from server.storage.history.nights import night_in_room
from server.storage.history.past_games import games_of
from server.storage.history.records import record_board
from server.storage.history.results import Closing, close_game
from server.storage.history.scope import Scope
from server.storage.live.journal import GameSetup, add_game
from server.storage.live.rooms import add_room
from server.storage.people.accounts import add_guest
from server.storage.tables import magazines, ratings
from tests.support.speed_painting import SpeedHarness

NOW = datetime(2030, 1, 1, tzinfo=UTC)


def guests(db, count):
    return [add_guest(db, f"Guest {n}", NOW)[0] for n in range(count)]


def play(db, players, *, game="acuity", score=0, at=NOW, keep_deal=None, attempt=None):
    """Stores a rated game that the players finished in this order."""
    code = add_room(db, game, {}, players[0].id, at)
    add_game(db, GameSetup(code, 1, game, {}, [], tuple(players), 0, None), at)
    standings = tuple(Standing(one.id, score, rank) for rank, one in enumerate(players, 1))
    closing = Closing(
        code, 1, players[0].id, keep_deal, Result(standings, attempt), None, standings
    )
    close_game(db, closing, at)
    return closing


def test_a_history_is_paged_newest_first(db):
    ada, ben = guests(db, 2)
    for n in range(PAGE_SIZE + 1):
        play(db, [ada, ben], score=n, at=NOW + timedelta(minutes=n // 2))
    pages = [games_of(db, Scope(None), ada.id, number) for number in (1, 2, 3)]
    scores = [past.placing.score for page in pages for past in page.items]
    assert scores == list(range(PAGE_SIZE, -1, -1))
    assert [page.has_more for page in pages] == [True, False, False]
    assert pages[1].items[0].opponents[0].id == ben.id


@pytest.mark.parametrize(("count", "has_more"), [(PAGE_SIZE, False), (PAGE_SIZE + 1, True)])
def test_a_leaderboard_is_paged_best_first(db, count, has_more):
    players = guests(db, count)
    play(db, players)
    first, second = leaderboard(db, "acuity", 1), leaderboard(db, "acuity", 2)
    assert [one.player.id for one in (*first.items, *second.items)] == [one.id for one in players]
    assert (len(first.items), first.has_more) == (PAGE_SIZE, has_more)


def test_a_rating_carries_on_from_game_to_game_on_its_own_ladder(db):
    ada, ben = guests(db, 2)
    for game in ("acuity", "speed-painting", "acuity"):
        play(db, [ada, ben], game=game)
    third, second, first = (past.placing for past in games_of(db, Scope(None), ada.id, 1).items)
    assert third.rating_before == first.rating_after
    assert second.rating_before == first.rating_before


def test_a_game_cannot_be_closed_twice(db):
    closing = play(db, guests(db, 2))
    with pytest.raises(IntegrityError):
        close_game(db, closing, NOW)


def test_a_magazine_is_stored_when_its_race_ends(db):
    keep_deal = partial(Library(None).keep_deal, deal=SpeedHarness().deal)
    play(db, guests(db, 2), game="speed-painting", keep_deal=keep_deal)
    assert len(db.scalars(select(magazines.c.puzzles)).one()) == 2


def test_ratings_that_look_equal_share_a_rank_across_pages(db):
    shown = [1600, 1590.4, 1589.6, *range(1580, 1535, -1), 1520.6, 1520.4, 1520, 1519.6, 1519.4]
    rows = [
        {"game": "acuity", "period": "all", "player_id": one.id, "mu": 25 + (rating - 1500) / 40}
        | {"sigma": 1, "games": 1, "wins": 1, "peak": 1}
        for one, rating in zip(guests(db, len(shown)), shown, strict=True)
    ]
    db.execute(insert(ratings), rows)
    first, second = ([one.rank for one in leaderboard(db, "acuity", n).items] for n in (1, 2))
    assert (first[:4], first[-2:], second) == ([1, 2, 2, 4], [49, 50], [50, 50, 53])


def test_records_that_look_equal_share_a_rank_across_pages(db):
    times = [1000, 1999, *range(2000, 49_000, 1000), 60_000, 60_500, 61_000]
    for player, time in zip(guests(db, len(times)), times, strict=True):
        play(db, [player], attempt=RecordAttempt("timed", time))
    first, second = ([rank for rank, _ in record_board(db, "timed", n, 1000).items] for n in (1, 2))
    assert (first[:3], first[-1], second) == ([1, 1, 3], 50, [50, 52])


def test_a_game_with_one_standing_counts_for_no_career_or_night(db):
    (ada,) = guests(db, 1)
    code = play(db, [ada]).room_code
    assert (careers_of(db, ada.id), night_in_room(db, code).standings) == ([], ())
    assert len(games_of(db, Scope(None), ada.id, 1).items) == 1
