"""A member on a new device says who they are, and an organizer confirms it."""

import json

import pytest

from tests.support.clubs import Club, win
from tests.support.short_games import guests_of
from tests.web.browsers import Browser, reason


@pytest.fixture
def club(server):
    ada, sam, zoe = guests_of(server, "Ada", "Sam", "Zoe")
    club = Club(ada, sam, zoe)
    club.sam, club.zoe = sam, zoe
    return club


def reception(seat):
    answer = seat.guest.site.http.get(f"/rooms/{seat.code}/reception", headers=seat.guest.headers)
    assert answer.status_code == 200, answer.text
    return answer.json()


def claim(seat, name):
    headers = seat.guest.headers | {"Content-Type": "application/json"}
    body = json.dumps({"name": name})
    return seat.guest.site.http.post(f"/rooms/{seat.code}/claims", content=body, headers=headers)


def answer(club, visitor, answer, **member):
    body = {"visitor": visitor.id, "answer": answer} | member
    headers = club.organizer.headers | {"Accept": "application/json"}
    return club.site.http.post(f"{club.page}/answers", json=body, headers=headers)


def cards(seat):
    return [(one["player"], one["claim"], one["suggested"]) for one in reception(seat)["visitors"]]


def names(view):
    return [one["name"] for one in view["players"]]


def test_a_confirmed_device_goes_on_with_the_members_name_and_history(server, club):
    ada, sam = club.night(club.organizer, club.sam)
    win(ada, sam)
    (ada,) = club.night(club.organizer)
    phone = server.guest("New phone").join(ada.code)
    assert (reception(phone)["status"], phone.entry()["is_new"]) == ("visitor", True)
    assert cards(ada) == [(phone.id, None, None)]

    before = ada.catch_up()["revision"]
    assert claim(phone, " sam").status_code == 204
    ada.until(lambda view: view["revision"] != before)
    assert cards(ada) == [(phone.id, "sam", club.sam.id)]
    assert answer(club, phone, "known", member=club.sam.id).status_code == 204
    phone.until(lambda view: names(view) == ["Ada", "Sam"])
    assert not phone.entry()["is_new"]
    assert (reception(phone)["status"], reception(phone)["has_come_back"]) == ("member", True)
    assert cards(ada) == []
    win(ada, phone)
    assert [(name, nights) for name, _, _, nights in club.table()] == [("Sam", 2), ("Ada", 2)]
    server.restart()
    assert names(phone.fetch()) == ["Ada", "Sam"]


def test_a_right_guess_and_a_wrong_one_are_answered_alike(server, club):
    (ada,) = club.night(club.organizer)
    right, wrong = (server.guest(name).join(ada.code) for name in ("Zoe", "Yan"))
    for seat in (right, wrong):
        assert (claim(seat, seat.guest.name).content, reception(seat)["status"]) == (b"", "visitor")
    assert reception(right) | {"claim": "Yan"} == reception(wrong)
    assert reception(right)["members"] == []
    assert names(right.catch_up()) == ["Ada", "Zoe", "Yan"]
    assert not any(one in str(right.frames) for one in (club.zoe.id, club.sam.id, "Sam"))
    assert server.http.get(f"{club.api}/standings", headers=right.guest.headers).status_code == 404


def test_only_organizers_are_sent_the_visitors_and_only_those_of_this_room(server, club):
    sam, ada = club.night(club.sam, club.organizer)
    (elsewhere,) = club.night(club.zoe)
    server.guest("Far").join(elsewhere.code)
    near = server.guest("Near").join(sam.code)
    assert (cards(sam), reception(sam)["members"]) == ([], [])
    assert cards(ada) == [(near.id, None, None)]
    members = reception(ada)["members"]
    assert [(one["name"], one["is_organizer"], one["devices"]) for one in members] == [
        ("Ada", True, [ada.id]),
        ("Sam", False, [sam.id]),
        ("Zoe", False, []),
    ]


def test_a_members_name_is_numbered_only_while_two_devices_are_here(server, club):
    (ada,) = club.night(club.organizer)
    phone = server.guest("Sam").join(ada.code)
    old = club.sam.join(ada.code)
    assert names(old.view) == ["Ada", "Sam (2)", "Sam"]
    answer(club, phone, "known", member=club.sam.id)
    ada.until(lambda view: names(view) == ["Ada", "Sam", "Sam (2)"])
    phone.do("leave")
    ada.until(lambda view: names(view) == ["Ada", "Sam"])


def test_a_visitor_becomes_a_new_member_or_is_let_be(server, club):
    (ada,) = club.night(club.organizer)
    new, passing = (server.guest(name).join(ada.code) for name in ("New", "Passing"))
    for _ in range(2):
        assert answer(club, new, "new").status_code == 204
        assert answer(club, passing, "visiting").status_code == 204
    assert [reception(one)["status"] for one in (new, passing)] == ["member", "visitor"]
    assert cards(ada) == []
    claim(passing, "Zoe")
    assert cards(ada) == [(passing.id, "Zoe", club.zoe.id)]


def test_a_second_answer_to_a_card_does_not_merge_two_members(server, club):
    (ada,) = club.night(club.organizer)
    phone, other = (server.guest(name).join(ada.code) for name in ("Phone", "Other"))
    assert reason(answer(club, phone, "known", member=other.id)) == (404, "unknown-player")
    assert reason(answer(club, phone, "known", member="\0")) == (404, "unknown-player")
    for _ in range(2):
        assert answer(club, phone, "known", member=club.sam.id).status_code == 204
    assert reason(answer(club, phone, "known", member=club.zoe.id)) == (422, "already-answered")
    assert [one["name"] for one in reception(ada)["members"]] == ["Ada", "Sam", "Zoe"]


def test_an_organizer_answers_as_the_second_player_of_a_shared_device(server, club):
    (ada,) = club.night(club.organizer)
    phone = server.guest("Phone").join(ada.code)
    path, body = f"{club.page}/answers", {"visitor": phone.id, "answer": "new"}
    with Browser(server, club.organizer) as tablet:
        tablet.submit("/device/add", name="Kid")
        assert tablet.post(path, json=body).status_code == 404
        assert tablet.post(path, json=body, params={"player": club.sam.id}).status_code == 401
        assert tablet.post(path, json=body, params={"player": ada.id}).status_code == 204
    assert reception(phone)["status"] == "member"


def test_a_name_that_nobody_could_have_is_refused(server, club):
    (ada,) = club.night(club.organizer)
    phone = server.guest("Phone").join(ada.code)
    assert {claim(phone, name).status_code for name in ("", "\0", "S" * 1000)} == {422}
    assert reception(phone)["claim"] is None


def test_a_name_is_suggested_without_its_accents_unless_another_matches_with_them(server):
    ada, chloe, rene, accented = guests_of(server, "Ada", "Chloé", "Rene", "René")
    host, *phones = Club(ada, chloe, rene, accented).night(ada, *guests_of(server, "chloe", "rene"))
    host.until(lambda view: len(view["players"]) == 3)
    assert cards(host) == [(phones[0].id, None, chloe.id), (phones[1].id, None, rene.id)]
