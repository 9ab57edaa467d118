"""Hints and undo, alone and beside a friend."""

import pytest
from playwright.sync_api import expect

from tests.support.hints import (
    LONGEST_CONCLUSION,
    LONGEST_STEP,
    english,
    every_hint,
    every_walk_through_step,
    french,
)
from tests.support.playing import fill_grid
from tests.support.short_games import guests_of, race_round, seated

BOX = "(one) => one.getBoundingClientRect().toJSON()"

# Every text in turn, in the place of the one that is shown. It gives those that do not fit.
_CUT_OFF = """(holder, texts) => {
  const shown = document.createTreeWalker(holder, NodeFilter.SHOW_TEXT).nextNode();
  const original = shown.data;
  const cutOff = texts.filter((text) => {
    shown.data = text;
    return holder.scrollHeight > holder.clientHeight;
  });
  shown.data = original;
  return cutOff;
}"""


def cut_off(one, selector, texts):
    return one.page.locator(selector).evaluate(_CUT_OFF, sorted(texts, key=len)[-20:])


def in_both_languages(messages):
    return {word(one) for one in messages for word in (english, french)}


def relaxing(server, magazine="first-strokes"):
    host, friend = seated(guests_of(server, "Ada", "Ben"), "relax-painting", magazine=magazine)
    host.do("start")
    return host, friend


def test_the_longest_hint_is_read_a_step_at_a_time_on_a_phone_while_a_friend_paints(person, server):
    everything = list(every_hint())
    magazine, number, painted, hint = max(everything, key=lambda asked: len(asked.hint.steps))
    seat, friend = relaxing(server, magazine)
    for row, line in enumerate(painted):
        for column, (digit, color) in enumerate(line):
            seat.do("paint", round=number, row=row, column=column, number=digit, color=color)
    ada = person("Ada", "phone")
    ada.sits_at(seat)
    grid = ada.page.locator(".grid").evaluate(BOX)
    ada.press("Hint")
    ada.press("Why?")
    reader = ada.page.get_by_role("region", name="Hint")
    expect(reader.get_by_role("heading")).to_have_text(english(hint.conclusion))
    assert ada.page.locator(".grid").evaluate(BOX) == pytest.approx(grid, abs=0.1)

    row, column = hint.where[0]
    friend.do("paint", round=number, row=row, column=column, number=0)
    friend.do("hint", round=number)
    expect(ada.button(f"Row {row + 1}, column {column + 1}: 0")).to_be_visible()
    for step in hint.steps:
        expect(reader.locator(".reason")).to_have_text(english(step.sentence))
        assert ada.page.locator(".square.pointed").count() == len(step.squares)
        if english(step.sentence).startswith("Then,"):
            ada.looks_at("hint-what-if")
        ada.page.keyboard.press("ArrowRight")
    ada.press("Back")
    ada.sees(f"{len(hint.steps) - 1} of {len(hint.steps)}")

    conclusions = in_both_languages(asked.hint.conclusion for asked in everything)
    reasons = in_both_languages(step.sentence for asked in everything for step in asked.hint.steps)
    worst = (" ".join(sorted(conclusions, key=len, reverse=True)))[:LONGEST_CONCLUSION]
    reader.get_by_role("heading").evaluate("(one, text) => one.lastChild.data = text", worst)
    longest = " ".join(sorted(reasons, key=len, reverse=True))[:LONGEST_STEP]
    assert cut_off(ada, ".reason", {longest, *reasons}) == []
    ada.press("Got it")
    assert cut_off(ada, ".advice", {worst, *conclusions}) == []


def test_every_step_of_a_walk_through_fits_a_phone(person, server):
    host, seat = seated(guests_of(server, "Ada", "Ben"), "speed-painting", grids="3x3:1")
    host.do("start")
    race_round(host)
    ben = person("Ben", "phone")
    ben.sits_at(seat)
    ben.press("The solution")
    sentences = in_both_languages(step.sentence for step in every_walk_through_step())
    assert cut_off(ben, ".reason", sentences) == []
    for part in (".grid", ".stepper"):
        expect(ben.page.locator(f"dialog {part}")).to_be_in_viewport(ratio=1)
    ben.looks_at("walk-through")


def test_undo_outlasts_a_reload_and_another_grid_is_shared_by_tabs_and_spares_a_friend(
    person, server
):
    seat, friend = relaxing(server)
    ada = person("Ada", "phone")
    ada.sits_at(seat)

    def top_row():
        ada.settle()
        return [(dab["number"], dab["color"]) for dab in ada.view()["squares"][0]]

    ada.page.keyboard.type("1r")
    ada.page.keyboard.press("ArrowRight")
    ada.page.keyboard.type("2")
    for number in (2, 1):
        ada.press("Grids")
        ada.press(f"Grid {number}")
        ada.sees(f"Grid {number} of")
        expect(ada.button("Undo")).to_be_enabled(enabled=number == 1)
    friend.do("paint", round=1, row=0, column=1, number=3)
    ada.page.reload()
    ada.press("Undo")
    assert top_row() == [(1, None), (3, None), (None, None)]

    first_tab, ada.page = ada.page, ada.page.context.new_page()
    ada.page.goto(first_tab.url)
    ada.press("Undo")
    assert top_row() == [(None, None), (3, None), (None, None)]
    ada.page = first_tab
    expect(ada.button("Undo")).to_be_disabled()
    ada.press("Redo")
    assert top_row() == [(1, None), (3, None), (None, None)]


def test_a_latecomer_is_announced_and_gets_no_praise_for_an_earlier_grid(person, server):
    (host,) = seated(guests_of(server, "Ada"), "relax-painting")
    host.do("start")
    host.wait(75)
    fill_grid(host)
    ada, ben = person("Ada", "phone"), person("Ben", "phone")
    ada.sits_at(host)
    with ada.glimpses("#notice", "Ben joins in."):
        ben.join(f"/rooms/{host.code}")
    ada.sees("Solved in 1:15. Your best time!")
    ben.press("Grids")
    ben.press("Grid 1")
    expect(ben.page.locator(".advice")).to_have_text("Solved in 1:15.")
    ben.looks_at("relax-latecomer")

    host.do("finish")
    ada.sees("1 grid solved this time")
    ada.press("Play again")
    ada.sees("Grid 2 of")
    host.do("finish")
    ada.sees("No grids solved this time")
    ada.looks_at("relax-nothing-new")
    ada.follow(host.view["title"])
    ada.sees("Relax together")


def test_a_grid_is_painted_checked_and_solved_in_french(person, server):
    seat, _ = relaxing(server)
    zoe = person("Zoé", "phone", locale="fr-FR")
    zoe.sits_at(seat)
    zoe.sees("Grille 1 sur")
    expect(zoe.page.get_by_role("application")).to_have_accessible_name("Grille de 3 sur 3")
    zoe.page.keyboard.type("p12jp")
    expect(zoe.page.locator(".selected")).to_contain_text(
        "Ligne 1, colonne 1 : vide. Au crayon : 1, 2, jaune"
    )
    zoe.press("Indice")
    zoe.sees("Regardez ligne")
    zoe.looks_at("relax-french")
    zoe.press("Pourquoi")
    expect(zoe.button("Compris")).to_be_in_viewport(ratio=1)
    zoe.looks_at("hint-french")
    zoe.press("Compris")
    fill_grid(seat)
    zoe.sees("Résolue en 0:00, avec de l’aide.")
    zoe.press("Grilles")
    zoe.looks_at("grids-french")
