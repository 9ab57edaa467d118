"""What the pages of nights and games say of who can see them, and of what does not count."""

import csv
import io
import re

from server.clubs.members.changes import remove
from server.clubs.repairs.changes import rename_member
from server.storage.live.attendees import add_attendees
from tests.support.clubs import WEEK_S, Club, win
from tests.support.playing import go_home, turned_away
from tests.support.repairs import Repairs
from tests.support.short_games import guests_of, seated
from tests.web.browsers import Browser, links, words

HOUR_S = 3600


def get(guest, path):
    with Browser(guest.site, guest) as browser:
        return browser.get(path)


def read(guest, path):
    response = get(guest, path)
    assert response.status_code == 200, path
    return words(response.text)


def night_page(seat):
    return f"/nights/{seat.view['night']['id']}"


def results(viewer, player):
    listed = get(viewer, f"/api/v1/players/{player.id}/results").json()["results"]
    return [(one["game_id"], one["voided"]) for one in listed]


def rows(viewer, path):
    return list(csv.DictReader(io.StringIO(get(viewer, path).content.decode("utf-8-sig"))))


def test_lists_and_their_pages_hold_only_what_the_viewer_may_see(server):
    ada, ben, stranger = guests_of(server, "Ada", "Ben", "Stan")
    public, club = win(*seated([ada, ben])), Club(ada, ben)
    private = []
    for _ in range(10):
        server.clock.advance(HOUR_S)
        seats = club.night(ada, ben)
        private += [win(*seats), win(*seats)]
        for seat in seats:
            seat.close()
    assert results(ben, ada) == [(one, False) for one in reversed([public, *private])]
    assert results(stranger, ada) == [(public, False)]
    exported = rows(stranger, f"/api/v1/players/{ada.id}/results.csv")
    assert [row["game_id"] for row in exported] == [str(public)]
    for path in ("/nights", f"/players/{ada.id}"):
        assert [get(one, f"{path}?page=2").status_code for one in (ben, stranger)] == [200, 404]
        assert "?page=2" not in get(stranger, path).text
    assert links(get(ben, "/nights").text, r"/nights/\w+")[0] == night_page(seats[0])
    assert "Won 0 of 1" in read(ben, f"/players/{ada.id}")


def test_a_private_night_says_who_sees_it_and_has_no_link_preview(server):
    ada, ben, visitor = guests_of(server, "Ada", "Ben", "Vi")
    club = Club(ada, ben, name="<Thursdays>")
    seats = club.night(ada, visitor)
    game = f"/games/{win(*seats)}"
    for path in (night_page(seats[0]), game, f"{game}/replay"):
        assert "Only members of <Thursdays> and those who were there" in read(ben, path)
        assert links(get(ben, path).text, club.page) == [club.page]
        assert "Only the club’s members and those who were there" in read(visitor, path)
        assert "og:" not in get(ben, path).text
    assert "A club’s private games stay out" in read(ben, f"/players/{ada.id}")
    assert "A club’s private games stay out" in read(ben, game)


def test_a_players_only_night_says_so_and_a_public_one_says_nothing(server):
    guests = guests_of(server, "Ada", "Ben")
    in_public, in_private = seated(guests), seated(guests)
    in_private[0].do("set_audience", audience="players")
    win(*in_public)
    game = win(*in_private)
    assert "can see" not in read(guests[1], night_page(in_public[0]))
    assert "Only those who were there can see" in read(guests[1], night_page(in_private[0]))
    offers = [links(get(one, night_page(in_public[0])).text, "/clubs/new.*?") for one in guests]
    assert offers == [[f"/clubs/new?night={in_public[0].view['night']['id']}"], []]
    assert "Games in a private room stay out" in read(guests[1], f"/games/{game}")


def test_a_voided_game_is_marked_everywhere_and_leaves_its_night(server):
    guests = guests_of(server, "Ada", "Ben", "Cy")
    club, organizer = Club(*guests), guests[0]
    ada, ben = club.night(*guests[:2])
    kept = win(ada, ada)
    voided = win(ada, guests[2].join(ada.code))
    club.void(voided)
    night = read(organizer, night_page(ada))
    assert "1 Ada Won 1 of 1 100 2 Ben Won 0 of 1 0" in night
    assert re.search("Voided Played by Ada.*Cy It gave no points", night)
    for path in (f"/games/{voided}", f"/games/{voided}/replay"):
        assert "An organizer voided this game." in read(organizer, path)
    offered = [f"/games/{kept}/void" in get(one, f"/games/{kept}").text for one in guests]
    assert offered == [True, False, False]
    assert read(organizer, f"/players/{ben.id}").count("Voided") == 1
    assert results(organizer, ben) == [(voided, True), (kept, False)]
    sheet = rows(organizer, f"{night_page(ada)}/players.csv")
    assert [list(row.values())[4] for row in sheet] == ["1", "1", "0"]
    club.void(kept)
    assert "All its games were voided." in read(organizer, "/nights")


