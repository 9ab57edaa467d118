"""Closing games, and reading them back a page at a time."""

from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import select
from sqlalchemy.exc import IntegrityError

from server.games.results import Result, Standing
from server.storage.accounts import add_guest
from server.storage.history import games_of, leaderboard
from server.storage.journal import Opening, add_game
from server.storage.paging import PAGE_SIZE
from server.storage.results import Closing, close_game
from server.storage.rooms import add_room
from server.storage.tables import magazines
from tests.support.speed_painting import Race

NOW = datetime(2030, 1, 1, tzinfo=UTC)


def guests(db, count):
    return [add_guest(db, f"Guest {n}", NOW)[0] for n in range(count)]


def play(db, players, *, game="acuity", score=0, at=NOW, deal=None):
    """Stores a rated game that the players finished in this order."""
    code = add_room(db, game, {}, players[0].id, at)
    add_game(db, Opening(code, 1, game, {}, [], tuple(players), 0, None), at)
    standings = tuple(Standing(one.id, score, rank) for rank, one in enumerate(players, 1))
    closing = Closing(code, 1, players[0].id, deal, Result(standings), None, standings)
    close_game(db, closing, at)
    return closing


def test_a_history_is_paged_newest_first(db):
    ada, ben = guests(db, 2)
    for n in range(PAGE_SIZE + 1):
        play(db, [ada, ben], score=n, at=NOW + timedelta(minutes=n // 2))
    pages = [games_of(db, ada.id, number) for number in (1, 2, 3)]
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
    third, second, first = (past.placing for past in games_of(db, ada.id, 1).items)
    assert third.rating_before == first.rating_after
    assert second.rating_before == first.rating_before


def test_a_game_cannot_be_closed_twice(db):
    closing = play(db, guests(db, 2))
    with pytest.raises(IntegrityError):
        close_game(db, closing, NOW)


def test_a_magazine_is_shelved_when_its_race_ends(db):
    play(db, guests(db, 2), game="speed-painting", deal=Race().deal)
    assert len(db.scalars(select(magazines.c.puzzles)).one()) == 2
