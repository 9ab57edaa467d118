"""An organizer puts a club's history right on a phone."""

from playwright.sync_api import expect

from tests.support.clubs import Club, win
from tests.support.short_games import guests_of


def test_a_paper_game_a_void_and_a_merge_are_made_and_undone(server, person):
    ada, ben, cy, di, phone = guests_of(server, "Ada", "Ben", "Cy", "Di", "Benny")
    club, organizer = Club(ada, ben, cy, di), person("Ada", "phone")
    seats = club.night(ada, phone, cy)
    win(seats[0], seats[1])
    organizer.sits_at(seats[0])
    page, done = organizer.page, organizer.page.get_by_role("status")

    page.goto(f"{club.page}/paper")
    for name, place in (("Di", "1"), ("Ada", "2"), ("Ben", "2"), ("Cy", "4")):
        page.get_by_label(f"Place of {name}").fill(place)
    organizer.press("Enter the result")
    expect(done).to_contain_text("played on paper")
    organizer.looks_at("club-paper")

    page.goto(f"{club.page}/games")
    organizer.hit(organizer.button("Void this game").last)
    expect(done).to_contain_text("Ada voided a game of Acuity")
    organizer.looks_at("club-games")

    page.goto(f"{club.page}/members/{phone.id}/repair")
    organizer.looks_at("club-repair")
    page.get_by_label("is the same person as").select_option(label="Ada")
    organizer.press("See what would join")
    organizer.sees("will become an organizer")
    organizer.looks_at("club-merge")
    organizer.press("Merge them, as an organizer")
    expect(done).to_contain_text("Ada merged Benny into Ada")
    organizer.hit(done.get_by_role("button", name="Undo"))
    expect(done).to_contain_text("Benny and Ada are two people again")
    organizer.looks_at("club-log")
