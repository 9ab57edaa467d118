"""A night on which nobody does as expected, and whose recap is right all the same."""

from playwright.sync_api import expect

from tests.support.answers import right_matches, solve, spoiled
from tests.support.playing import RELOAD_S
from tests.support.waiting import eventually

SAM, OTHER_SAM = "Sam", "Sam (2)"


def closes_the_tab(one, witness):
    """For longer than a reload takes."""
    one.settle()
    one.page.close()

    def is_missed():
        witness.wait(RELOAD_S)
        players = witness.view()["players"]
        return not next(seat for seat in players if seat["name"] == one.name)["connected"]

    eventually(is_missed)


def opens_a_tab(one, link):
    one.page = one.page.context.new_page()
    one.page.on("pageerror", lambda error: one.errors.append(str(error)))
    one.page.goto(link)
    expect(one.page.locator("#room main")).to_be_visible()


def announces(one, squares):
    one.paint(squares)
    one.press("Announce!")
    one.sees("Announced!")


def finds_the_tile(one, flipper):
    flipper.press("Flip")
    expect(one.button("Challenge")).to_be_enabled()
    one.wait(3)
    one.press("I see it!")
    one.pick(right_matches(one.view())[0])


def reads(one, selector, rows):
    expect(one.page.locator(selector)).to_have_text(rows, use_inner_text=True)


def test_a_night_of_people_who_come_and_go_ends_with_a_recap_that_is_right(person):
    ada, sam, other_sam = person("Ada", "phone"), person(SAM), person(SAM, "phone")
    cy, dee, eve = person("Cy"), person("Dee"), person("Eve", "phone")
    other_sam.page.clock.install()
    link = ada.opens_room("speed-painting")
    for guest in (sam, other_sam, cy, dee):
        guest.takes_seat(link)
    reads(ada, ".seats bdi", ["Ada", SAM, OTHER_SAM, "Cy", "Dee"])
    ada.choose("Grids", "One 3×3")
    closes_the_tab(cy, ada)
    ada.start()

    # Dee walks off, Eve comes late, and Sam paints one grid in two tabs.
    squares = solve(ada.view())
    ada.wait(60)
    dee.paint(squares[:2])
    closes_the_tab(dee, ada)
    eve.join(link)
    eve.sees("You play the next game")
    announces(ada, spoiled(squares, 1))
    sam.paint(squares[:4])
    first_tab = sam.page
    opens_a_tab(sam, link)
    announces(sam, squares[4:])
    expect(first_tab.get_by_text("Announced!")).to_be_visible()
    first_tab.close()
    announces(other_sam, squares)
    ada.wait(30)
    ada.sees("The solution")

    # The host is away for 40 seconds, and gets the room back.
    closes_the_tab(ada, sam)
    sam.wait(40)
    sam.sees("You are the host now.")
    opens_a_tab(ada, link)
    sam.sees("Ada is the host now")
    expect(ada.button("Final ranking")).to_be_enabled()

    # From here on her page lies open and untouched.
    sam.press("Ready")
    sam.wait(45)
    # The announcers earn 4, 3 and 2, and Ada's error costs 1. One grid counts for a third of the
    # +87, +87, -12 and -162 that these ranks pay.
    reads(
        sam,
        ".result .standings li",
        [
            "1 Ada Rating 1529 +29 3",
            "1 Sam Rating 1529 +29 3",
            "3 Sam (2) Rating 1496 −4 2",
            "4 Dee Rating 1446 −54 0",
        ],
    )
    sam.sees("Cy was away for the whole game, and has no result.")
    sam.press("Ask to host")
    ada.sees("Are you there?")
    sam.wait(30)
    sam.press("Change game")
    sam.choose("Game", "Acuity")
    sam.press("Standard")
    sam.choose("Tiles", "5 tiles")
    for one in (cy, dee):
        opens_a_tab(one, link)
    sam.start()

    # The other Sam taps twice, wins one tile and leaves, and Dee is removed.
    finds_the_tile(other_sam, flipper=sam)
    other_sam.double_tap(other_sam.button("Show"))
    other_sam.sees("You win the tile")
    other_sam.settle()
    assert other_sam.view()["phase"] == "between"
    flipper = other_sam
    for winner in (eve, eve, sam):
        finds_the_tile(winner, flipper)
        winner.press("Show")
        flipper = winner
    other_sam.press("Menu")
    other_sam.double_tap(other_sam.button("Leave"))
    other_sam.confirm("Leave for good")
    expect(sam.page.locator(".players li", has_text=OTHER_SAM)).to_contain_text("left")
    sam.press("Menu")
    sam.hit(sam.page.get_by_text("Players and who can join"))
    for button in ("Dee", "Remove", "Remove them"):
        sam.confirm(button)
    dee.sees("The host has removed you")
    finds_the_tile(eve, flipper)
    eve.press("Show")
    reads(
        eve,
        ".result .standings li",
        [
            "1 Eve 3",
            "2 Sam 1",
            "3 Ada 0",
            "3 Cy 0",
            "5 Sam (2) Left early, so ranks last. 1",
            "5 Dee Removed by the host, so ranks last. 0",
        ],
    )

    # A game pays the share of rivals beaten, and a tie counts half. Of three rivals in the first
    # game that is 2½, 2½, 1 and 0, and of five in the second 5, 4, 2½, 2½, ½ and ½.
    standings = [
        "1 Sam Won 1 of 2 163",
        "2 Ada Won 1 of 2 133",
        "3 Eve Won 1 of 1 100",
        "4 Cy Won 0 of 1 50",
        "5 Sam (2) Won 0 of 2 43",
        "6 Dee Won 0 of 2 10",
    ]
    sam.press("End the night")
    sam.confirm("End the night")
    ada.sees("For next time")
    reads(ada, ".standings li", standings)
    eve.follow("See and share the recap")
    reads(eve, ".podium li", ["Sam 1", "Ada 2", "Eve 3"])
    reads(eve, ".standings li", standings)
    reads(
        eve,
        ".past li",
        [
            "1 Speed Painting Won by Ada and Sam Cy never came.",
            "2 Acuity Won by Eve Sam (2) left early. Dee was removed by the host.",
        ],
    )
    reads(
        eve,
        ".ledger tbody tr",
        [
            "Sam 163.3 83.3 1st of 4 80 2nd of 6",
            "Ada 133.3 83.3 1st of 4 50 3rd of 6",
            "Eve 100 – 100 1st of 6",
            "Cy 50 – 50 3rd of 6",
            "Sam (2) 43.3 33.3 3rd of 4 10 5th of 6",
            "Dee 10 0 4th of 4 10 5th of 6",
        ],
    )
    eve.looks_at("unruly-recap")
