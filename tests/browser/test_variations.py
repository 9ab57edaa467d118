from playwright.sync_api import expect

from server.games.acuity.advanced_solitaire import free_spots
from server.games.acuity.board import board_from_view
from tests.support.answers import right_matches, wrong_match
from tests.support.browsing import solitaire
from tests.support.short_games import guests_of, seated


def acuity(host, guests, variation, tiles="5 tiles"):
    link = host.opens_room("acuity")
    for guest in guests:
        guest.takes_seat(link)
    host.choose("Variation", variation)
    host.choose("Tiles", tiles)


def test_the_point_game_pays_two_for_a_natural_match(person):
    ada, ben = person("Ada", "phone"), person("Ben")
    acuity(ada, [ben], "Points")
    ben.sees("A match is worth 2 points, or 1 if you turn a tile")
    ada.start()
    flipper, score = ada, 0
    for _ in range(5):
        flipper.press("Flip")
        expect(ada.button("Challenge")).to_be_enabled()
        ada.wait(3)
        match = min(right_matches(ada.view()), key=lambda one: bool(one["turn"]))
        ada.press("I see it!")
        ada.show(match)
        score += 1 if match["turn"] else 2
    assert score > 5
    expect(ben.page.locator(".result .standings .figure")).to_have_text([str(score), "0"])


def test_a_race_is_won_by_holding_a_tile_and_declaring(person):
    ada, ben = person("Ada", "phone"), person("Ben", "tv")
    acuity(ada, [ben], "Race", "10 tiles")
    ada.start()
    expect(ada.page.locator(".hand button")).to_have_count(5)
    ben.show(wrong_match(ben.view(), ben.view()["hand"][0]["tile"]))
    ben.sees("Back in")
    ada.press("Hold")
    for left in range(4, 0, -1):
        ada.wait(3)
        view = ada.view()
        tile = view["hand"][1]["tile"]
        ada.pick(right_matches(view, tile)[0])
        ada.looks_at("race")
        ada.press("Show")
        ada.settle()
        ada.sees(f"{left} tile")
    ada.press("Declare!")
    ada.settle()
    ben.sees("declares! Match a held tile")
    ben.looks_at("race-declared")
    ada.wait(30)
    ada.sees("You win!")
    ben.sees("Nobody matched a declared tile in time")
    ben.looks_at("race-end")


def test_a_beaten_declarer_is_told_by_whom_and_sees_the_idle_race_end(person, server):
    host, ben, _ = seated(guests_of(server, "Ada", "Ben", "Cy"), variation="race", pile=3)
    host.do("start")
    ada = person("Ada", "phone")
    ada.sits_at(host)
    ada.press("Hold")
    ada.looks_at("race-all-held")
    ada.press("Take back")
    ada.press("Hold")
    ada.press("Declare!")
    ada.settle()
    view = ben.catch_up()
    (tile,) = view["declaration"]["tiles"]
    ben.do("show", tile_number=tile["tile_number"], **right_matches(view, tile["tile"])[0])
    ada.sees("matched a tile that you declared")
    ada.sees("With no match, it ends in")
    ada.looks_at("race-beaten")
    ada.wait(180)
    ada.sees("Nobody matched a tile for three minutes")
    ada.sees("Ben matched a tile that you declared")
    (why,) = ada.page.locator(".result .standings li", has_text="was beaten, so ranks last").all()
    expect(why).to_contain_text("Ada")
    expect(why).to_be_in_viewport()
    ada.looks_at("race-beaten-end")
    ada.follow("Watch the replay")
    ada.sees("Ben matched a declared tile, so Ada ranks last")
    ada.looks_at("race-recap")


def clear_the_pile(*players):
    """In turn, matching whatever can be matched and setting the rest aside."""
    turn = 0
    while (view := players[0].view())["phase"] != "finished":
        one = players[(turn := turn + 1) % len(players)]
        one.wait(2)
        left = view["pile"] + len(view["aside"]) + bool(view["tile"])
        one.sees(f"{left} tile")
        if view["tile"] and not right_matches(view):
            one.press("Set aside")
            expect(one.page.locator(".hand button")).to_have_count(
                len(view["aside"]) + 1 + bool(view["pile"])
            )
            continue
        tiles = [view, *view["aside"]] if view["tile"] else view["aside"]
        tile = next(tile for tile in tiles if right_matches(view, tile["tile"]))
        if len(tiles) > 1:
            one.hit(one.page.locator(f"[data-tile='{tile['tile_number']}']"))
        one.show(right_matches(view, tile["tile"])[0])
        expect(one.page.locator(".bar").get_by_text(f"{left} tile")).to_have_count(0)


