"""The coach's page for each game, on a phone."""

from playwright.sync_api import expect

from tests.support.coaching import eventful_race, sprint_alone
from tests.support.short_games import guests_of


def test_a_player_goes_over_a_grid_and_a_sprint_with_the_coach(server, person):
    guest, rival = guests_of(server, "Ada", "Ben")
    race, sprint = eventful_race(guest, rival), sprint_alone(guest, [False, True, False])
    ada = person("Ada", "phone")
    ada.signs_in_as(guest)
    ada.page.goto(race)
    ada.follow("Your coach")
    expect(ada.page.locator(".finding").first.locator(".mark.lit")).to_have_text("4")
    ada.looks_at("coach-grid")

    ada.page.goto(f"{sprint}/coach")
    ada.follow("Tile 3")
    expect(ada.page.get_by_role("heading", name="Tile 3")).to_be_visible()
    ada.looks_at("coach-sprint")
