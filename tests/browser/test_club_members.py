"""Founding a club and managing it, on a phone."""

from playwright.sync_api import expect

from tests.support.short_games import guests_of, hunt, seated


def test_a_group_becomes_a_club_that_others_find_their_way_into(person, server):
    host, *others = seated(guests_of(server, "Ada", "Ben", "Cy", "Di"))
    hunt(host, others[0])
    ada, eve = person("Ada", "phone"), person("Eve", "phone")
    eve.page.goto("/")
    eve.follow("Clubs")
    eve.looks_at("clubs")

    ada.sits_at(host)
    ada.page.goto(f"/clubs/new?night={host.view['night']['id']}")
    ada.looks_at("club-from-night")
    ada.page.get_by_label("The club’s name").fill("Thursday Painters")
    ada.press("Start the club")
    expect(ada.page.get_by_role("heading", name="Thursday Painters")).to_be_visible()
    server.guest("Ben").join(host.code)
    ada.follow("People")
    ada.looks_at("club-people")
    ada.press("This is Ben")
    expect(ada.page.locator("#visitors")).to_have_count(0)
    invitation, address = ada.page.locator(".club-link").all_inner_texts()

    host.do("end_night")
    eve.page.goto(invitation)
    eve.looks_at("club-invitation")
    eve.page.goto(address)
    eve.looks_at("club-no-night")
    ada.page.goto(address)
    ada.press("Start the night")
    expect(ada.page.locator("#room main")).to_be_visible()
    expect(eve.button("Take a seat")).to_be_visible()

    ada.page.goto("/")
    ada.looks_at("home-with-club")
    ada.follow("Thursday Painters", exact=True)
    ada.follow("People")
    people = ada.page.url
    for link, screen in (
        ("Manage Cy", "club-person"),
        ("Print it", "club-sheet"),
        ("End the season", "club-next-season"),
    ):
        ada.page.goto(people)
        ada.follow(link)
        ada.looks_at(screen)
    ada.press("End it and begin the next")
    ada.sees("Season 2")
