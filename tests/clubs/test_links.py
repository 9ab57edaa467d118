"""A club's invitation, and its lasting address."""

import pytest

from server.clubs.members import changes
from server.limits import WRONG_CLUB_LINKS_AN_ADDRESS
from server.web.qr_codes import qr_svg
from tests.support.clubs import WEEK_S, Club
from tests.support.short_games import guests_of
from tests.web.browsers import problem, words


@pytest.fixture
def club(server):
    club = Club(server.guest("Ada"))
    club.link = f"/clubs/join/{club.invitation}"
    club.address = f"/c/{server.sql('SELECT address FROM clubs')[0].address}"
    return club


def test_opening_an_invitation_changes_nothing_and_its_button_makes_a_member(server, browse, club):
    browser, before = browse(server), server.every_row()
    assert "Thursdays" in browser.read(club.link)
    assert problem(browser.submit(club.link, name=" "))[0] == 422
    assert server.every_row() == before
    for _ in range(2):
        assert browser.submit(club.link, name="Ben").url.path == club.page
    assert "2 members" in browser.read(f"{club.page}/manage")
    assert browser.get(club.link).url.path == club.page
    assert server.sql("SELECT kind FROM club_log ORDER BY number") == [("founded",), ("joined",)]


def test_a_replaced_invitation_is_like_one_that_never_was(server, browse, club):
    organizer, stranger = browse(server, club.organizer), browse(server)
    pages = [
        organizer.submit(f"{club.page}/manage/invitation", old=club.invitation) for _ in range(2)
    ]
    ((new,),) = server.sql("SELECT invitation FROM clubs")
    assert all(f"/clubs/join/{new}" in page.text for page in pages)
    answers = [
        stranger.submit(path, name="Ben")
        for path in (club.link, "/clubs/join/abc", "/clubs/join/%00")
    ]
    assert [one.status_code for one in answers] == [404] * 3
    assert len({words(one.text) for one in answers}) == 1
    assert stranger.submit(f"/clubs/join/{new}", name="Ben").url.path == club.page


def test_a_full_club_takes_nobody_more(server, browse, club, monkeypatch):
    monkeypatch.setattr(changes, "MAX_MEMBERS", 1)
    assert "is full" in problem(browse(server).submit(club.link, name="Ben"))[1]
    assert len(server.sql("SELECT role FROM roster")) == 1


def test_the_address_tells_a_stranger_nothing_until_it_leads_to_each_weeks_room(
    server, browse, club
):
    stranger, member = browse(server), browse(server, club.organizer)
    codes = set()
    for _ in range(2):
        waiting = stranger.page(club.address)
        assert "No night is on yet" in waiting
        assert not any(secret in waiting for secret in ("Thursdays", "Ada", club.id))
        assert f'action="{club.page}/nights' in member.page(club.address)
        room = member.submit(f"{club.page}/nights").url.path
        assert stranger.get(club.address).url.path == room
        assert stranger.head(club.address, follow_redirects=False).status_code == 303
        codes.add(room)
        server.clock.advance(WEEK_S)
    assert len(codes) == 2


def test_neither_link_lets_a_removed_member_back(server, browse, club):
    ben = server.guest("Ben")
    club.add(ben)
    browse(server, club.organizer).submit(f"{club.page}/manage/people/{ben.id}", change="remove")
    club.night(club.organizer)
    removed = browse(server, ben)
    for answer in (removed.get(club.address), removed.get(club.link), removed.submit(club.link)):
        assert (answer.status_code, "Thursdays" in answer.text) == (403, False)


def test_an_address_that_guesses_links_keeps_only_the_clubs_that_know_it(server, browse, club):
    server.allow_once(WRONG_CLUB_LINKS_AN_ADDRESS)
    (ben,) = guests_of(server, "Ben")
    stranger = browse(server, ben)
    assert stranger.get("/c/%00").status_code == 404
    assert [stranger.get(path).status_code for path in (club.address, club.link)] == [429, 429]
    assert browse(server, club.organizer).get(club.address).status_code == 200


def test_the_links_and_the_qr_code_have_the_address_that_a_rooms_invitation_has(
    server, browse, club
):
    assert "only on this computer" in browse(server, club.organizer).read(f"{club.page}/address")
    server.open_to_lan()
    browser, code = browse(server, club.organizer), club.organizer.open_room("acuity")
    origin = browser.get(f"/rooms/{code}/invitation").json()["link"].partition("/rooms")[0]
    page = browser.read(f"{club.page}/manage")
    assert origin + club.link in page
    assert origin + club.address in page
    assert browser.get(f"{club.page}/qr.svg").content == qr_svg(origin + club.address)
