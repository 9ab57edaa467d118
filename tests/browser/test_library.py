import re

from playwright.sync_api import expect

from tests.support.answers import solve, spoiled

# The marks of a 3×3 in reading order. The 3 should be crossed out, and the last 6 a 5.
PAPER = [4, "green", 6, "-", "purple", "orange", "-", "purple", "orange", "orange", 3, 6]


def test_a_grid_is_copied_from_paper_with_a_verdict_all_the_way(person):
    ada = person("Ada", "phone")
    ada.page.goto("/magazines")
    ada.looks_at("library")
    ada.follow("Open the editor")
    ada.press("3×3")
    for mark in PAPER[:4]:
        ada.press(re.compile("^No mark" if mark == "-" else f"^Mark {mark}"))
    ada.sees("Several solutions")
    assert ada.page.locator(".square.pointed").count() >= 2
    ada.page.reload()
    ada.press("Between row 1, column 3 and row 2, column 3")
    for mark in PAPER[4:]:
        ada.press(re.compile("^No mark" if mark == "-" else f"^Mark {mark}"))
    ada.sees("No solution")
    assert 0 < ada.page.locator(".mark.lit").count() < 10
    ada.page.evaluate("scrollTo(0, 0)")
    ada.looks_at("editor")
    ada.press("Save the magazine")
    ada.sees("Grid 1 has no solution")
    assert "422" in ada.errors.pop()
    ada.press("Between row 3, column 1 and row 3, column 2")
    ada.press("Cross out")
    ada.press("Between row 3, column 2 and row 3, column 3")
    ada.press("Mark 5")
    ada.sees("One solution")
    ada.page.get_by_label("Title").fill("From paper")
    ada.press("Save the magazine")
    expect(ada.page.get_by_role("heading", name="From paper")).to_be_visible()


def test_a_generated_magazine_is_printed_and_raced_and_the_review_explains(person):
    ada = person("Ada")
    ada.page.goto("/magazines")
    ada.page.get_by_label("Title").fill("Friday")
    for size, count in (("3×3", "1"), ("4×4", "1"), ("5×5", "1")):
        ada.page.get_by_role("spinbutton", name=size).fill(count)
    ada.press("Generate")
    ada.sees("1 of 3×3, 1 of 4×4, 1 of 5×5")
    ada.looks_at("magazine")
    ada.follow("Print")
    expect(ada.page.locator(".puzzles .grid")).to_have_count(3)
    expect(ada.page.locator(".solutions .square b")).to_have_count(9 + 16 + 25)
    ada.looks_at("booklet", as_pdf=True)
    ada.follow("Back to the magazine")
    ada.press("Race it")
    ada.page.get_by_label("Your name").fill("Ada")
    ada.press("Open the room")
    expect(ada.page.get_by_label("Magazine").locator("option:checked")).to_have_text("Friday (3)")
    ada.open_more()
    ada.sees("Someone may have seen these grids before")
    ada.press("Add a bot: Easy")
    ada.start()
    ada.sees("9 squares to go")
    ada.type_in(spoiled(solve(ada.view()), 9))
    ada.press("Announce!")
    ada.settle()
    ada.press("9 errors")
    ada.sees("Wrong squares are striped")
    ada.looks_at("verdict")
    assert ada.page.locator("dialog .mark.lit").count() > 0
    ada.press("Close")
    ada.press("The solution")
    ada.sees("1 of ")
    ada.looks_at("reasoning")
    steps = int(ada.page.locator(".walk .buttons span").inner_text().split()[-1])
    for _ in range(steps - 1):
        ada.hit(ada.page.locator("dialog").get_by_role("button", name="Next"))
    expect(ada.page.locator("dialog .square:has(b):has(i)")).to_have_count(9)


def test_relaxing_alone_gives_hints_and_keeps_the_progress_for_next_time(person):
    ada = person("Ada", "phone")
    ada.page.goto("/")
    ada.hit(ada.page.get_by_text("More to play on your own"))
    ada.hit(ada.page.get_by_role("button", name="Paint", exact=True))
    ada.sees("Grid 1 of 8")
    ada.press("Hint")
    ada.sees("Ask again for the reason")
    ada.press("Why?")
    ada.settle()
    ada.sees(ada.view()["hint"]["message"])
    ada.looks_at("relax-hint")
    ada.paint(spoiled(solve(ada.view()), 1)[:2])
    ada.press("Check")
    ada.sees("1 square wrong")
    ada.press("Grids")
    ada.looks_at("relax-contents")
    ada.press("Grid 3")
    ada.sees("Grid 3 of 8")
    ada.wait(75)
    ada.paint(solve(ada.view()))
    ada.sees("Solved in 1:15. Your best time!")
    ada.looks_at("relax-solved")
    ada.page.goto("/magazines/first-strokes")
    ada.sees("best 1:15")
    ada.hit(ada.page.get_by_role("button", name="Relax", exact=True))
    expect(ada.page.locator("button.square:has(b)")).to_have_count(2)


def test_a_friend_joins_a_relaxed_game_and_both_see_each_other_paint(person):
    ada, ben = person("Ada"), person("Ben", "phone")
    ada.page.goto("/magazines/big-canvases")
    ada.press("Relax together")
    ada.page.get_by_label("Your name").fill("Ada")
    ada.press("Open the room")
    link = ada.page.get_by_label("Invitation link").input_value()
    ada.press("Start the game")
    ada.sees("Grid 1 of 6")
    ben.join(link)
    ben.paint([{"row": 4, "column": 3, "number": 0, "color": "black"}])
    expect(ada.button("Row 5, column 4: 0 black").locator(".visitors .avatar")).to_have_count(1)
    ada.page.keyboard.press("ArrowRight")
    expect(ben.button("Row 1, column 2:").locator(".visitors .avatar")).to_have_count(1)
    for one in (ada, ben):
        one.looks_at("relax-together")


def test_a_grid_is_copied_in_french_with_the_french_keys(person):
    zoe = person("Zoé", "phone", locale="fr-FR")
    zoe.page.goto("/magazines")
    zoe.sees("Premières touches")
    zoe.looks_at("library-in-french")
    zoe.follow("Ouvrir l’éditeur")
    zoe.press("3×3")
    zoe.page.keyboard.type("4v6-ViOr-ioox36")
    zoe.sees("Aucune solution")
    zoe.looks_at("editor-in-french")
    zoe.press("Enregistrer le magazine")
    zoe.sees("La grille 1 n’a pas de solution.")
    assert "422" in zoe.errors.pop()
    zoe.page.goto("/magazines")
    zoe.follow("Sans titre")
    zoe.page.locator(".border").last.click()
    zoe.press("Repère 5")
    zoe.sees("Une seule solution")
    zoe.press("Enregistrer le magazine")
    expect(zoe.page.get_by_role("heading", name="Sans titre")).to_be_visible()
    zoe.looks_at("magazine-in-french")
    zoe.follow("Imprimer")
    zoe.sees("Comment jouer")
    zoe.looks_at("booklet-in-french")
