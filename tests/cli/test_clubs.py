"""`gamenight clubs`, while the server runs."""

from tests.support.clubs import Club
from tests.support.short_games import guests_of


def test_the_list_has_each_clubs_size_and_organizers_and_can_be_narrowed(server, gamenight):
    ada, ben = guests_of(server, "Ada", "Ben")
    club, _ = Club(ada, ben), Club(ben, name="Fridays")
    assert len(gamenight("clubs", "list").stdout.splitlines()) == 2
    line = f"{club.id}  Thursdays  (members: 2; organizers: Ada)\n"
    assert gamenight("clubs", "list", "thurs").stdout == line


def test_a_stranger_to_a_club_can_be_made_its_organizer(server, gamenight):
    ada, cy = guests_of(server, "Ada", "Cy")
    club = Club(ada)
    for which in (club.id, "thursdays"):
        done = gamenight("clubs", "organizer", which, "Cy")
        assert done.stdout == "Cy is an organizer of Thursdays.\n"
    assert club.invitation in server.http.get(f"{club.page}/manage", headers=cy.headers).text
    assert server.sql("SELECT kind FROM club_log WHERE actor_id IS NULL") == [("organizer-added",)]


def test_a_club_or_player_that_is_not_clear_changes_nothing(server, complaint):
    ada, _ = guests_of(server, "Ada", "Cy")
    club, _, before = Club(ada), Club(ada), server.every_row()
    assert complaint("clubs", "organizer", "Thursdays", "Cy").startswith("2 clubs")
    assert complaint("clubs", "organizer", club.id, "Di").startswith("0 players")
    assert server.every_row() == before
