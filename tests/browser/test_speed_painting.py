from playwright.sync_api import expect

from tests.support.answers import solve, spoiled


def test_three_people_race_through_a_magazine_and_find_it_in_the_rankings(person, server):
    ada, ben, cy = (
        person("Ada", "phone", reduced_motion="no-preference"),
        person("Ben", "tv"),
        person("Cy"),
    )
    ada.page.goto("/")
    ada.looks_at("home")
    link = ada.host("Speed Painting")
    assert not ada.page.evaluate("isSecureContext")
    ben.join(link)
    cy.join(link)
    ada.choose("Grids", "Two 3×3, one 4×4")
    ben.sees("Two 3×3, one 4×4")
    ben.sees("This game will be rated.")
    for one in (ada, ben):
        one.looks_at("painting-lobby")
    ada.press("Start the game")

    # Who announces each grid, in order, and with how many errors.
    rounds = [[(ada, 0), (ben, 2)], [(cy, 0), (ada, 0)], [(ada, 1), (ben, 0)]]
    for number, announcers in enumerate(rounds, start=1):
        ada.sees("Brushes ready")
        ada.looks_at("painting-countdown")
        ada.wait(3)
        for one in (ada, ben, cy):
            expect(one.button("squares to go")).to_be_disabled()
        ada.wait(60)
        for one, errors in announcers:
            squares = spoiled(solve(one.view()), errors)
            if one is cy:
                one.type_in(squares)
            else:
                one.paint(squares[:-5])
                one.looks_at(f"painting-{number}")
                one.paint(squares[-5:])
            one.press("Announce!")
            expect(one.button("Announce!")).to_have_count(0)
        for one in (ada, ben, cy):
            one.sees("The solution")
            expect(one.page.locator(".square.wrong")).to_have_count(sum(e for _, e in announcers))
            one.looks_at(f"painting-review-{number}")
        for one in (ada, ben, cy):
            one.press("Ready")

    ada.sees("You win!")
    for one in (ada, ben, cy):
        expect(one.page.locator(".result .standings bdi")).to_have_text(["Ada", "Cy", "Ben"])
        expect(one.page.locator(".result .standings .figure")).to_have_text(["4", "2", "0"])
        one.looks_at("painting-podium")

    for one in (ada, ben, cy):
        one.page.goto("/")
    server.restart()
    ada.follow("Rankings")
    expect(ada.page.locator("tbody .wide")).to_have_text(["Ada", "Cy", "Ben"])
    ada.looks_at("rankings")
    ada.hit(ada.page.get_by_role("link", name="Cy"))
    ada.sees("2nd")
    ada.looks_at("player")
    ben.looks_at("home")
