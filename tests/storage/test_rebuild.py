"""All that is derived from results equals what a rebuild works out, whatever has happened."""

import pytest
from sqlalchemy import delete, func, insert, select, update

from server.games.kit.results import RecordAttempt
from server.storage import tables
from server.storage.history.careers import careers_of, rivals_of
from server.storage.history.corrections import void_game
from server.storage.history.past_games import games_of
from server.storage.history.rebuild import (
    PlanSpoiledError,
    Rebuilt,
    finish_rebuild,
    is_rebuild_due,
    next_batch,
    note_correction,
    plan_rebuild,
    rebuild,
    store_batch,
)
from server.storage.history.records import record_board
from server.storage.history.scope import Scope
from server.storage.people.accounts import delete_player
from server.storage.people.merges import merge_players
from tests.support.random_past import Past


@pytest.mark.parametrize("seed", range(4))
def test_a_rebuild_changes_nothing_after_games_deletions_and_merges(db, seed):
    past = Past(db, seed)
    for _ in range(2):
        past.play(12)
        delete_player(db, past.people.pop().id, past.now)
    past.play(6)
    before = past.stored()
    assert (rebuild(db), past.stored()) == (Rebuilt(0, 0), before)
    for _ in range(2):
        past.start([past.people[0], *past.people[-2:]])
        merge_players(db, past.people.pop().id, past.people[-1].id)
        while past.under_way:
            past.finish()
    delete_player(db, past.people.pop().id, past.now)
    before = past.stored()
    assert (rebuild(db), past.stored()) == (Rebuilt(0, 0), before)


def test_a_rebuild_puts_right_every_period_peak_result_career_and_rivalry(db):
    past = Past(db, 1)
    past.play(30)
    right = past.stored()
    rated = tables.results.c.rating_after.is_not(None)
    db.execute(update(tables.results).where(rated).values(rating_before=1, rating_after=2))
    db.execute(update(tables.ratings).values(mu=1, peak=9000, wins=0))
    db.execute(delete(tables.ratings).where(tables.ratings.c.period == "2029"))
    db.execute(insert(tables.ratings).values({**right[1][0]._mapping, "period": "1999"}))
    db.execute(update(tables.careers).values(games=1, wins=1))
    db.execute(delete(tables.rivalries))
    rebuild(db)
    assert past.stored() == right


def test_a_rebuild_keeps_the_stored_weights_unless_there_has_been_a_correction(db):
    past = Past(db, 1)
    past.play(10)
    right, weight = past.stored(), tables.results.c.weight
    db.execute(update(tables.results).where(weight.is_not(None)).values(weight=0))
    rebuild(db)
    assert set(db.scalars(select(tables.results.c.rating_after))) - {None} == {1500}
    note_correction(db, needs_rebuild=True)
    rebuild(db)
    assert past.stored() == right


@pytest.mark.parametrize("seed", range(3))
def test_what_happens_between_the_batches_of_a_rebuild_is_taken_in(db, seed):
    past = Past(db, seed)
    past.play(15)
    db.execute(update(tables.ratings).values(mu=1))
    db.execute(update(tables.results).values(rating_before=1))
    db.execute(delete(tables.rivalries))
    plan, batches = plan_rebuild(db), 0
    while batch := next_batch(db, plan, rows=10):
        batches += 1
        assert len(batch.totals) + len(batch.results) <= 10
        if batches < 12:
            past.play(1)
        if batches in (3, 9):
            delete_player(db, past.people.pop().id, past.now)
        store_batch(db, plan, batch)
    assert batches > 12
    assert rebuild(db) == Rebuilt(0, 0)


def test_a_batch_leaves_alone_what_a_game_has_changed_since_it_was_made(db):
    past = Past(db, 2, people=4)
    past.play(8)
    db.execute(update(tables.ratings).values(mu=1))
    slow = plan_rebuild(db)
    batch = next_batch(db, slow)
    rebuild(db)
    past.start(past.people)
    while past.under_way:
        past.finish()
    store_batch(db, slow, batch)
    assert rebuild(db) == Rebuilt(0, 0)


