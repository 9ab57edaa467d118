import re

from playwright.sync_api import expect

from tests.support.answers import solve, spoiled
from tests.support.playing import vanish
from tests.support.short_games import game_page, guests_of, race_round, seated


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
    ben.open_more()
    ben.sees("Two 3×3, one 4×4")
    expect(ben.page.locator(".pace-line")).to_contain_text("Rated")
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
    expect(ada.page.locator("tbody .who")).to_have_text(["Ada", "Cy", "Ben"])
    ada.looks_at("rankings")
    ada.hit(ada.page.get_by_role("link", name="Cy"))
    ada.sees("2nd")
    ada.looks_at("player")
    ben.looks_at("home")


def test_an_unfinished_grid_can_be_finished_in_a_review_that_moves_on_by_itself(person, server):
    guests = guests_of(server, "Ada", "Ben", "Cy", "Di")
    host, ben, seat, di = seated(guests, "speed-painting", grids="3x3:1", closing_s=60)
    host.do("start")
    cy = person("Cy", "phone")
    cy.sits_at(seat)
    squares = solve(cy.view())
    cy.paint(spoiled(squares, 1)[:3])
    cy.page.reload()
    cy.press("Undo")
    cy.settle()
    assert cy.view()["squares"][0][2] == {"number": squares[2]["number"], "color": None}
    vanish(di, host)
    race_round(host, ben, errors=3)
    cy.sees("Half are done. You have 60 seconds.")
    cy.wait(60)

    cy.sees("Time ran out. You get 0 points.")
    expect(cy.button("Your grid").locator(".wrong")).to_have_count(1)
    ben.do("ready")
    cy.sees(re.compile(r"Final ranking in 0:\d\d"))
    cy.looks_at("review-unfinished")
    cy.press("Your grid")
    cy.looks_at("review-practice")
    cy.page.keyboard.press("Backspace")
    for key in ("ArrowRight", "Backspace", "ArrowRight", "Backspace", "ArrowRight"):
        cy.page.keyboard.press(key)
    cy.type_in(squares)
    cy.sees("That’s it!")
    cy.press("Back to the results")
    cy.sees("Solved, just for fun")
    cy.wait(45)
    expect(cy.page.locator(".result .standings .figure")).to_have_text(["3", "0", "0", "−1"])

    cy.page.goto(game_page(host))
    cy.sees("The round ended because time ran out.")
    expect(cy.page.get_by_label("Points for this grid").locator("tbody tr")).to_have_text(
        [
            "Ada Done 1st, 0 errors 3 0 3",
            "Ben Done 2nd, 3 errors 2 −3 −1",
            "Cy Did not finish 0 0 0",
            "Di Was away 0 0 0",
        ],
        use_inner_text=True,
    )
    cy.looks_at("painting-recap")


def test_a_round_is_raced_and_reviewed_in_french(person, server):
    guests = guests_of(server, "Ada", "Ben", "Zoé")
    host, ben, seat = seated(guests, "speed-painting", grids="4x4:1")
    zoe = person("Zoé", "phone", locale="fr-FR")
    zoe.sits_at(seat)
    zoe.open_more()
    zoe.sees("1 par case fausse")
    host.do("start")
    expect(zoe.button("Encore 16 cases")).to_be_disabled()
    zoe.page.keyboard.type("1c")
    expect(zoe.button("Encore 15 cases")).to_be_disabled()
    zoe.looks_at("painting-french")
    race_round(host, ben, errors=2)
    zoe.hears("Ben annonce.")
    zoe.sees("Une seule personne peignait encore. Pas de points cette fois.")
    zoe.sees("2 erreurs")
    zoe.looks_at("review-french")
    zoe.press("La solution")
    zoe.sees("La solution pas à pas")
    zoe.looks_at("walk-through-french")
