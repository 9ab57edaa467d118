"""What a snapshot saves, and that nothing is lost with one."""

import pickle
import zlib

import pytest
from sqlalchemy import delete, func, select, update

from server.clubs.members.changes import admit, remove
from server.clubs.repairs.changes import merge_members, rename_member, void_game
from server.storage.tables import club_snapshots, games


def play_many(club, count):
    for number in range(count):
        club.play(*club.people[number % 3 :][:2])
        club.snapshot()


def test_changes_to_the_roster_that_leave_the_past_alone_cost_no_fold(club):
    (ada, ben, cy, _), visitor = club.people, club.visitor("Vi")
    club.play(ada, ben, cy, visitor)
    club.snapshot()
    club.do(admit, visitor)
    club.do(remove, cy)
    club.do(rename_member, ben, "Benjamin")
    club.do(merge_members, club.visitor("Unused phone"), ben)
    assert club.behind() == 0


def test_a_repair_of_recent_games_folds_only_a_few_again(club):
    (ada, ben, *_), phone = club.people, club.visitor("Phone")
    play_many(club, 23)
    game = club.play(ada, phone)
    play_many(club, 2)
    assert club.db.scalar(select(func.count()).select_from(club_snapshots)) == 3
    club.do(merge_members, phone, ben)
    assert club.behind() == 2 * (26 - 16)
    club.snapshot()
    club.do(void_game, game)
    assert club.behind() == 2 * (25 - 16)


def test_an_older_game_that_joins_the_club_is_counted(club):
    ada, ben, *_ = club.people
    older = games.c.id == club.play(ada, ben, season_id=None)
    club.play(ben, ada)
    club.snapshot()
    club.db.execute(update(games).where(older).values(season_id=club.history().seasons[0].id))
    assert [points for _, _, points, _ in club.table()] == [50, 50]


def test_a_game_that_was_called_off_leaves_nothing_to_catch_up_with(club):
    club.play(*club.people)
    club.play(unrated="called-off")
    club.snapshot()
    assert (club.behind(), club.history().all_nights[0].games) == (0, 1)


def test_a_missing_or_damaged_snapshot_is_made_again(club):
    club.play(*club.people)
    before, spoil = club.history().totals, update(club_snapshots).values
    for harm in (delete(club_snapshots), spoil(totals=b"x"), spoil(seats={}), spoil(made_from="")):
        club.snapshot()
        assert club.behind() == 0
        club.db.execute(harm)
        assert (club.behind(), club.history().totals) == (4, before)


@pytest.mark.sqlite_only
def test_a_forged_snapshot_is_only_ever_read_as_json_of_the_right_shape(club):
    club.play(*club.people)
    club.snapshot()
    before = club.history().totals
    night = b'{"nights": {"s": {"n": {"id": "n", "began_at": "2030-01-01T00:00:00Z", "scale": 0}}}}'
    for forged in (b"junk", zlib.compress(pickle.dumps(None)), zlib.compress(night)):
        made_from = club.past().digest(1, [], forged)
        club.db.execute(update(club_snapshots).values(totals=forged, seats=[], made_from=made_from))
        assert (club.behind(), club.history().totals) == (0, before)


def test_points_stay_exact_beyond_the_integers_of_a_machine(club):
    crowd = [*club.people, *(club.visitor(f"Guest {number}") for number in range(46))]
    for rivals in (49, 47, 46, 43, 41, 37, 32, 31, 29, 27, 19, 17, 13, 11):
        club.play(*crowd[: rivals + 1], unrated="short-clock")
    before = club.history()
    club.snapshot()
    assert before.all_nights[0].scale > 2**64
    assert (club.behind(), club.history().totals) == (0, before.totals)
