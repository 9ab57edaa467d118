"""Downloading one's data, and deleting it, where clubs have some of it."""

from server.clubs.members.changes import claim_name, remove
from server.clubs.repairs.changes import rename_member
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
