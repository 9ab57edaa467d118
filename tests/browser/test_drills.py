"""A first visitor does a drill of each game on a phone."""

from random import Random

from playwright.sync_api import expect

from tests.support.drills import run_of, wrong_choice
from tests.support.screens import DEVICES


def send(person, button):
    with person.page.expect_navigation():
        person.hit(button)


def choose(person, choice):
    send(person, person.page.locator(f"button[value='{choice}']"))


def do_drill(person, name, title, explanation):
    """The first answer is wrong, and the rest are right."""
    page = person.page
    send(person, person.button(f"Start: {title}"))
    if name == "counting":
        person.looks_at("drill-example")
    player = page.locator("html").get_attribute("data-player")
    first, *rest = run_of(person.server, player, name).questions
    send(person, person.button("questions"))
    person.looks_at(f"drill-{name}-question")
    expect(person.button("Show me")).to_be_in_viewport(ratio=1)
    page.set_viewport_size(DEVICES["sideways"]["viewport"])
    expect(person.button("Show me")).to_be_in_viewport(ratio=1)
    expect(page.locator(".drill-board")).to_be_in_viewport(ratio=1)
    page.set_viewport_size(DEVICES["phone"]["viewport"])
    choose(person, wrong_choice(first))
    person.sees(explanation)
    person.looks_at(f"drill-{name}-explained")
    send(person, person.button("Next question"))
    for question in rest:
        person.server.clock.advance(5)
        choose(person, question.answer)
    person.sees("4 of 5 in 0:20")
    return player


def test_a_drill_of_each_game_with_a_wrong_answer_and_the_progress_afterwards(person, monkeypatch):
    monkeypatch.setattr("server.coach.drills.pages.Random", lambda: Random(1))
    ada = person("Ada", "phone")
    ada.page.goto("/drills")
    do_drill(ada, "counting", "Counting", "and you chose")
    ada.looks_at("drill-end")
    ada.follow("All drills")
    ada.looks_at("drills")
    player = do_drill(ada, "turn", "Turning matches", "Your choice is dashed.")
    ada.page.goto(f"/players/{player}")
    expect(ada.page.get_by_text("1 try: 4 of 5 in 0:20")).to_have_count(2)
    ada.looks_at("drills-on-own-page")
