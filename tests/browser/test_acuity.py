import re

import pytest
from playwright.sync_api import expect

from tests.support.answers import right_matches, wrong_match
from tests.support.short_games import guests_of, seated
from tests.support.stopped_clock import pause_clock

PRESS_S = """({ timeStamp, repeat }) => {
  const press = new KeyboardEvent("keydown", { key: "s", repeat, bubbles: true });
  document.body.dispatchEvent(Object.defineProperty(press, "timeStamp", { value: timeStamp }));
}"""


def show(one, match):
    one.press("I see it!")
    one.sees("Touch the place on the board")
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
    link = ben.opens_room("acuity")
    ada.takes_seat(link)
    cy.takes_seat(link)
    ben.choose("Tiles", "5 tiles")
    ada.open_more()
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
    ada.follow("Watch the replay")
    ada.sees("Woops! Cy picks a wrong place.")
    ada.sees("loses the Challenge, and a tile")
    ada.looks_at("acuity-recap")


def ada_in_a_game(person, server, helps=(), **settings):
    """Ada on a phone, in a game that has begun, against someone who does nothing."""
    guests = guests_of(server, "Ada", "Ben")
    host, _ = seated(guests, pile=5, helps={guests[0].id: list(helps)}, **settings)
    host.do("start")
    ada = person("Ada", "phone")
    ada.sits_at(host)
    return ada


def tap_symbol(one, row, column):
    one.touch_place(row - 0.5, column - 0.5)


def pulled_symbol(match):
    """The row and column of a symbol that the match's turn brings into its place."""
    turn = match["turn"]
    top, left = 2 * turn["row"], 2 * turn["column"]
    ring = [(top, left), (top, left + 1), (top + 1, left + 1), (top + 1, left)]
    place = {(match["row"] + down, match["column"] + right) for down in (0, 1) for right in (0, 1)}
    step = 1 if turn["direction"] == "clockwise" else -1
    return next(
        symbol
        for index, symbol in enumerate(ring)
        if symbol not in place and ring[(index + step) % 4] in place
    )


def test_a_touch_on_the_board_calls_and_points_in_one_move(person, server):
    ada = ada_in_a_game(person, server)
    match = right_matches(ada.view())[0]
    ada.sees("and touch it")
    ada.page.set_viewport_size({"width": 360, "height": 800})
    ada.touch_place(-1.5, 4)  # Above the tiles, but within the board's box.
    ada.settle()
    assert ada.view()["floor"] is None

    ada.touch_place(match["row"], match["column"])
    ada.touch_place(match["row"], match["column"])
    ada.wait(3)  # Longer than a caller has to point.
    view = ada.view()
    assert view["call"]["pointed"] == {"row": match["row"], "column": match["column"]}
    assert view["woopses"] == []
    ada.show(match)
    expect(ada.page.locator(".you .figure")).to_have_text("1")


@pytest.mark.parametrize("variation", ["standard", "cooperative"])
def test_whoever_has_sat_out_hears_that_they_are_back_in(person, server, variation):
    ada = ada_in_a_game(person, server, variation=variation)
    ada.show(wrong_match(ada.view()))
    ada.sees(re.compile("You sit out|Back in"))
    ada.wait(120)
    ada.hears("You can try again.")


@pytest.mark.parametrize("variation", ["standard", "cooperative"])
def test_a_symbol_tapped_on_the_board_turns_its_tile(person, server, variation):
    ada = ada_in_a_game(person, server, variation=variation)
    match = next(one for one in right_matches(ada.view()) if one["turn"])
    ada.touch_place(match["row"], match["column"])
    ada.sees("Tap a symbol to turn")
    tap_symbol(ada, match["row"], match["column"])
    tap_symbol(ada, *pulled_symbol(match))
    ada.looks_at(f"{variation}-turning")
    ada.press("Show")
    expect(ada.page.locator(".you .figure")).to_have_text("1")


@pytest.mark.parametrize(
    ("help_name", "is_forbidden", "reason"),
    [
        (
            "no-outside-edge",
            lambda one: {one["row"], one["column"]} & {0, 10},
            "outer ring is off limits",
        ),
        ("natural-only", lambda one: one["turn"], "You may not turn a tile."),
        ("turning-only", lambda one: not one["turn"], "You must turn a tile."),
    ],
)
def test_a_true_match_that_a_help_forbids_is_refused_with_the_reason_and_no_woops(
    person, server, help_name, is_forbidden, reason
):
    ada = ada_in_a_game(person, server, [help_name])
    ada.looks_at(f"{help_name}-looking")
    ada.press("I see it!")
    with ada.glimpses("#notice", reason):
        ada.show(next(filter(is_forbidden, right_matches(ada.view()))))
    ada.wait(10)
    ada.sees("No harm done. Look again!")
    ada.looks_at(f"{help_name}-refused")
    expect(ada.button("I see it!")).to_be_enabled()
    assert ada.view()["woopses"] == []


def test_who_may_not_turn_is_never_asked_to_and_hears_when_the_clock_runs_on(person, server):
    ada = ada_in_a_game(person, server, ["natural-only"])
    forbidden = next(one for one in right_matches(ada.view()) if one["turn"])
    for told in ("No harm done: look again.", "your call stands. Quick, show another!"):
        ada.press("I see it!")
        ada.pick(forbidden)
        expect(ada.page.locator(".actions small")).to_have_text("No turning allowed")
        with ada.glimpses("#notice", told):
            ada.press("Show")
    ada.looks_at("call-stands")


def test_a_press_meant_for_flip_is_no_call_and_a_second_show_is_no_flip(person, server):
    ada = ada_in_a_game(person, server, pause_s=4)
    keys, clock = ada.page.keyboard, ada.page.clock
    expect(ada.button("Flip")).to_be_enabled()
    pause_clock(ada.page, now_s=0)
    server.clock.advance(4)
    ada.sees("Find this pattern")
    ada.button("I see it!").tap(force=True)
    keys.press("Space")
    ada.touch_place(1, 1)
    expect(ada.page.locator(".loupe")).to_have_count(0)

    clock.run_for(500)
    keys.press("Space")
    ada.pick(next(one for one in right_matches(ada.view()) if one["turn"]))
    keys.down("Space")
    ada.sees("You win the tile")
    keys.press("Enter")
    clock.run_for(500)
    keys.down("Space")
    clock.resume()
    ada.settle()
    assert ada.view()["phase"] == "between"


def test_a_held_or_stuttering_key_sets_one_tile_aside(person, server):
    ada = ada_in_a_game(person, server, variation="cooperative")
    ada.sees("Find this pattern")
    for aside, press in [
        (1, {"timeStamp": 1000}),
        (1, {"timeStamp": 1300}),
        (2, {"timeStamp": 1500}),
        (2, {"timeStamp": 3000, "repeat": True}),
    ]:
        ada.page.evaluate(PRESS_S, press)
        ada.settle()
        assert len(ada.view()["aside"]) == aside


def test_a_move_that_the_server_has_not_answered_is_only_said_to_be_on_its_way(person, server):
    ada = ada_in_a_game(person, server)
    match = right_matches(ada.view())[0]
    with server.locked_database():
        ada.press("I see it!")
        ada.sees("Sending your call")
        ada.pick(match)
        ada.press("Show")
        ada.sees("Sending your match")
    expect(ada.page.locator(".you .figure")).to_have_text("1")
