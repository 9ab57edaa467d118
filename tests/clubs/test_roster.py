"""Which players are one member, through organizers' merges and guests' signing in."""

from datetime import UTC, datetime

import pytest

from server.clubs.members.changes import admit, remove
from server.clubs.members.founding import found_club
from server.clubs.repairs.changes import merge_members
from server.names import DELETED_NAME
from server.storage.clubs.log import Act
from server.storage.clubs.roster import add_visitors, read_roster, role_in
from server.storage.people.accounts import add_guest, delete_player
from server.storage.people.merges import merge_players

NOW = datetime(2030, 1, 1, tzinfo=UTC)


@pytest.fixture
def db(server):
    with server.transaction() as db:
        yield db


@pytest.fixture
def act(db):
    (founder,) = people(db, "Founder")
    return Act(found_club(db, "Ours", founder, NOW).id, founder, NOW)


def people(db, *names):
    return [add_guest(db, name, NOW)[0].id for name in names]


def visitors(db, act, *names):
    ids = people(db, *names)
    add_visitors(db, act.club_id, ids, NOW)
    return ids


def members_of(db, act, *players):
    known = read_roster(db, act.club_id)
    return {known.member(one) for one in players}


def test_a_chain_of_merges_ends_at_one_member(db, act):
    phones = first, second, third = visitors(db, act, "Sam", "Sammy", "Samuel")
    merge_members(db, act, first, second)
    merge_members(db, act, second, third)
    (member,) = members_of(db, act, *phones)
    assert (member.id, member.name, set(member.players)) == (third, "Samuel", set(phones))
    assert {role_in(db, act.club_id, one) for one in phones} == {"member"}


def test_a_guest_who_signs_in_brings_their_place_and_their_merges_to_the_account(db, act):
    old_phone, guest = visitors(db, act, "Old", "Guest")
    (account,) = people(db, "Account")
    merge_members(db, act, old_phone, guest)
    merge_players(db, guest, account)
    (member,) = members_of(db, act, old_phone, guest, account)
    assert (member.id, member.name) == (account, "Account")
    assert role_in(db, act.club_id, account) == "member"
    remove(db, act, account)
    assert {role_in(db, act.club_id, one) for one in (account, old_phone)} == {"removed"}


def test_signing_in_as_a_visitor_does_not_lift_a_removal(db, act):
    guest, account = visitors(db, act, "Guest", "Account")
    admit(db, act, account)
    remove(db, act, account)
    merge_players(db, guest, account)
    assert role_in(db, act.club_id, account) == "removed"
    assert [one.role for one in members_of(db, act, guest, account)] == ["removed"]


def test_signing_in_as_the_player_who_was_merged_into_them_is_still_one_member(db, act):
    account, guest = visitors(db, act, "Account", "Guest")
    merge_members(db, act, account, guest)
    merge_players(db, guest, account)
    assert [one.id for one in members_of(db, act, account, guest)] == [account]


def test_a_circle_that_signing_in_closes_is_one_member(db, act):
    phones = account, between, guest = visitors(db, act, "Account", "Between", "Guest")
    merge_members(db, act, account, between)
    merge_members(db, act, between, guest)
    merge_players(db, guest, account)
    (member,) = members_of(db, act, *phones)
    assert (member.id, member.is_admitted) == (min(account, between), True)


def test_a_member_keeps_a_name_that_a_visitor_shares(db, act):
    visitor, member = visitors(db, act, "Sam", "Sam")
    admit(db, act, member)
    known = read_roster(db, act.club_id)
    assert [known.members[one].name for one in (member, visitor)] == ["Sam", "Sam (2)"]


def test_a_deleted_player_is_no_longer_among_the_admitted(db, act):
    (sam,) = visitors(db, act, "Sam")
    admit(db, act, sam)
    delete_player(db, sam, NOW)
    known = read_roster(db, act.club_id)
    assert (list(known.admitted), known.members[sam].name) == ([act.actor], DELETED_NAME)
