"""Acuity on the big screen, in every variation."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from server.games.acuity.board import Match, lay, matches
from tests.support.answers import right_matches, wrong_match
from tests.support.big_screen import BigScreen, longest_names, short_names
from tests.support.playing import miss_tile, win_tile
from tests.support.short_games import guests_of, seated

TILE_LANDS_S = 2
NEWS_IS_OVER_S = 2.6

# Each tile's four letters, as they are drawn.
TILES = """(svgs) => svgs.flatMap((svg) =>
  [...svg.querySelectorAll(".tile ~ use")]
    .map((use) => use.getAttribute("href")[1]).join("").match(/..../g) ?? []
)"""

# It notes each tone that is played, and stops whatever flies just short of where it lands.
SPY = """() => {
  window.waves = [];
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) { waves.push(this.type); start.call(this, at); };
  new MutationObserver(() => {
    for (const flyer of document.querySelectorAll(".flyer")) {
      const [flight] = flyer.getAnimations();
      flight.pause();
      flight.currentTime = flight.effect.getComputedTiming().endTime - 1;
    }
  }).observe(document.getElementById("cheers"), { childList: true });
}"""
LANDINGS = """() => [...document.querySelectorAll(".flyer")]
  .map((flyer) => flyer.getBoundingClientRect())
  .map(({ x, y, width, height }) => [x + width / 2, y + height / 2])"""


def rooms(*sizes):
    return pytest.mark.parametrize(
        ("names", "language"), sizes, ids=[str(len(names)) for names, _ in sizes]
    )


def watch(person, host, label, language="en", **options):
    return BigScreen(person("TV", "tv", **options), host.code, language, label=label)


def tiles_in(screen, selector):
    return screen.page.locator(f"{selector} .tiles").evaluate_all(TILES)


def says(screen, words):
    expect(screen.page.locator(".spotlight")).to_contain_text(words)


def score_of(screen, seat):
    return screen.page.locator(f"[data-player='{seat.guest.id}'] .figure")


def is_about(screen, seat):
    expect(screen.page.locator(".spotlight h2 bdi")).to_have_text(seat.guest.name)
    screen.shows(f".spotlight.{seat.entry()['color']} .avatar")


def move(seat, kind, **fields):
    seat.do(kind, **{"tile_number": seat.catch_up()["tile_number"], **fields})


def flip(screen, seat):
    seat.wait(seat.view["settings"]["pause_s"])
    screen.shows(".face-up")


def turning_first(view, tile=None):
    return sorted(right_matches(view, tile), key=lambda match: not match["turn"])


@rooms((short_names(2), "en"), (longest_names(9), "fr"), (longest_names(50), "en"))
def test_the_standard_game_is_told_as_it_happens(person, server, names, language):
    seats = seated(guests_of(server, *names), pile=4, pause_s=4, countdown_s=3)
    first, last = seats[0], seats[-1]
    screen = watch(person, first, f"standard-{len(names)}", language)
    first.do("start")
    screen.shows(".interlude")
    screen.check("countdown")
    first.wait(3)
    screen.shows(".tabletop")
    screen.check("first-flip")
    assert tiles_in(screen, ".spotlight") == []

    flip(screen, first)
    screen.check("looking", at_every_size=True)
    assert tiles_in(screen, ".spotlight") == [first.view["tile"]]
    board = screen.page.locator(".board").bounding_box()
    assert board["height"] > 0.8 * 1080

    first.wait(3.2)
    move(last, "call")
    move(first, "call")
    is_about(screen, last)
    screen.check("call")
    assert screen.page.locator(".board").bounding_box() == board
    move(last, "show", **turning_first(last.view)[0])
    screen.shows(".board .turning")
    expect(score_of(screen, last)).to_have_text("0")
    screen.after(TILE_LANDS_S)
    expect(score_of(screen, last)).to_have_text("1")
    screen.check("won")

    flip(screen, first)
    move(last, "challenge")
    is_about(screen, last)
    screen.shows(f".edge.{last.entry()['color']}")
    screen.check("challenge", at_every_size=True)
    move(first, "call")
    is_about(screen, first)
    screen.check("call-in-challenge")
    move(first, "show", **turning_first(first.view)[0])
    screen.shows(".forfeit")
    screen.check("penalty")
    screen.after(TILE_LANDS_S)
    expect(score_of(screen, first)).to_have_text("2")
    expect(score_of(screen, last)).to_have_text("0")

    flip(screen, first)
    miss_tile(last)
    screen.shows(".woops")
    screen.check("woops")
    screen.after(NEWS_IS_OVER_S)
    expect(screen.page.locator(".plain p bdi")).to_have_text(last.guest.name)
    screen.check("sits-out")
    missed = right_matches(first.catch_up())
    move(first, "challenge")
    first.wait(30)
    expect(screen.page.locator(".board .place")).to_have_count(len(missed))
    screen.check("missed")

    flip(screen, first)
    screen.check("last-tile")
    move(first, "call")
    move(first, "show", **right_matches(first.view)[0])
    screen.shows(".finished .place.found")
    screen.after(4)
    screen.check("last-moment")
    screen.page.reload()
    screen.shows(".result")


def test_a_challenge_beats_faster_and_a_woops_can_end_it(person, server):
    ada, ben = seated(guests_of(server, "Ada", "Ben"), pause_s=4, challenge_s=20)
    screen = watch(person, ada, "heartbeat")
    ada.do("start")
    flip(screen, ada)
    move(ada, "challenge")
    screen.shows(".edge")
    screen.page.evaluate(
        """() => {
          const edge = document.querySelector(".edge");
          window.beats = [];
          new MutationObserver(() => edge.matches(".beating") && beats.push(performance.now()))
            .observe(edge, { attributes: true });
        }"""
    )
    screen.after(19.9)
    beats = screen.page.evaluate("beats")
    gaps = [later - earlier for earlier, later in pairwise(beats)]
    assert gaps[0] > 2 * gaps[-1] > 2 * 333
    miss_tile(ben)
    says(screen, "Woops, Ben!")
    screen.check("woops-ends-challenge")
    screen.after(5)
    screen.shows(".result")


def test_a_woops_is_heard_and_tiles_fly_to_their_winner(person, server):
    ada, ben, cy = seated(guests_of(server, "Ada", "Ben", "Cy"), pile=3, pause_s=4)
    screen = watch(person, ada, "motion", reduced_motion="no-preference", plays_media=True)
    screen.page.mouse.click(1, 1)  # A browser plays nothing until its page has been touched.
    expect(screen.page.get_by_role("button", name="Turn sound off")).to_be_visible()
    screen.page.evaluate(SPY)
    ada.do("start")
    flip(screen, ada)
    win_tile(ada)
    screen.shows(".prize")
    flip(screen, ada)
    assert "sawtooth" not in screen.page.evaluate("waves")
    miss_tile(cy)
    screen.shows(".woops")
    assert "sawtooth" in screen.page.evaluate("waves")

    move(ada, "challenge")
    win_tile(ben)
    screen.shows(".forfeit")
    # Rows pop in by the real clock, and would have come to rest by now.
    screen.page.evaluate("document.getAnimations().forEach((one) => one.finish())")
    screen.after(0.85)
    score = score_of(screen, ben).bounding_box()
    landings = screen.page.evaluate(LANDINGS)
    assert len(landings) == 2
    for x, y in landings:
        assert score["x"] < x < score["x"] + score["width"]
        assert score["y"] < y < score["y"] + score["height"]


def test_a_challenge_can_be_right(person, server):
    ada, *_ = seated(guests_of(server, *short_names(6)), pile=None, pause_s=4)
    ada.do("start")
    while right_matches(ada.wait(4)):
        win_tile(ada)
    screen = watch(person, ada, "no-match")
    win_tile(ada)
    says(screen, "Ada was right!")
    says(screen, "There was no match.")
    screen.check("right")
    expect(screen.page.locator(".board .place")).to_have_count(0)


def test_a_game_that_is_cut_short_has_no_last_tile(person, server):
    ada, _ = seated(guests_of(server, "Ada", "Ben"), pile=3, pause_s=4)
    screen = watch(person, ada, "cut")
    ada.do("start")
    flip(screen, ada)
    win_tile(ada)
    screen.shows(".prize")
    flip(screen, ada)
    ada.do("end_round")
    screen.shows(".result")


def test_helps_rounds_and_waiting(person, server):
    guests = guests_of(server, "Ada", "Ben", "Cy", "Dee", "Émile")
    helps = {guests[0].id: ["count-to-ten"], guests[1].id: ["early-look", "snatch"]}
    ada, ben, *others = seated(guests, variation="points", rounds=2, pause_s=4, helps=helps)
    screen = watch(person, ada, "helps")
    ada.do("start")
    ada.wait(4)
    says(screen, "No peeking!")
    screen.check("early-look")
    assert ben.catch_up()["tile"]
    assert tiles_in(screen, ".spotlight") == []
    ada.wait(5)
    says(screen, "Younger players first")
    expect(screen.page.locator(".spotlight time-left")).to_be_visible()
    screen.check("count-to-ten")
    ada.wait(5)
    move(ada, "call")
    move(ada, "show", **right_matches(ada.view)[0])
    screen.shows(".veil")
    screen.check("snatch")
    expect(screen.page.locator(".board .place")).to_have_count(0)
    ada.wait(8)
    says(screen, "Ada wins it!")
    screen.after(3)
    says(screen, "Round 2 of 2")
    screen.check("next-round")
    assert tiles_in(screen, ".tabletop") == [laid["tile"] for laid in ada.view["board"]]
    for seat in (ben, *others):
        seat.close()
    ada.wait(2)
    says(screen, "Waiting for another player")
    screen.check("waiting")


def match_one(seat, tiles):
    tile = next(one for one in tiles if right_matches(seat.view, one["tile"]))
    place = turning_first(seat.view, tile["tile"])[0]
    seat.do("show", tile_number=tile["tile_number"], **place)


def declare(seat):
    while len(seat.catch_up()["hand"]) > seat.view["most_held"]:
        match_one(seat, seat.view["hand"])
    for tile in seat.view["hand"]:
        seat.do("hold", tile_number=tile["tile_number"])
    seat.do("declare")


@rooms((short_names(2), "en"), (longest_names(8), "fr"))
def test_a_race_shows_no_hand_until_it_is_declared(person, server, names, language):
    seats = seated(guests_of(server, *names), variation="race", pile=None)
    first, last = seats[0], seats[-1]
    screen = watch(person, first, f"race-{len(names)}", language)
    first.do("start")
    screen.shows(".tabletop")
    screen.check("racing", at_every_size=True)
    assert tiles_in(screen, ".spotlight") == tiles_in(screen, ".below") == []
    match_one(first, first.catch_up()["hand"])
    is_about(screen, first)
    screen.check("matched")
    assert tiles_in(screen, ".tabletop") == [laid["tile"] for laid in first.catch_up()["board"]]
    tile = first.view["hand"][0]
    first.do("show", tile_number=tile["tile_number"], **wrong_match(first.view, tile["tile"]))
    screen.shows(".woops")
    screen.check("woops")
    screen.after(125)
    screen.shows(".bar time-left")
    screen.check("idle")

    first.wait(10)
    declare(last)
    screen.shows(".edge")
    screen.after(NEWS_IS_OVER_S)
    screen.check("declared", at_every_size=True)
    assert tiles_in(screen, ".spread") == [tile["tile"] for tile in last.catch_up()["hand"]]
    match_one(first, first.catch_up()["declaration"]["tiles"])
    expect(screen.page.locator(".spotlight p bdi")).to_have_text(last.guest.name)
    screen.check("beaten")
    if len(seats) > 2:
        declare(first)
        first.wait(30)
        screen.shows(".finished .spotlight")
        screen.check("declaration-stands")
    screen.after(4)
    screen.shows(".result")
    screen.check("result")


@rooms((short_names(1), "en"), (short_names(3), "en"), (longest_names(50), "fr"))
def test_a_pile_is_cleared_alone_or_together(person, server, names, language):
    variation = "cooperative" if names[1:] else "solitaire"
    seats = seated(guests_of(server, *names), variation=variation, pile=12)
    first, last = seats[0], seats[-1]
    screen = watch(person, first, f"pile-{len(names)}", language)
    first.do("start")
    screen.shows(".bar time-left")
    screen.check("looking")
    move(last, "show", **turning_first(last.catch_up())[0])
    is_about(screen, last)
    screen.check("matched")
    assert tiles_in(screen, ".drawn") == [last.catch_up()["tile"]]
    for _ in range(5):
        move(first, "set_aside")
    move(last, "show", **wrong_match(last.catch_up()))
    screen.shows(".woops")
    screen.check("aside")
    first.wait(10)
    while first.catch_up()["tile"]:
        move(first, "set_aside")
    screen.shows(".strip")
    screen.after(275)
    screen.check("only-aside")
    assert tiles_in(screen, ".spread") == [one["tile"] for one in first.view["aside"]]
    while first.catch_up()["phase"] != "finished":
        match_one(first, first.view["aside"])
    screen.shows(".finished .spotlight")
    screen.check("last-moment")
    screen.after(4)
    screen.shows(".acuity-ending")
    screen.check("ending")


def test_the_board_of_advanced_solitaire_grows(person, server):
    (ada,) = seated(guests_of(server, "Ada"), variation="advanced-solitaire", pile=14)
    screen = watch(person, ada, "advanced", "fr")
    ada.do("start")
    screen.shows(".spot")
    screen.check("looking")
    move(ada, "show", **wrong_match(ada.catch_up()))
    screen.shows(".woops")
    screen.after(NEWS_IS_OVER_S)
    screen.check("laying")
    for column in range(-1, -7, -1):
        move(ada, "lay", row=0, column=column)
    expect(screen.page.locator(".board .tile")).to_have_count(10)
    screen.check("laid")
    while ada.catch_up()["phase"] != "finished":
        if found := turning_first(ada.view):
            move(ada, "show", **found[0])
        else:
            move(ada, "lay", row=max(one["row"] for one in ada.view["board"]) + 1, column=0)
    screen.shows(".finished")
    screen.after(4)
    screen.shows(".acuity-ending")
    screen.check("ending")


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_lobby_shows_true_pictures_of_each_variation(person, server, language):
    (ada,) = seated(guests_of(server, "Ada"), show_s=4, point_s=1.5)
    screen = watch(person, ada, "demo", language)
    captions = set()
    for variation in ("standard", "points", "race", "cooperative", "advanced-solitaire"):
        title = screen.page.locator("h1").text_content()
        if variation != "standard":
            ada.do("configure", settings={"variation": variation, "pile": None})
            expect(screen.page.locator("h1")).not_to_have_text(title)
        for step in range(screen.page.locator(".demo .dots i").count()):
            if (caption := screen.page.locator(".demo p").text_content()) not in captions:
                captions.add(caption)
                screen.check(f"{variation}-{step}")
                tile, *board = tiles_in(screen, ".demo")
                found = matches(lay((tuple(board[:2]),)), tile)
                if screen.page.locator(".demo .found").count():
                    assert Match(0, 1) in found  # The board is read as any turn has left it.
                else:
                    assert not found
            screen.after(4.01)
    assert any("4\xa0s" in caption for caption in captions)
