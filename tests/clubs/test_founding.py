"""Founding a club, on a name or on a night."""

import pytest

from server.clubs.members import founding
from tests.support.clubs import Club, win
from tests.support.playing import win_tile
from tests.support.short_games import guests_of, seated
from tests.web.browsers import links, problem, reason, words


def standings(browser, club_page):
    rows = browser.get(f"/api/v1{club_page}/standings").json()["standings"]
    return [(row["name"], row["points"]) for row in rows]


def form_of(seat):
    (room,) = seat.guest.site.sql("SELECT night_id FROM rooms WHERE code = :code", code=seat.code)
    return f"/clubs/new?night={room.night_id}"


def test_a_newcomer_founds_one_private_club_however_often_the_form_is_sent(server, browse):
    browser = browse(server)
    assert "Your name" in browser.read("/clubs")
    first, again = (browser.submit("/clubs", title=" <b>Ours", name="Ada") for _ in range(2))
    assert first.url == again.url
    assert "<b>Ours" in words(first.text)
    assert "1 member Ada Organizer" in words(first.text)
    assert server.sql("SELECT is_public FROM clubs") == [(False,)]
    assert "Your name" not in browser.read("/clubs")


def test_a_club_is_public_only_if_that_was_ticked(server, browse):
    answer = browse(server, server.guest("Ada")).submit("/clubs", title="Ours", public="yes")
    assert "games are public" in words(answer.text)


def test_a_bad_name_founds_nothing_and_keeps_what_was_typed(server, browse):
    browser = browse(server)
    for title, name in (("x" * 61, "Ada"), ("a\0b", "Ada"), (" ", "Ada"), ("Ours", "")):
        answer = browser.submit("/clubs", title=title, name=name, public="yes")
        assert problem(answer)[0] == 422
        assert f'value="{title}"' in answer.text
        assert "checked" in answer.text
    assert server.sql("SELECT id FROM clubs UNION SELECT id FROM players") == []


def test_whoever_is_in_too_many_clubs_founds_no_more(server, monkeypatch):
    monkeypatch.setattr(founding, "MAX_CLUBS", 1)
    ada = server.guest("Ada")
    Club(ada)
    answer = server.http.post("/api/v1/clubs", json={"name": "More"}, headers=ada.headers)
    assert reason(answer) == (422, "too-many-clubs")


def test_a_nights_people_become_members_and_its_games_the_first_of_the_season(server, browse):
    guests = guests_of(server, "Ada", "Ben", "Cy", "Di")
    ada, ben, cy, di = seated(guests)
    page = f"/games/{win(ada, ben)}"
    ada.do("open_lobby")
    ada.do("remove", player=cy.id)
    ada.do("rename", player=ben.id, name="Benjamin")
    ada.do("add_bot")
    server.sql("UPDATE players SET name = 'Deleted player' WHERE id = :id", id=di.id)
    host, form = browse(server, ada.guest), form_of(ada)
    assert "2 people its members: Ada Benjamin This night" in host.read(form)
    assert "results are public, and stay so" in host.read(form)

    club, again = (host.submit(form, title="Ours").url.path for _ in range(2))
    assert club == again == host.get(form).url.path
    assert [name for name, _ in standings(host, club)] == ["Benjamin", "Ada"]
    assert "Who is this" not in host.read(f"{club}/manage")
    assert browse(server, cy.guest).get(f"{club}/manage").status_code == 404
    assert browse(server).get(page).status_code == 200
    ben.until(lambda view: (view["club"] or {}).get("name") == "Ours")


def test_a_game_under_way_and_the_games_after_it_count_too(server, browse):
    ada, ben = seated(guests_of(server, "Ada", "Ben"))
    ada.do("start")
    host = browse(server, ada.guest)
    club = host.submit(form_of(ada), title="Ours").url.path
    ben.wait(10)
    win_tile(ben)
    win(ada, ada)
    assert sorted(standings(host, club)) == [("Ada", 50), ("Ben", 50)]


def test_a_night_that_only_its_players_saw_is_not_shown_by_a_public_club(server, browse):
    ada, ben = seated(guests_of(server, "Ada", "Ben"))
    ada.do("set_audience", audience="players")
    page, host = f"/games/{win(ada, ben)}", browse(server, ada.guest)
    assert "Only its players" in host.read(form_of(ada))
    assert host.submit(form_of(ada), title="Ours", public="yes").is_success
    assert browse(server).get(page).status_code == 404


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_only_its_host_founds_a_club_on_a_night(server, browse, method):
    ada, ben = seated(guests_of(server, "Ada", "Ben"))
    forms = form_of(ada), "/clubs/new?night=abc", "/clubs/new?night=%00", "/clubs/new"
    browser = browse(server, ben.guest)
    answers = [browser.request(method, form, data={"title": "Mine"}) for form in forms]
    assert len({(one.status_code, words(one.text)) for one in answers}) == 1
    assert answers[0].status_code == 404
    assert server.sql("SELECT id FROM clubs") == []


def test_a_clubs_night_cannot_be_taken_for_another_club(server, browse):
    guests = guests_of(server, "Ada", "Ben")
    club = Club(*guests)
    ben, _ = club.night(*reversed(guests))
    assert browse(server, ben.guest).submit(form_of(ben), title="Mine").url.path == club.page
    assert server.sql("SELECT id FROM clubs") == [(club.id,)]


def test_the_home_page_leads_a_member_and_nobody_else_to_the_club_and_its_night(server, browse):
    ada, ben, cy = guests_of(server, "Ada", "Ben", "Cy")
    club, member = Club(ada, ben), browse(server, ben)
    assert links(member.page("/"), r"/(?:clubs|rooms)/\w+") == [club.page]
    host, _ = club.night(ada, cy)
    assert links(member.page("/"), r"/(?:clubs|rooms)/\w+") == [club.page, f"/rooms/{host.code}"]
    assert links(browse(server, cy).page("/"), "/clubs.*?") == ["/clubs"]


def test_a_private_clubs_public_first_room_names_it_only_to_those_who_came(server, browse):
    ada, ben, visitor, stranger = guests_of(server, "Ada", "Ben", "Vince", "Stan")
    host, rival = seated([ada, ben])
    win(host, rival)
    browse(server, ada).submit(form_of(host), title="Ours")
    rival.until(lambda view: view["club"])
    late = visitor.join(host.code)
    assert late.view["club"]["name"] == "Ours"
    assert stranger.join(host.code, watch=True).view["club"] is None
    host.do("end_night")
    assert [bool(one.catch_up()["club"]) for one in (rival, late)] == [True, False]
