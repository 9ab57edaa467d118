"""Downloading one's data, and deleting it, where clubs have some of it."""

import pytest

from server.clubs.members.changes import add_organizer, admit, claim_name, name_organizer, remove
from server.clubs.repairs.changes import merge_members, rename_member
from server.clubs.repairs.undoing import undo
from server.storage.clubs.roster import read_roster
from server.storage.people.merges import merge_players
from tests.support.clubs import Club, win
from tests.support.repairs import Repairs
from tests.support.short_games import guests_of
from tests.web.browsers import Browser


def download(guest):
    return guest.site.http.get("/account/data.json", headers=guest.headers)


def account_page(guest):
    with Browser(guest.site, guest) as browser:
        return browser.read("/account")


def delete(guest, **form):
    response = guest.site.http.post("/account/delete", data=form, headers=guest.headers)
    assert response.status_code == 303


def on_two_devices(server):
    ada, ben, new_phone = guests_of(server, "Ada", "Ben", "Benny")
    club = Club(ada, ben)
    win(*club.night(ada, new_phone))
    club.merge(new_phone, into=ben)
    Repairs(club).do(rename_member, ben.id, "Benjamin")
    return club, ben, new_phone


def test_a_download_has_ones_clubs_and_after_removal_nobody_elses_name(server):
    ada, ben = guests_of(server, "Ada", "Ben")
    club = Club(ada, ben)
    repairs, game = Repairs(club), win(*club.night(ada, ben))
    repairs.do(rename_member, ben.id, "Benjamin")
    data = download(ben).json()
    ((place,), (result,)) = data["clubs"], data["results"]
    assert (place["name"], place["role"], place["known_as"]) == ("Thursdays", "member", "Benjamin")
    assert [entry["kind"] for entry in place["log"]] == ["joined"]
    assert (result["game_id"], result["opponents"]) == (game, ["Ada"])

    repairs.do(remove, ben.id)
    response = download(ben)
    ((place,), (later,)) = response.json()["clubs"], response.json()["results"]
    assert (place["role"], place["known_as"]) == ("removed", "Benjamin")
    assert later == result | {"opponents": []}
    assert not [one for one in ("Ada", ada.id, "Thursdays", club.id) if one in response.text]


def test_deleting_takes_every_name_out_of_the_club_and_leaves_its_past_seasons(server):
    ada, ben, visitor = guests_of(server, "Ada", "Ben", "Vincent")
    club = Club(ada, ben)
    repairs, spring = Repairs(club), club.begin_season(name="Spring")
    win(*club.night(ada, ben, visitor)[:2])
    club.begin_season(name="Summer")
    for name in ("Benjamin", "Benedict"):
        repairs.do(rename_member, ben.id, name)
    repairs.run(claim_name, club.id, visitor.id, "Vinnie")
    assert "another device" not in account_page(ben)
    delete(ben)
    delete(visitor)
    stored = str(server.every_row())
    assert not [one for one in ("Benjamin", "Benedict", "Vinnie", "Vincent") if one in stored]
    assert repairs.roles(ben, visitor) == ["removed", "visitor"]
    assert [row[:2] for row in club.table(season=spring)] == [("Deleted player", 1), ("Ada", 2)]


def test_a_member_goes_on_with_their_other_device_if_they_untick_the_box(server):
    club, ben, new_phone = on_two_devices(server)
    assert "A club knows you from another device too." in account_page(new_phone)
    delete(new_phone)
    assert club.table()[0] == ("Benjamin", 1, 100, 1)
    assert Repairs(club).roles(ben) == ["member"]
    assert "another device" not in account_page(ben)


def test_the_ticked_box_takes_the_member_out_on_every_device(server):
    club, ben, new_phone = on_two_devices(server)
    season = server.sql("SELECT id FROM seasons")[0].id
    club.begin_season()
    delete(new_phone, other_devices="yes")
    assert club.table(season=season)[0] == ("Deleted player", 1, 100, 1)
    assert "Benjamin" not in str(server.every_row())
    assert server.http.get(f"{club.api}/standings", headers=ben.headers).status_code == 404
    assert download(ben).json()["name"] == "Ben"


def test_a_last_organizer_is_warned_and_followed_by_the_longest_standing_member(server):
    ada, newer, older = guests_of(server, "Ada", "Newer", "Older")
    club = Club(ada, older)
    server.clock.advance(60)
    club.add(newer)
    assert "You are the only organizer of Thursdays. Older takes over" in account_page(ada)
    assert "only organizer" not in account_page(older)
    delete(ada)
    assert Repairs(club).roles(ada, older, newer) == ["removed", "organizer", "member"]
    delete(older)
    assert "You are the last member of Thursdays." in account_page(newer)


def test_a_visitors_download_does_not_tell_whether_a_member_has_their_name(server):
    repairs = Repairs(Club(*guests_of(server, "Ada", "Ben")))
    (guesser,) = repairs.visitors("Ben")
    assert [place["known_as"] for place in download(guesser).json()["clubs"]] == ["Ben"]


@pytest.mark.parametrize("is_kept", [False, True])
def test_undoing_a_wrong_merge_brings_back_whom_the_other_took_out_by_deleting(server, is_kept):
    ada, ben, eve = guests_of(server, "Ada", "Ben", "Eve")
    club = Club(ada, ben)
    repairs = Repairs(club)
    repairs.do(add_organizer, ben.id)
    win(*club.night(ada, ben))
    club.night(ada, eve)[0].until(lambda view: len(view["players"]) == 2)
    before, sides = club.table(), (ben.id, eve.id) if is_kept else (eve.id, ben.id)
    merge = repairs.do(merge_members, *sides)
    delete(eve, other_devices="yes")
    assert club.table() != before
    repairs.do(undo, merge)
    assert (club.table(), repairs.roles(ben, eve)) == (before, ["organizer", "removed"])


def test_the_operator_can_name_an_organizer_whom_another_device_took_out(server):
    ada = server.guest("Ada")
    club = Club(ada)
    repairs = Repairs(club)
    (eve,) = repairs.visitors("Eve")
    club.merge(eve, into=ada)
    delete(eve, other_devices="yes")
    repairs.run(name_organizer, club.id, ada.id, server.clock.date())
    assert [one.name for one in repairs.run(read_roster, club.id).organizers] == ["Ada"]


def test_a_member_keeps_their_name_on_signing_in_on_a_device_that_was_taken_out(server):
    club, ben, new_phone = on_two_devices(server)
    delete(new_phone, other_devices="yes")
    Repairs(club).run(merge_players, ben.id, club.organizer.id)
    assert [one.name for one in Repairs(club).run(read_roster, club.id).organizers] == ["Ada"]


def test_whom_a_wrong_device_first_made_leave_can_be_parted_from_it_and_let_back_in(server):
    ada, ben = guests_of(server, "Ada", "Ben")
    repairs = Repairs(Club(ada, ben))
    (eve,) = repairs.visitors("Eve")
    merge = repairs.do(merge_members, eve.id, ben.id)
    repairs.do(remove, eve.id, by=eve)
    delete(eve, other_devices="yes")
    repairs.do(undo, merge)
    repairs.do(admit, ben.id)
    assert repairs.roles(ben, eve) == ["member", "removed"]