def test_a_plan_from_before_a_void_and_its_undoing_stores_nothing(db):
    past = Past(db, 3)
    past.play(10)
    void_game(db, past.ended[0].id, voided=True)
    plan = plan_rebuild(db)
    void_game(db, past.ended[0].id, voided=False)
    with pytest.raises(PlanSpoiledError):
        store_batch(db, plan, next_batch(db, plan))


def test_a_plan_from_before_a_merge_stores_nothing(db):
    past = Past(db, 3)
    past.play(10)
    db.execute(update(tables.ratings).values(mu=1))
    plan = plan_rebuild(db)
    batch = next_batch(db, plan)
    merge_players(db, past.people[0].id, past.people[1].id, short_history=0)
    before = past.stored()
    with pytest.raises(PlanSpoiledError):
        store_batch(db, plan, batch)
    with pytest.raises(PlanSpoiledError):
        finish_rebuild(db, plan)
    assert (past.stored(), is_rebuild_due(db)) == (before, True)


def test_a_merge_in_a_long_history_leaves_its_rebuild_for_later_with_the_same_outcome(db):
    past = Past(db, 3)
    past.play(20)
    guest, account, *_ = (one.id for one in past.people)
    with db.begin_nested() as undone:
        merge_players(db, guest, account)
        assert not is_rebuild_due(db)
        at_once = past.stored()
        undone.rollback()
    merge_players(db, guest, account, short_history=10)
    assert is_rebuild_due(db)
    assert past.stored() != at_once
    rebuild(db)
    assert (past.stored(), is_rebuild_due(db)) == (at_once, False)


def test_a_merge_adds_up_careers_and_counts_a_game_that_both_played_once(db):
    past = Past(db, 4, people=3)
    guest, account, rival = past.people
    for players in ([guest, rival], [account, rival], [guest, account]):
        past.start(players)
        past.finish()
    merge_players(db, guest.id, account.id)
    careers = careers_of(db, account.id)
    assert (
        sum(one.games for one in careers)
        == len(games_of(db, Scope(None), account.id, 1).items)
        == 3
    )
    assert sum(one.accuracy.right for one in careers) == 9
    assert [(one.rival.id, one.games) for one in rivals_of(db, account.id, 1).items] == [
        (rival.id, 2)
    ]
    assert (careers_of(db, guest.id), rivals_of(db, guest.id, 1).items) == ([], [])


def test_a_merge_keeps_the_better_record_and_a_pair_does_not_become_one_person(db):
    past = Past(db, 5, people=2)
    guest, account = past.people
    for team, value in (([guest], 20), ([account], 30), ([guest, account], 10)):
        past.start(team)
        past.finish("no-rivals", RecordAttempt("contest", value))
    merge_players(db, guest.id, account.id)
    board = [record for _, record in record_board(db, "contest", 1, 1).items]
    assert [(one.attempt.value, len(one.team)) for one in board] == [(10, 2), (20, 1)]
    assert board[1].team[0].id == account.id


@pytest.mark.parametrize("order", [1, -1])
def test_a_rebuild_changes_nothing_after_a_chain_of_merges_among_rivals(db, order):
    past = Past(db, seed=0, people=4)
    guest, rival = sorted(one.id for one in past.people[:2])[::order]
    for _ in range(4):
        past.start(past.people[:3])
        past.finish()
    for player, into in ((guest, rival), (rival, past.people[3].id)):
        merge_players(db, player, into)
    assert rebuild(db) == Rebuilt(0, 0)


def test_storing_a_batch_does_not_go_through_private_games_again(db):
    Past(db, 3).play(5)
    db.execute(update(tables.rooms).values(audience="club"))
    rebuild(db)
    plan = plan_rebuild(db)
    next_batch(db, plan)
    assert plan.fold.last_closing == db.scalar(select(func.max(tables.games.c.closing_number))) > 0
