"""Ranks as they are stored and read back: on ladders, after games, and after an upgrade."""

import pytest
from alembic import command
from sqlalchemy import column, create_engine, insert, select, table

from server import resources
from server.storage import tables
from server.storage.engine.migrate import alembic_config
from server.storage.engine.paging import PAGE_SIZE
from server.storage.history import rank_changes
from server.storage.history.careers import careers_of
from server.storage.history.corrections import ban_player, void_game
from server.storage.history.leaderboards import leaderboard
from server.storage.history.rank_changes import find_rank_change
from server.storage.history.rebuild import Rebuilt, rebuild
from server.storage.people.accounts import delete_player
from server.storage.people.merges import merge_players
from tests.support.random_past import Past


def ranks(db, game="acuity"):
    return {one.player.id: one.rank for one in leaderboard(db, game, 1).items if not one.lack}


def four_friends(db):
    """They are ranked by the last of these games."""
    past = Past(db, seed=0, people=4)
    return past, [past.race(past.people) for _ in range(5)]


def test_the_provisional_follow_the_ranked_and_share_no_rank_with_them(db):
    people = Past(db, seed=0, people=PAGE_SIZE + 3).people
    shown = [(True, 1500)] * PAGE_SIZE + [(False, 1900), (False, 1500), (False, 1500)]
    rows = [
        {"game": "acuity", "period": "all", "player_id": one.id, "mu": 25 + (rating - 1500) / 40}
        | {"sigma": 1, "games": 1, "wins": 1, "peak": 1, "is_ranked": is_ranked}
        for one, (is_ranked, rating) in zip(people, shown, strict=True)
    ]
    db.execute(insert(tables.ratings), rows)
    first, second = ([one.rank for one in leaderboard(db, "acuity", n).items] for n in (1, 2))
    assert (set(first), second) == ({1}, [51, 52, 52])


def test_a_games_rank_change_stays_what_the_ladder_showed_before_and_after_it(db):
    past, seen = Past(db, seed=3, people=6), {}
    for _ in range(30):
        players = past.rng.sample(past.people, past.rng.randint(2, 5))
        game = past.rng.choice(["acuity", "acuity", "speed-painting"])
        before, game_id, after = ranks(db, game), past.race(players, game=game), ranks(db, game)
        seen |= {(game_id, one.id): (before.get(one.id), after.get(one.id)) for one in players}
    assert {key: find_rank_change(db, *key)[1:3] for key in seen} == seen
    assert any(before and before != after for before, after in seen.values())
    for player, rank in ranks(db).items():
        assert {one.game: one.rank for one in careers_of(db, player)}["acuity"] == rank


def test_only_the_points_are_told_of_a_game_long_ago(db, monkeypatch):
    past, games = four_friends(db)
    past.race(past.people)
    monkeypatch.setattr(rank_changes, "MOST_RESULTS_SINCE", 7)
    assert find_rank_change(db, games[-1], past.people[1].id)[1:] == (None, None, None)


@pytest.mark.parametrize("correction", ["void", "ban", "merge"])
def test_a_rank_goes_with_the_game_or_the_opponent_that_earned_it(db, correction):
    past, games = four_friends(db)
    ada, _, cy, dee = (one.id for one in past.people)
    if correction == "void":
        void_game(db, games[0], voided=True)
    elif correction == "ban":
        ban_player(db, dee, banned=True)
    else:
        merge_players(db, dee, cy)
    rebuild(db)
    assert ranks(db) == {}
    assert find_rank_change(db, games[-1], ada).lack


def test_an_opponent_who_deletes_themselves_takes_nobodys_rank_away(db):
    past, games = four_friends(db)
    ada, ben, cy, dee = (one.id for one in past.people)
    delete_player(db, ada, past.now)
    assert ranks(db) == {ben: 1, cy: 2, dee: 3}
    assert (find_rank_change(db, games[-1], ada), rebuild(db)) == (None, Rebuilt(0, 0))


def test_an_upgrade_ranks_everyone_as_playing_did(db):
    past = Past(db, seed=1, people=7)
    past.play(50)
    delete_player(db, past.people.pop().id, past.now)
    merge_players(db, past.people.pop().id, past.people[0].id)
    past.play(30)
    stored = select(tables.ratings).order_by(*tables.ratings.primary_key)
    played = db.execute(stored).all()

    engine = create_engine("sqlite://")
    with engine.begin() as old:
        config = alembic_config(old, resources.MIGRATIONS)
        command.upgrade(config, "0010")
        for one in (tables.players, tables.games, tables.results, tables.ratings):
            columns = old.exec_driver_sql(f"SELECT * FROM {one.name}").keys()
            rows = db.execute(select(*one.c[tuple(columns)])).mappings()
            as_it_was = table(one.name, *(column(name, one.c[name].type) for name in columns))
            old.execute(insert(as_it_was), [dict(row) for row in rows])
        command.upgrade(config, "0011")
        assert set(old.execute(stored)) == set(played)
    engine.dispose()
    assert {row.is_ranked for row in played} == {True, False}