def test_solitaire_starts_in_one_press_and_sets_a_record(person):
    ada = person("Ada", "phone")
    solitaire(ada)
    with ada.glimpses("#notice", "Woops!"):
        ada.show(wrong_match(ada.view()))
    ada.press("Set aside")
    expect(ada.page.locator(".hand button")).to_have_count(2)
    ada.looks_at("solitaire")
    clear_the_pile(ada)
    ada.sees("A new best!")
    ada.sees("Wrong matches added 0:10.")
    ada.looks_at("solitaire-end")
    ada.follow("See the records")
    ada.sees("Anonymous")
    ada.looks_at("records")


def test_a_group_clears_the_cooperative_game(person):
    ada, ben = person("Ada", "sideways"), person("Ben")
    acuity(ada, [ben], "Cooperative")
    ada.start()
    ada.sees("5 tiles to go")
    ada.looks_at("cooperative")
    clear_the_pile(ada, ben)
    for one in (ada, ben):
        one.sees("A full clear")
    ada.looks_at("cooperative-end")


def test_the_advanced_board_grows_by_each_tile_that_is_not_matched(person):
    ada = person("Ada", "phone")
    ada.page.goto("/")
    ada.hit(ada.page.get_by_text("More to play on your own"))
    ada.press("Play Advanced Solitaire")
    ada.counts_down()
    ada.sees("The board has 4 tiles")
    ada.show(wrong_match(ada.view()))
    ada.sees("A wrong match joins the board")
    laid = 0
    while (view := ada.view())["phase"] == "laying" or not right_matches(view):
        if view["phase"] != "laying":
            ada.press("No match")
        row, column = min(free_spots(board_from_view(view["board"])))
        ada.touch_place(2 * row, 2 * column)
        ada.press("Turn")
        ada.looks_at("advanced-laying")
        ada.press("Lay it")
        ada.sees(f"The board has {4 + (laid := laid + 1)} tiles")
    ada.show(right_matches(view)[0])
    ada.sees(f"{view['pile'] - 1} tiles face down")
    ada.press("Menu")
    ada.press("Give up")
    ada.press("Give up")
    ada.sees("Maybe next time")
    expect(ada.page.locator(".last-tile .tile")).to_have_count(4 + laid)
    score = ada.view()["players"][0]["score"]
    expect(ada.page.locator(".totals .figure").nth(1)).to_have_text(str(score))
    ada.sees(f"{4 + laid} tiles on the board, and {score - 4 - laid} left unplayed")
    ada.looks_at("advanced-end")
    ada.follow("Watch the replay")
    ada.sees(f"The score is {score}: {4 + laid} tiles on the board")
    ada.looks_at("advanced-recap")


def test_helps_are_set_for_each_player_seen_by_all_and_obeyed(person):
    ada, kid = person("Ada", "phone"), person("Kid")
    acuity(ada, [kid], "Usual rules")
    for name, helps in (("Kid", ("youngest", "early look", "snatch")), ("Ada", ("no outside",))):
        ada.press(name)
        if name == "Ada":
            ada.press("Helps for me")
        ada.hit(ada.page.get_by_text("Choose helps one by one"))
        for label in helps:
            ada.page.get_by_label(label).check()
        ada.looks_at("helps")
        ada.press("Close")
    kid.sees("youngest, early look, snatch")
    kid.sees("no outside edge")
    kid.open_more()
    kid.sees("Help for younger players is switched on")
    ada.start()
    kid.press("Flip")
    ada.sees("get an early look")
    ada.looks_at("early-look")
    expect(ada.page.locator(".drawn .face-up")).to_have_count(0)
    expect(kid.page.locator(".drawn .face-up")).to_have_count(1)
    ada.wait(5)
    expect(ada.page.locator(".forbidden")).to_have_count(1)
    inside = [
        one for one in right_matches(kid.view()) if {one["row"], one["column"]}.isdisjoint({0, 10})
    ]
    ada.press("I see it!")
    ada.looks_at("no-edge")
    ada.show(inside[0])
    kid.sees("Snatch it!")
    kid.looks_at("snatch")
    kid.show(inside[0])
    kid.sees("You win the tile")
