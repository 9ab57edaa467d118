"""Three weeks of a club, on phones: its founding, a new phone, a visitor, repairs and a title.

A game pays the share of rivals beaten, and a tie counts half. So a game of one tile between four
pays its winner 100, and the others 33⅓ each. A night is worth the mean of a member's games.
"""

import pytest
from playwright.sync_api import expect

from tests.support.answers import right_matches
from tests.support.clubs import WEEK_S
from tests.support.playing import win_tile
from tests.support.short_games import HUMAN_S, guests_of, seated

CLUB = "Thursday Painters"
DI = "Dionysia Wolfeschlegelsteinhause"  # As long as a name can be.


@pytest.mark.parametrize("new_database", ["sqlite", "postgresql"], indirect=True)
def test_three_weeks_of_a_club(person, server, database_url):
    story = Story(person, server, inspects=database_url.startswith("sqlite"))
    story.first_night_founds_the_club()
    server.clock.advance(WEEK_S)
    story.new_phone_and_visitor_come_by_the_address()
    story.second_night_is_played()
    story.trial_game_is_voided_and_paper_game_entered()
    story.wrong_merge_is_undone()
    story.members_read_the_pages()
    server.clock.advance(WEEK_S)
    story.third_night_is_played()
    story.season_ends()
    story.removed_member_sees_no_more_than_a_visitor()
    story.visitor_founds_a_club_of_her_own()


