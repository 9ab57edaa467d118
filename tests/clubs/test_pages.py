"""What a club's pages say, as its members read them."""

import html
import re

from tests.support.clubs import WEEK_S, Club, win
from tests.support.short_games import guests_of


def read(guest, path, **query):
    response = guest.site.http.get(path, params=query, headers=guest.headers)
    assert response.status_code == 200, response.text
    return response.text.partition("<main")[2]


def words(guest, path, **query):
    text = re.sub(r"<[^>]*>", "", read(guest, path, **query))
    return " ".join(html.unescape(text).split())


def status(guest, path, **query):
    return guest.site.http.get(path, params=query, headers=guest.headers).status_code


def whole_night(club, guests, *winners):
    seats = club.night(*guests)
    for winner in winners:
        win(seats[0], seats[guests.index(winner)])
    seats[0].do("end_night")


def test_a_club_with_no_night_yet_is_welcomed_and_shown_no_empty_section(server):
    ada, ben = guests_of(server, "Ada", "Ben")
    club = Club(ada, ben)
    page = words(ada, club.page)
    assert "In the club so far: Ada and Ben" in page
    assert "Start the night Invite people" in page
    assert "The table" not in page.replace("The table begins", "")
    assert "Invite people" not in words(ben, club.page)
    assert "No nights yet" in words(ben, f"{club.page}/nights")
    assert "still to come" in words(ada, f"{club.page}/members/{ben.id}")
    assert "Nobody is on this list yet" in words(ben, f"{club.page}/table")


def test_the_page_tells_a_season_from_its_first_night_to_its_title(server):
    guests = ada, ben, cy = guests_of(server, "Ada", "Ben", "Cy")
    club = Club(*guests)
    spring = club.begin_season(name="Spring")
    whole_night(club, guests, ben, ben, ada)
    page = words(cy, club.page)
    assert "Spring, after one night Ben takes an early lead Ben is 25 points ahead of Ada." in page
    assert "The race" not in page
    assert "Next time, everyone comes in" in page
    server.clock.advance(WEEK_S)
    whole_night(club, guests, ada, ada)
    page = words(cy, club.page)
    assert "Ada takes the lead from Ben" in page
    assert not re.search("Next time|As an organizer|Good company", page)
    assert "1 Ada 2 nights 1 150 +100 2 Ben 2 nights 1 100 +25" in page
    assert re.findall(r'"((?:Up|Down) [^"]*)"', read(cy, club.page)) == [
        "Up 1 place",
        "Down 1 place",
    ]
    assert "The same 3 members came to every night." in page
    assert "Ada50150 Ben75100 Cy2550" in page  # The chart, for those who cannot see it.
    assert "Won by Ada 2 games, 3 players" in page
    assert "3 wins in a row Ada" in page
    assert re.findall(r"\d–\d", page)[:4] == ["3–2", "3–0", "2–3", "2–0"]
    assert "/players/" not in read(cy, club.page)
    assert re.search("2 .* Won by Ada .* 1 .* Won by Ben", words(cy, f"{club.page}/nights"))

    club.begin_season(name="Summer")
    assert "Spring Ada wins the title Summer is wide open." in words(cy, club.page)
    club.begin_season(name="Fall")
    assert "Fall The season is wide open" in words(cy, club.page)
    past = words(cy, club.page, season=spring)
    assert "Ada wins the title Ada finished 50 points ahead of Ben." in past
    assert "Start the night" not in past
    hers = words(cy, f"{club.page}/members/{ada.id}")
    assert "Has won the title once. Games won3 of 5" in hers
    assert "Ben Won 3, lost 2" in hers


def test_tonight_is_joined_and_only_organizers_hear_of_visitors(server):
    ada, ben, dee = guests_of(server, "Ada", "Ben", "Dee")
    club = Club(ada, ben)
    host, _, visitor = club.night(ada, ben, dee)
    win(host, visitor)
    page = words(ada, club.page)
    assert "Join tonight’s games" in page
    assert "A visitor is waiting for your answer" in page
    assert "Ada and Ben share the lead" in page
    assert "In the lead: Dee" in page
    assert "visitor" not in words(ben, club.page)
    assert dee.id not in read(ada, club.page)
    assert status(ada, f"{club.page}/members/{dee.id}") == 404
    club.merge(dee, into=ben)
    assert "Member Ben In 1st place" in words(ada, f"{club.page}/members/{dee.id}")


def test_a_long_list_has_its_leaders_and_the_viewer_with_the_rest_a_link_away(server):
    guests = guests_of(server, *(f"Player {letter}" for letter in "ABCDEFGHIJ"))
    club = Club(*guests)
    whole_night(club, guests, guests[0])
    rows = club.table()
    last = next(one for one in guests if one.name == rows[-1][0])
    page = words(last, club.page)
    table = page.partition("The table")[2].partition("See all 10")[0]
    assert re.findall(r"Player \w", table) == [name for name, *_ in [*rows[:7], rows[-1]]]
    assert "Your rivals" in page
    assert words(last, f"{club.page}/table").count("Player") == 10
    assert words(last, f"{club.page}/members/{last.id}/rivals").count("Player") == 10


def test_the_latest_champions_are_on_the_page_and_all_of_them_a_link_away(server):
    ada, ben = guests_of(server, "Ada", "Ben")
    club = Club(ada, ben)
    for _ in range(4):
        whole_night(club, [ada, ben], ada)
        club.begin_season()
    assert "Season 2 Ada 100 points Earlier seasons" in words(ada, club.page)
    assert "Season 1 Ada 100 points" in words(ada, f"{club.page}/champions")


def test_names_stay_text_and_what_is_not_there_is_not_found(server):
    guests = ada, ben = guests_of(server, "<i>Ada</i>", "Ben")
    club = Club(*guests, name="<i>Club</i>")
    club.begin_season(name="<i>Spring</i>")
    whole_night(club, guests, ada)
    for path in ("", "/table", "/nights", f"/members/{ada.id}", f"/members/{ada.id}/rivals"):
        page = server.http.get(club.page + path, headers=ben.headers).text
        assert "&lt;i&gt;Ada" in page
        assert not re.search(r"<i>\w", page)
    assert status(ben, club.page, season="\0") == 404
    assert status(ben, f"{club.page}/members/%00") == 404
    assert status(ben, f"{club.page}/nights", page=2) == 404
