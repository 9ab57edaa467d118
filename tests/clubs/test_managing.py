"""What organizers decide about a club's people and seasons."""

from datetime import UTC, datetime

import pytest

from server.clubs.members import changes, settings
from server.errors import Refusal
from server.storage.clubs.log import Act
from tests.support.clubs import WEEK_S, Club, win
from tests.support.short_games import guests_of
from tests.web.browsers import problem, reason, words

NOW = datetime(2030, 1, 1, tzinfo=UTC)


@pytest.fixture
def guests(server):
    return guests_of(server, "Ada", "Ben")


@pytest.fixture
def club(guests):
    club = Club(*guests)
    club.manage = f"{club.page}/manage"
    return club


@pytest.fixture
def ada(server, browse, guests):
    return browse(server, guests[0])


@pytest.fixture
def ben(server, browse, guests):
    return browse(server, guests[1])


def decide(browser, club, guest, change):
    return browser.submit(f"{club.manage}/people/{guest.id}", change=change)


def logged(server):
    """After the founding and Ben's joining."""
    return [row.kind for row in server.sql("SELECT kind FROM club_log ORDER BY number")][2:]


def current_season(server):
    return server.sql("SELECT id, name, best_nights FROM seasons ORDER BY number")[-1]


def test_a_member_sees_the_people_and_the_address_and_nothing_of_an_organizers(server, club, ben):
    club.night(club.organizer, server.guest("Cy"))
    page = ben.page(club.manage)
    assert "2 members Ada Organizer Ben" in words(page)
    assert "/c/" in page
    assert not any(secret in page for secret in (club.invitation, "Cy", f"{club.manage}/"))


def test_a_visitor_with_a_members_name_is_recognized_with_one_tap(server, guests, club, ada):
    new_phone = server.guest("BEN")
    win(*club.night(guests[0], new_phone))
    assert f'name="into" value="{guests[1].id}"' in ada.page(club.manage)
    page = ada.submit(f"{club.manage}/people/{new_phone.id}/recognize", into=guests[1].id)
    assert "visitor" not in words(page.text)
    assert club.table()[0] == ("Ben", 1, 100, 1)


def test_a_stale_page_does_not_merge_a_visitor_who_has_been_admitted(server, guests, club, ada):
    namesake = server.guest("BEN")
    win(*club.night(guests[0], namesake))
    theirs = f"{club.manage}/people/{namesake.id}"
    ada.submit(theirs, change="admit")
    page = ada.submit(f"{theirs}/recognize", into=guests[1].id)
    assert "already answered" in words(page.text)
    assert club.get("/standings")["standings"][0]["id"] == namesake.id


def test_a_claim_suggests_its_member_and_says_when_that_is_an_organizer(server, club, ada):
    cy = server.guest("Cy")
    club.night(club.organizer, cy)
    assert "This is" not in ada.read(club.manage)
    with server.transaction() as db:
        changes.claim_name(db, club.id, cy.id, "ada")
    assert "As Ada, they would be an organizer. This is Ada" in ada.read(club.manage)


def test_someone_just_visiting_is_asked_about_again_on_another_night(server, club, ada):
    cy = server.guest("Cy")
    host, visitor = club.night(club.organizer, cy)
    for _ in range(2):
        assert "Who is this" not in words(decide(ada, club, cy, "let-visit").text)
    visitor.rejoin()
    assert "1 past visitor" in ada.read(club.manage)
    host.do("end_night")
    server.clock.advance(WEEK_S)
    club.night(club.organizer, cy)
    assert "Who is this visitor? Cy" in ada.read(club.manage)
    assert "3 members" in words(decide(ada, club, cy, "admit").text)
    assert logged(server) == ["let-visit", "admitted"]


def test_a_removed_member_sees_nothing_until_admitted_again(server, guests, club, ada, ben):
    win(*club.night(*guests))
    before = club.table()
    for _ in range(2):
        assert "1 former member" in words(decide(ada, club, guests[1], "remove").text)
    assert ben.get(club.manage).status_code == 404
    assert "Thursdays" not in ben.read("/clubs")
    assert [row[0] for row in club.table()] == ["Ada"]
    decide(ada, club, guests[1], "admit")
    assert club.table() == before
    assert logged(server) == ["removed", "admitted"]