class Story:
    """Ada organizes. Cy, Di and Ben's first phone are sockets."""

    def __init__(self, person, server, *, inspects):
        self.inspects = inspects
        self.founders = guests_of(server, "Ada", "Ben", "Cy", DI)
        self.ada, self.ben, self.eve = (person(name, "phone") for name in ("Ada", "Benny", "Eve"))

    def first_night_founds_the_club(self):
        ada, seats = self.ada, seated(self.founders)
        ada.sits_at(seats[0])
        ada.press("Start the game")
        win_by_hand(ada)
        ada.press("Play again")
        win_by_socket(seats[1])
        ada.sees("Ben wins!")
        end_night(ada, "tie!")
        ada.follow("Make this group a club")
        self.look(ada, "club-from-night")
        ada.page.get_by_label("The club’s name").fill(CLUB)
        submit(ada, "Start the club")
        self.club_page = ada.page.url
        for seat in seats:
            seat.close()

        # Ada and Ben have (100 + 33⅓) / 2 each.
        self.table_is((1, "Ada", 67), (1, "Ben", 67), (3, "Cy", 33), (3, DI, 33))
        ada.sees("Ada and Ben share the lead")
        ada.follow("the club’s own address")
        self.look(ada, "club-sheet")
        ada.follow("Back to the club’s people")
        self.invitation, self.address = ada.page.locator(".club-link").all_inner_texts()

    def new_phone_and_visitor_come_by_the_address(self):
        ada, ben, eve = self.ada, self.ben, self.eve
        ben.page.goto(self.address)
        self.look(ben, "club-no-night")
        ada.page.goto(self.address)
        # Her page would otherwise find the new room by itself, and race her own way there.
        ada.follow("See the club’s page")
        submit(ada, "Start the night")
        expect(ada.page.locator("#room main")).to_be_visible()
        ben.sees("Take a seat, then say who you are.")
        ben.page.get_by_label("Your name").fill(ben.name)
        ben.press("Take a seat")
        ben.press("I’ve played here before")
        ben.page.get_by_label("The name the club knows you by").fill("ben")
        ben.press("Tell the organizers")
        ben.sees("We’ve told the organizers")
        ada.press("This is Ben")
        ben.sees("Welcome back, Ben!")
        eve.join(self.address)
        eve.sees(f"You’re visiting {CLUB}")

    def second_night_is_played(self):
        ada = self.ada
        cy = self.founders[2].join(ada.view()["code"])
        expect(ada.page.locator(".seats bdi")).to_have_text(["Ada", "Ben", "Eve", "Cy"])
        ada.press("Start the game")
        win_by_socket(cy)
        self.ben.sees("Cy wins!")
        ada.press("Play again")
        win_by_hand(self.ben)
        ada.sees("Ben wins!")
        end_night(ada, "tie!")
        cy.close()
        go_home(self.ben, self.eve)

        # Ben and Cy add (100 + 33⅓) / 2, and Ada 33⅓. Eve is a rival, but in no table.
        self.table_is((1, "Ben", 133), (2, "Ada", 100), (2, "Cy", 100), (4, DI, 33))
        ada.follow("A visitor is waiting for your answer")
        self.look(ada, "club-people")
        submit(ada, "Just visiting")
        ada.sees("1 past visitor")

    def trial_game_is_voided_and_paper_game_entered(self):
        ada = self.ada
        ada.follow("Season", exact=True)
        ada.follow("void a game")
        ada.hit(ada.page.locator(".log > li", has_text="1st Cy").get_by_role("button"))
        is_told(ada, "Ada voided a game of Acuity")
        self.look(ada, "club-games")
        # The night is now Ben's game alone: 100 for him, and 33⅓ for Ada and Cy.
        self.table_is((1, "Ben", 167), (2, "Ada", 100), (3, "Cy", 67), (4, DI, 33))

        ada.follow("enter a game on paper")
        for name, place in (("Cy", "1"), ("Ada", "2"), ("Ben", "2")):
            ada.page.get_by_label(f"Place of {name}").fill(place)
        ada.press("Enter the result")
        is_told(ada, "played on paper")
        self.look(ada, "club-paper")
        # It pays 100, 25 and 25, so the night is worth 66⅔ to Cy, 62½ to Ben and 29⅙ to Ada.
        self.table_is((1, "Ben", 129), (2, "Cy", 100), (3, "Ada", 96), (4, DI, 33))

    def wrong_merge_is_undone(self):
        ada = self.ada
        ada.follow("People")
        ada.follow(f"Manage {DI}")
        self.look(ada, "club-person")
        ada.follow("Rename or merge")
        self.look(ada, "club-repair")
        ada.page.get_by_label("is the same person as").select_option(label="Eve")
        submit(ada, "See what would join")
        self.look(ada, "club-merge")
        ada.press("Merge them")
        is_told(ada, f"Ada merged Eve into {DI}")
        # Di gets Eve's 33⅓.
        self.table_is((1, "Ben", 129), (2, "Cy", 100), (3, "Ada", 96), (4, DI, 67))
        ada.follow("Log", exact=True)
        ada.hit(ada.button("Undo").first)
        is_told(ada, f"Eve and {DI} are two people again")
        self.look(ada, "club-log")
        self.table_is((1, "Ben", 129), (2, "Cy", 100), (3, "Ada", 96), (4, DI, 33))

    def members_read_the_pages(self):
        ben = self.ben
        ben.page.goto(self.club_page)
        ben.sees("Ben moves into the lead alone")
        self.look(ben, "club-page")
        ben.follow("See the whole night")
        expect(ben.page.locator(".status-tag")).to_have_text(["Voided", "On paper"])
        ben.follow("All of the club’s nights")
        self.look(ben, "club-nights")
        ben.follow("Ben", exact=True)
        # He won one game on each phone, and lost one of the first night's and the one on paper.
        expect(ben.page.locator(".facts dd").first).to_have_text("2 of 4")
        self.look(ben, "club-member")

    def third_night_is_played(self):
        ada, ben = self.ada, self.ben
        ada.page.goto("/")
        self.look(ada, "home-with-club")
        ada.follow(CLUB, exact=True)
        submit(ada, "Start the night")
        expect(ada.page.locator("#room main")).to_be_visible()
        ben.page.goto(self.address)
        expect(ben.page.locator("#room main")).to_be_visible()
        for guest in self.founders[2:]:
            guest.join(ada.view()["code"])
        expect(ada.page.locator(".seats bdi")).to_have_text(["Ada", "Ben", "Cy", DI])
        ada.press("Start the game")
        win_by_hand(ada)
        end_night(ada, "You win the night!")
        go_home(ben)

    def season_ends(self):
        ada, other_tab = self.ada, self.ada.second_tab
        # Ada adds 100 to 95⅚, and the others 33⅓ to 129⅙, 100 and 33⅓.
        final = (1, "Ada", 196), (2, "Ben", 163), (3, "Cy", 133), (4, DI, 67)
        self.table_is(*final)
        ada.sees("Ada takes the lead from Ben")
        ada.follow("end the season")
        self.look(ada, "club-next-season")
        other_tab.goto(ada.page.url)
        submit(ada, "End it and begin the next")
        ada.sees("Ada wins the title")
        # The form that was left open does not end the new season too.
        other_tab.get_by_role("button", name="End it and begin the next").tap()
        expect(other_tab.locator(".deck")).to_have_text("Season 2 is wide open.")
        self.look(ada, "club-crowned")
        ada.follow("See the final table")
        self.first_season = ada.page.url
        self.table_is(*final, at=self.first_season)

    def removed_member_sees_no_more_than_a_visitor(self):
        ada = self.ada
        ada.follow("People")
        ada.follow("Manage Ben")
        submit(ada, "Remove from the club")
        ada.sees("1 former member")
        for outsider in (self.ben, self.eve):
            # In the second tab, the console's complaint about a 404 fails no test.
            assert outsider.second_tab.goto(self.first_season).status == 404
            expect(outsider.second_tab.locator("body")).not_to_contain_text(CLUB)
        self.ben.second_tab.goto(self.invitation)
        expect(self.ben.second_tab.locator("main")).to_contain_text("You were removed")
        ada.page.goto(self.first_season)
        ada.sees("Ada finished 33 points ahead of Ben.")

    def visitor_founds_a_club_of_her_own(self):
        eve = self.eve
        eve.page.goto(self.invitation)
        self.look(eve, "club-invitation")
        eve.follow("Clubs", exact=True)
        self.look(eve, "clubs")
        eve.page.get_by_label("The club’s name").fill("Sunday Tiles")
        submit(eve, "Start the club")
        eve.follow("Season", exact=True)
        eve.sees("It all starts with one night")
        self.look(eve, "club-welcome")

    def look(self, who, screen):
        """Screens are the same on either database, and inspecting one is slow."""
        if self.inspects:
            who.looks_at(screen)

    def table_is(self, *rows, at=None):
        """Ranks, names and points, with ties in any order. It leaves Ada on the club's page."""
        self.ada.page.goto(at or self.club_page)
        table = self.ada.page.locator(".pair .standings")
        columns = (table.locator(it).all_text_contents() for it in (".medal", "bdi", ".figure"))
        shown = [
            (int(rank), name, int(points)) for rank, name, points in zip(*columns, strict=True)
        ]
        assert sorted(shown) == list(rows)


def win_by_hand(winner):
    expect(winner.button("Challenge")).to_be_enabled()
    winner.wait(HUMAN_S)
    winner.press("I see it!")
    winner.show(right_matches(winner.view())[0])
    winner.sees("You win!")


def win_by_socket(seat):
    seat.catch_up()
    seat.until(lambda view: view["phase"] == "looking")
    seat.wait(HUMAN_S)
    win_tile(seat)


def end_night(host, headline):
    host.press("End the night")
    host.confirm("End the night")
    host.sees(headline)


def go_home(*people):
    """A room's page that stayed open would ask about each later change to the club."""
    for one in people:
        one.sees("Final standings")
        one.page.goto("about:blank")


def submit(who, button):
    with who.page.expect_navigation():
        who.press(button)


def is_told(who, words):
    """It waits for the whole page, whose layout may be inspected next."""
    expect(who.page.get_by_role("status")).to_contain_text(words)
    who.page.wait_for_load_state()
