from playwright.sync_api import expect

from tests.support.answers import right_matches, wrong_match


def show(one, match):
    one.press("I see it!")
    one.sees("Tap the place")
    one.pick(match)
    one.looks_at("acuity-showing")
    one.press("Show")
    one.settle()


def test_three_people_play_to_the_end_with_a_woops_and_two_challenges(person):
    ada, ben, cy = everyone = (
        person("Ada", "phone", reduced_motion="no-preference"),
        person("Ben", "tv"),
        person("Cy"),
    )
    link = ben.host("Acuity")
    ada.join(link)
    cy.join(link)
    ben.choose("Tiles", "5 tiles")
    ada.sees("5 tiles")
    for one in (ada, ben):
        one.looks_at("acuity-lobby")
    ben.start()

    def flip(flipper):
        flipper.press("Flip")
        for one in everyone:
            expect(one.button("Challenge")).to_be_enabled()
        ada.wait(5)
        return flipper.view()

    ada.sees("the first tile")
    ada.looks_at("acuity-first")
    view = flip(ben)
    for one in (ada, ben):
        one.looks_at("acuity-looking")
    show(ada, next(match for match in right_matches(view) if match["turn"]))
    ada.sees("You win the tile")
    for one in (ada, ben):
        one.looks_at("acuity-won")

    view = flip(ada)
    show(cy, wrong_match(view))
    cy.sees("You sit out")
    expect(cy.button("I see it!")).to_be_disabled()
    cy.looks_at("acuity-sitting-out")
    show(ben, right_matches(view)[0])

    view = flip(ben)
    ben.press("Challenge")
    ada.sees("there is no match!")
    ada.looks_at("acuity-challenge")
    show(ada, right_matches(view)[-1])
    ben.sees("and one from you")

    view = flip(ada)
    cy.press("Challenge")
    ada.sees("there is no match!")
    ada.wait(30)
    for one in everyone:
        one.sees("the Challenge. Everyone missed")
        expect(one.page.locator(".place.missed")).to_have_count(len(right_matches(view)))
        one.looks_at("acuity-missed")

    show(ada, right_matches(flip(cy))[0])
    for one in everyone:
        expect(one.page.locator(".result .standings bdi")).to_have_text(["Ada", "Cy", "Ben"])
        expect(one.page.locator(".result .standings .figure")).to_have_text(["4", "1", "0"])
        one.looks_at("acuity-podium")