def test_the_last_organizer_stays_until_there_is_another(server, guests, club, ada, ben):
    for answer in (
        ada.submit(f"{club.page}/leave"),
        *(decide(ada, club, guests[0], change) for change in ("step-down", "remove")),
    ):
        assert (answer.status_code, "needs an organizer" in answer.text) == (422, True)
    decide(ada, club, guests[1], "add-organizer")
    assert club.invitation not in decide(ada, club, guests[0], "step-down").text
    assert ada.submit(f"{club.page}/leave").url.path == "/clubs"
    assert ben.submit(f"{club.page}/leave").url.path == "/clubs"
    assert logged(server) == ["organizer-added", "stepped-down", "left", "left"]


def test_a_role_holds_on_each_of_a_members_phones(server, browse, guests, club, ada, ben):
    new_phone = server.guest("Benny")
    club.add(new_phone)
    club.merge(new_phone, into=guests[1])
    phones = ben, browse(server, new_phone)
    decide(ada, club, new_phone, "add-organizer")
    assert all(club.invitation in phone.page(club.manage) for phone in phones)
    phones[1].submit(f"{club.page}/leave")
    assert [phone.get(club.manage).status_code for phone in phones] == [404, 404]


def test_someone_who_is_not_on_the_roster_is_not_found(server, club, ada):
    for who in (server.guest("Cy").id, "%00"):
        assert ada.get(f"{club.manage}/people/{who}").status_code == 404
        assert ada.submit(f"{club.manage}/people/{who}", change="admit").status_code == 404


def test_rights_are_checked_again_as_a_change_is_written(server, guests, club):
    act, ada, season = Act(club.id, guests[1].id, NOW), guests[0].id, current_season(server).id
    on_people = changes.admit, changes.let_visit, changes.remove, changes.add_organizer
    for change, *values in (
        *((change, ada) for change in (*on_people, changes.step_down)),
        (settings.rename_club, "Mine"),
        (settings.replace_invitation, club.invitation),
        (settings.end_season, season, None, None),
        (settings.change_season, season, "Mine", None),
    ):
        with pytest.raises(Refusal, match="not-organizer"), server.transaction() as db:
            change(db, act, *values)


def test_a_new_name_reaches_a_room_and_a_bad_one_is_shown_again(server, guests, club, ada):
    seat, _ = club.night(*guests)
    refused = ada.submit(f"{club.manage}/name", title="x" * 61)
    assert (problem(refused)[0], "x" * 61 in refused.text) == (422, True)
    for _ in range(2):
        ada.submit(f"{club.manage}/name", title="Fridays")
    seat.until(lambda view: view["club"]["name"] == "Fridays")
    assert logged(server) == ["club-renamed"]


def test_ending_a_season_names_its_champion_first_and_happens_once(server, guests, club, ada):
    form, first = f"{club.manage}/next-season", current_season(server).id
    assert "no champion" in ada.read(form)
    host, rival = club.night(*guests)
    win(host, rival)
    assert "End Season 1? The title goes to: Ben" in ada.read(form)
    win(host, host)
    assert "The title is shared by" in ada.read(form)
    for _ in range(2):
        assert ada.submit(form, season=first, name="Spring", best_nights=8).url.path == club.page
    assert current_season(server)[1:] == ("Spring", 8)
    assert (logged(server), club.table()) == (["season-begun"], [])


def test_only_the_current_season_can_be_changed(server, club, ada):
    form, first = f"{club.manage}/season", current_season(server).id
    page = ada.submit(form, season=first, name="Winter", best_nights=3)
    assert "Winter Each member’s best 3 nights count" in words(page.text)
    assert "Season 1 Every night counts" in words(ada.submit(form, season=first).text)
    club.begin_season()
    assert "has ended meanwhile" in problem(ada.submit(form, season=first, name="Late"))[1]
    assert logged(server) == ["season-changed", "season-changed", "season-begun"]


@pytest.mark.parametrize("form", ["season", "next-season"])
def test_a_bad_number_of_nights_changes_nothing_and_keeps_the_name(server, club, ada, form):
    season = current_season(server).id
    for nights in ("0", "1001", "1.5", "²", "\0", "9" * 5000):
        answer = ada.submit(f"{club.manage}/{form}", season=season, name="Fall", best_nights=nights)
        assert "from 1 to 1,000" in problem(answer)[1]
        assert 'value="Fall"' in answer.text
    assert logged(server) == []


def test_a_club_has_only_so_many_seasons(club, ada, monkeypatch):
    monkeypatch.setattr(settings, "MAX_SEASONS", 1)
    assert reason(ada.post(f"{club.api}/seasons", json={})) == (422, "too-many-seasons")
