"""What counts on the server, and what a void, a ban and a merge do before any rebuild."""

import pytest
from sqlalchemy import select, update

from server.errors import Refusal
from server.games.kit.results import RecordAttempt
from server.storage import tables
from server.storage.clubs.clubs import add_club
from server.storage.clubs.roster import add_visitors, read_roster, role_in, set_role
from server.storage.history.corrections import ban_player, void_game
from server.storage.history.nights import night_in_room
from server.storage.history.rebuild import Rebuilt, is_rebuild_due, rebuild
from server.storage.people.accounts import rename
from server.storage.people.merges import merge_players, preview_merge
from server.storage.people.players import Flags, find_person, flags_of, make_operator
from tests.support.random_past import Past

ATTEMPT = RecordAttempt("contest", 10)


@pytest.fixture
def past(db):
    return Past(db, seed=1, people=4)


@pytest.fixture
def ids(past):
    return [one.id for one in past.people]


@pytest.mark.parametrize("audience", ["players", "club"])
def test_a_private_game_has_results_and_a_night_but_leaves_nothing_on_the_server(
    db, past, ids, audience
):
    past.start(past.people[:2], audience=audience)
    summary = past.finish(attempt=ATTEMPT)
    rename(db, ids[0], "Ada")
    results, *totals = past.stored()
    assert ([row.rating_after for row in results], totals) == ([None, None], [[], [], [], []])
    assert (summary.ratings, summary.best, summary.unrated) == ({}, None, None)
    assert len(night_in_room(db, past.ended[0].closing.room_code).standings) == 2
    assert db.scalar(select(tables.games.c.attempt))["value"] == 10
    assert find_person(db, ids[0]).namesake is None
    void_game(db, summary.game_id, voided=True)
    assert not is_rebuild_due(db)
    assert rebuild(db) == Rebuilt(0, 0)


def test_a_voided_game_leaves_its_night_at_once_and_comes_back(db, past):
    past.start()
    game_id, code = past.finish().game_id, past.ended[0].closing.room_code
    before = night_in_room(db, code).standings
    void_game(db, game_id, voided=True)
    assert (night_in_room(db, code).standings, is_rebuild_due(db)) == ((), True)
    void_game(db, game_id, voided=False)
    assert night_in_room(db, code).standings == before != ()


def test_a_banned_player_leaves_at_once_and_gets_all_back_with_what_they_played_since(
    db, past, ids
):
    def play():
        past.start(past.people[:2], game="acuity")
        return past.finish(attempt=ATTEMPT)

    play()
    ban_player(db, ids[0], banned=True)
    summary = play()
    _, ratings, careers, _, records = past.stored()
    assert ({row.player_id for row in (*ratings, *careers)}, records) == ({ids[1]}, [])
    assert (summary.ratings, summary.best) == ({}, None)
    ban_player(db, ids[0], banned=False)
    rebuild(db)
    results, *_, records = past.stored()
    assert ([row.rated_number for row in results], len(records)) == ([1, 1, 2, 2], 1)


def test_a_correction_that_changes_nothing_makes_no_rebuild_due(db, past, ids):
    past.start()
    void_game(db, past.finish().game_id, voided=False)
    ban_player(db, ids[0], banned=False)
    assert not is_rebuild_due(db)


def test_only_a_finished_game_can_be_voided_and_only_a_person_banned(db, past):
    past.start()
    for game_id in (db.scalar(select(tables.games.c.id)), 99, -1, 2**70):
        with pytest.raises(Refusal, match="not-found"):
            void_game(db, game_id, voided=True)
    with pytest.raises(Refusal, match="unknown-player"):
        ban_player(db, "nobody", banned=True)


@pytest.mark.parametrize("flagged", [0, 1])
def test_a_merge_keeps_either_ban_and_invitation_but_moves_no_operators_rights(db, ids, flagged):
    guest, account, *_ = ids
    ban_player(db, ids[flagged], banned=True)
    make_operator(db, ids[flagged], is_operator=True)
    theirs = tables.players.c.id == ids[flagged]
    db.execute(update(tables.players).where(theirs).values(is_invited=True))
    merge_players(db, guest, account)
    assert flags_of(db) == {
        guest: Flags(banned=True),
        account: Flags(banned=True, is_operator=ids[flagged] == account, is_invited=True),
    }


def test_a_place_in_a_club_is_something_to_bring_along_and_goes_to_the_account(db, past, ids):
    guest, account, visitor, _ = ids
    club = add_club(db, "Thursdays", past.now, is_public=False)
    add_visitors(db, club.id, [guest, visitor], past.now)
    set_role(db, club.id, [guest], "organizer", past.now)
    assert not preview_merge(db, visitor, past.now)
    belongings = preview_merge(db, guest, past.now)
    assert (bool(belongings), belongings.clubs) == (True, 1)
    merge_players(db, guest, account)
    assert role_in(db, club.id, account) == "organizer"
    assert list(read_roster(db, club.id).admitted) == [account]