def test_a_game_on_paper_has_places_and_no_replay(server):
    ada, ben = guests_of(server, "Ada", "Ben")
    club = Club(ada, ben)
    seats = club.night(ada, ben)
    played = win(*seats)
    paper = Repairs(club).paper(ada, ben, when=seats[0].view["night"]["id"])
    page = read(ben, f"/games/{paper}")
    assert "Rank Player 1 Ada 2 Ben A game on paper counts only in its club." in page
    assert "Replay" not in page
    assert get(ben, f"/games/{paper}/replay").url.path == f"/games/{paper}"
    listed = links(get(ben, night_page(seats[0])).text, r"/games/\d+")
    assert listed == [f"/games/{played}", f"/games/{paper}"]
    assert "On paper Private Thursdays against Ada" in read(ben, f"/players/{ben.id}")
    first, _ = rows(ada, f"{night_page(seats[0])}/players.csv")
    assert list(first.values())[-2:] == ["1", ""]


def test_the_operators_void_and_ban_are_given_as_the_reasons_that_they_are(server):
    ada, ben = seated(guests_of(server, "Ada", "Ben"))
    server.sql("UPDATE players SET banned = true WHERE id = :id", id=ben.id)
    game = win(ada, ben)
    assert "has taken this player out of the rankings" in read(ada.guest, f"/players/{ben.id}")
    for path in (f"/players/{ada.id}", f"/games/{game}"):
        assert "This game did not count for this server’s rankings." in read(ada.guest, path)
    server.sql("UPDATE games SET voided_by_operator = true")
    assert "A voided game moves no rating." in read(ada.guest, f"/players/{ada.id}")
    assert "The server’s operator voided this game." in read(ada.guest, f"/games/{game}")


def test_only_members_read_the_names_that_the_club_has_for_people(server):
    ada, ben, stranger = guests_of(server, "Ada", "Ben", "Stan")
    club = Club(ada, ben, public=True)
    seats = club.night(ada, ben)
    game = win(*seats)
    Repairs(club).do(rename_member, ben.id, "Benjamin")
    for path in ("/nights", night_page(seats[0]), f"/games/{game}"):
        assert ["Benjamin" in read(one, path) for one in (ada, stranger)] == [True, False]
        assert "Thursdays" not in read(stranger, path)


def test_a_code_lets_strangers_in_only_until_a_private_room_has_been_empty_for_an_evening(server):
    ada, ben, stranger = guests_of(server, "Ada", "Ben", "Stan")
    seats = Club(ada, ben).night(ada, ben)
    room = f"/rooms/{seats[0].code}"
    server.clock.advance(13 * HOUR_S)
    assert get(stranger, room).status_code == 200  # People are in it.
    win(*seats)
    go_home(*seats)
    server.clock.advance(11 * HOUR_S)
    preview = server.http.get(room).text
    assert "og:title" in preview
    assert not any(name in preview for name in ("Ada", "Ben", "Thursdays"))
    server.clock.advance(2 * HOUR_S)
    assert [get(one, room).status_code for one in (stranger, ben)] == [404, 200]
    assert turned_away(stranger, seats[0].code) == "unknown-room"
    assert ben.join(seats[0].code).view["night"]["id"] == seats[0].view["night"]["id"]


def test_a_removed_member_sees_only_a_later_night_that_they_come_to(server):
    ada, ben = guests_of(server, "Ada", "Ben")
    club = Club(ada, ben)
    before = win(*club.night(ada, ben))
    Repairs(club).do(remove, ben.id)
    server.clock.advance(WEEK_S)
    after = win(*club.night(ada, ben))
    assert results(ben, ben) == [(after, False)]
    assert get(ben, f"/games/{before}").status_code == 404


def test_the_home_page_offers_a_removed_member_no_room_that_has_closed_to_them(server):
    ada, ben = guests_of(server, "Ada", "Ben")
    club = Club(ada, ben)
    seats = club.night(ada, ben)
    win(*seats)
    go_home(*seats)
    server.clock.advance(13 * HOUR_S)
    with server.transaction() as db:
        add_attendees(db, seats[0].code, [ada.id, ben.id], server.clock.date())
    Repairs(club).do(remove, ben.id)
    assert [seats[0].code in get(one, "/").text for one in (ada, ben)] == [True, False]
