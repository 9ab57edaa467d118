"""Merges, new names and voids, undone in every order."""

from itertools import permutations

import pytest

from server.clubs.members import changes
from server.clubs.members.changes import add_organizer, remove, step_down
from server.clubs.repairs.changes import merge_members, rename_member, void_game
from server.clubs.repairs.undoing import restore_game, undo
from server.storage.clubs.roster import read_roster
from server.storage.people.accounts import delete_player
from server.storage.people.merges import merge_players
from tests.support.clubs import win
from tests.support.repairs import Repairs


@pytest.fixture
def repairs(club):
    return Repairs(club)


def test_a_wrongly_confirmed_visitor_loses_all_access_and_takes_their_games(
    server, people, club, repairs
):
    ada, ben, _ = people
    stranger = server.guest("Eve")
    win(*club.night(ada, ben))
    win(*club.night(ada, stranger))
    before = club.table(), club.get("/rankings/acuity")
    merge = repairs.do(merge_members, stranger.id, ben.id)
    assert club.table() != before[0]
    assert repairs.do(undo, merge) == merge + 1
    assert (club.table(), club.get("/rankings/acuity")) == before
    assert server.http.get(f"{club.api}/standings", headers=stranger.headers).status_code == 404
    assert repairs.do(undo, merge) is None


@pytest.mark.parametrize(
    "merges", [[(0, 1), (1, 2), (2, 3)], [(0, 1), (2, 3), (1, 3)], [(3, 2), (1, 2), (2, 0)]]
)
@pytest.mark.sqlite_only
def test_after_any_undoing_each_has_the_best_role_of_those_still_merged_with_them(
    people, repairs, merges
):
    _, ben, cy = people
    repairs.do(add_organizer, ben.id)
    first, second = repairs.visitors("Di", "Ed")
    four, own = [ben, first, cy, second], ["organizer", "visitor", "member", "visitor"]

    def expected(standing):
        groups = [{one} for one in range(4)]
        for player, into in standing:
            together = groups[player] | groups[into]
            groups = [together if one in together else groups[one] for one in range(4)]
        return [
            "organizer" if 0 in group else "member" if len(group) > 1 else own[one]
            for one, group in enumerate(groups)
        ]

    for order in permutations(merges):
        made = {(a, b): repairs.do(merge_members, four[a].id, four[b].id) for a, b in merges}
        for merge in order:
            repairs.do(undo, made.pop(merge))
            assert repairs.roles(*four) == expected(made), order


@pytest.mark.parametrize(
    ("change", "roles"), [(add_organizer, ["visitor", "organizer"]), (remove, ["removed"] * 2)]
)
def test_a_promotion_since_stays_with_the_name_and_a_removal_with_both(
    people, repairs, change, roles
):
    ben, (phone,) = people[1], repairs.visitors("Benny")
    merge = repairs.do(merge_members, phone.id, ben.id)
    repairs.do(change, ben.id)
    repairs.do(undo, merge)
    assert repairs.roles(phone, ben) == roles


def test_undoing_does_not_give_back_a_role_that_was_taken_away(people, repairs):
    _, ben, cy = people
    repairs.do(add_organizer, ben.id)
    merge = repairs.do(merge_members, ben.id, cy.id)
    repairs.do(step_down, cy.id)
    repairs.do(undo, merge)
    assert repairs.roles(ben, cy) == ["member", "member"]


def test_the_only_organizer_cannot_hand_the_club_back_to_a_lost_phone(people, repairs):
    (ada, ben, _), (phone,) = people, repairs.visitors("New phone")
    merge = repairs.do(merge_members, phone.id, ada.id)
    assert repairs.refused(undo, merge, by=phone) == "refused-undo-last-organizer"
    repairs.do(add_organizer, ben.id)
    repairs.do(undo, merge, by=phone)
    assert repairs.refused(undo, merge, by=phone) == "refused-not-organizer"


def test_someone_confirmed_as_another_who_then_signs_in_gets_their_own_role_back(
    clock, people, repairs
):
    (ada, ben, _), (phone,) = people, repairs.visitors("New phone")
    clock.advance(60)
    merge = repairs.do(merge_members, phone.id, ben.id)
    repairs.run(merge_players, phone.id, ada.id)
    repairs.do(undo, merge)
    assert repairs.roles(ada, ben) == ["organizer", "member"]


@pytest.mark.parametrize("leaver", [0, 1])
def test_the_side_that_is_not_deleted_keeps_its_name_and_its_own_role(
    clock, people, club, repairs, leaver
):
    ben, (phone,) = people[1], repairs.visitors("Benny")
    merge = repairs.do(merge_members, phone.id, ben.id)
    repairs.run(delete_player, (phone, ben)[leaver].id, clock.date())
    repairs.do(undo, repairs.do(rename_member, ben.id, "Big Ben"))
    repairs.do(undo, merge)
    stays = repairs.run(read_roster, club.id).member((ben, phone)[leaver].id)
    assert (stays.name, stays.role) == [("Ben", "member"), ("Benny", "visitor")][leaver]


def test_two_who_have_since_become_one_account_cannot_be_parted(people, repairs):
    ben, (phone,) = people[1], repairs.visitors("Benny")
    merge = repairs.do(merge_members, phone.id, ben.id)
    repairs.run(merge_players, phone.id, ben.id)
    assert repairs.refused(undo, merge) == "refused-undo-one-account"


def test_names_are_undone_latest_first_and_never_for_the_deleted(clock, people, club, repairs):
    ben = people[1]

    def name():
        return repairs.run(read_roster, club.id).member(ben.id).name

    first, second = (repairs.do(rename_member, ben.id, one) for one in ("Benny", "Big Ben"))
    assert (repairs.do(rename_member, ben.id, "Big Ben"), name()) == (None, "Big Ben")
    assert repairs.refused(undo, first) == "refused-undo-renamed-since"
    repairs.do(undo, second)
    assert name() == "Benny"
    repairs.do(undo, first)
    assert name() == "Ben"
    third = repairs.do(rename_member, ben.id, "Benjamin")
    repairs.run(delete_player, ben.id, clock.date())
    assert repairs.refused(undo, third) == "refused-undo-deleted"


def test_a_restored_game_counts_again_and_an_old_undo_does_not_restore_it_twice(
    people, club, repairs
):
    game = win(*club.night(*people[:2]))
    before = club.table()
    first = repairs.do(void_game, game)
    assert (club.table(), repairs.do(void_game, game)) == ([], None)
    repairs.do(restore_game, game)
    assert club.table() == before
    repairs.do(void_game, game)
    assert (repairs.do(undo, first), club.table()) == (None, [])


def test_what_is_no_repair_is_not_undone(repairs):
    assert repairs.refused(undo, 1) == "refused-undo-kind"
    assert repairs.refused(undo, 99) == "refused-undo-unknown"


def test_a_full_club_merges_a_visitor_with_a_member_but_not_with_a_visitor(
    people, repairs, monkeypatch
):
    monkeypatch.setattr(changes, "MAX_MEMBERS", len(people))
    first, second = repairs.visitors("Di", "Ed")
    assert repairs.refused(merge_members, first.id, second.id) == "refused-club-full"
    repairs.do(merge_members, first.id, people[1].id)
    assert repairs.roles(first, second) == ["member", "visitor"]
