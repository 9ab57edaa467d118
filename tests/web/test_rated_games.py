"""Which games are rated, and that every other says why."""

import pytest

from server.games.kit.results import COMMON_UNRATED
from server.i18n.catalog import language
from tests.support.playing import win_tile
from tests.support.short_games import HUMAN_S, game_page, guests_of, hunt, race_round, seated


@pytest.fixture
def guests(site):
    return guests_of(site, "Ada", "Ben", "Cy")


@pytest.fixture
def verdict(browser):
    """Why a seat's game was unrated, or None, once the room and the pages agree."""

    def read(seat):
        page, why = game_page(seat), seat.view["unrated"]
        assert (seat.guest.results()[0]["rating_after"] is None) == bool(why)
        needs_no_saying = why and why["reason"] == "no-rivals"
        for path in (page,) if needs_no_saying else (page, f"/players/{seat.id}"):
            text = browser.read(path)
            assert f"Unrated. {why['message']}" in text if why else "Unrated" not in text
        return why and why["reason"]

    return read


def ranks(guests):
    return [guest.results()[0]["rank"] for guest in guests]


@pytest.mark.parametrize(
    ("game", "settings", "reason"),
    [
        ("acuity", {}, None),
        ("acuity", {"variation": "points", "show_s": 9}, None),
        ("acuity", {"variation": "race", "pile": 6}, None),
        ("acuity", {"variation": "cooperative", "pile": 9}, "no-rivals"),
        ("acuity", {"point_s": 2}, "short-clock"),
        ("acuity", {"show_s": 5}, "short-clock"),
        ("acuity", {"challenge_s": 29}, "short-clock"),
        ("speed-painting", {"grids": "3x3:1", "penalty": "forfeit", "round_limit_s": 0}, None),
        ("speed-painting", {"grids": "3x3:1", "round_limit_s": 599}, "short-clock"),
        ("speed-painting", {"grids": "3x3:1", "penalty": "per-grid"}, "per-grid-penalty"),
        ("speed-painting", {"magazine": "first-strokes"}, "known-magazine"),
    ],
    ids=str,
)
def test_the_lobby_says_beforehand_what_the_result_will(guests, verdict, game, settings, reason):
    ada, ben = seated(guests[:2], game, **settings)
    assert (ben.view["unrated"] or {}).get("reason") == reason
    ada.do("start")
    ada.do("abandon")
    assert verdict(ben) == reason


def test_a_help_makes_a_game_unrated(guests, verdict):
    ada, _ = seated(guests[:2], helps={guests[0].id: ["count-to-ten"]})
    hunt(ada, ada)
    assert verdict(ada) == "help-on"


def test_beating_bots_moves_no_rating(guests, verdict):
    (ada,) = seated(guests[:1])
    ada.do("add_bot", strength="easy")
    ada.do("start")
    win_tile(ada)
    assert verdict(ada) == "too-few-people"


def test_a_host_who_abandons_a_game_ranks_last_and_pays_for_it(guests, verdict):
    ada, ben, _ = seated(guests, pile=5)
    ada.do("start")
    win_tile(ada)
    ada.do("abandon")
    assert (verdict(ben), ranks(guests)) == (None, [3, 1, 1])
    assert guests[0].results()[0]["rating_after"] < 1500


@pytest.mark.parametrize(("connected", "reason"), [(True, "host-stepped-in"), (False, None)])
def test_removing_a_player_unrates_a_game_only_if_they_were_connected(
    guests, verdict, connected, reason
):
    ada, _, cy = seated(guests)
    ada.do("start")
    if not connected:
        cy.close()
        while ada.wait(2) and ada.entry(cy)["connected"]:
            pass
    ada.do("remove", player=cy.id)
    win_tile(ada)
    assert (verdict(ada), ranks(guests)) == (reason, [1, 2, 3])


def test_ending_a_round_on_a_connected_player_unrates_the_game(guests, verdict):
    ada, *_ = seated(guests, "speed-painting", grids="3x3:1")
    ada.do("start")
    race_round(ada)
    ada.do("end_round")
    ada.do("next")
    assert verdict(ada) == "host-stepped-in"


def test_a_script_is_left_out_and_the_pages_say_so(server, browse):
    script, ben, _ = seated(guests_of(server, "Ada", "Ben", "Cy"), pile=6)
    browser = browse(server)
    script.do("start")
    while script.entry()["score"] < 5:
        win_tile(script)
    ben.wait(HUMAN_S)
    win_tile(ben)
    assert "1 Ada 5 not rated 2 Ben 1 1563 +63" in browser.read(game_page(ben))
    assert language().text(COMMON_UNRATED["inhuman-speed"]) in browser.read(f"/players/{script.id}")


def test_beating_the_same_guest_stops_paying_until_the_next_day(guests, browser):
    ada, _ = seated(guests[:2])
    pages = [hunt(ada, ada) for _ in range(20)]
    first, second, third, *rest = (one["rating_after"] for one in reversed(ada.guest.results()))
    assert first - 1500 > 2 * (second - first) > 4 * (third - second) > 0
    assert set(rest) == {third}
    assert "counted less: it was a short one. " in browser.read(pages[0])
    assert "counted less: it was a short one, and a rematch" in browser.read(pages[1])
    for path in (pages[-1], f"/players/{ada.id}"):
        assert "did not move the ratings: it was a rematch" in browser.read(path)
    ada.wait(24 * 3600)
    hunt(ada, ada)
    assert ada.guest.results()[0]["rating_after"] > third


def test_an_opponent_who_was_beaten_all_day_gets_full_worth_for_a_win(guests, browser):
    ada, ben = seated(guests[:2])
    for _ in range(4):
        hunt(ada, ada)
    assert "counted less: it was a short one. " in browser.read(hunt(ada, ben))


@pytest.mark.parametrize(("tiles", "gain"), [(1, 11), (5, 53), (10, 105), (12, 105)])
def test_a_game_shorter_than_ten_tiles_counts_in_proportion(guests, browser, tiles, gain):
    ada, _ = seated(guests[:2], pile=tiles)
    ada.do("start")
    for _ in range(tiles):
        ada.wait(HUMAN_S)
        win_tile(ada)
    assert ada.guest.results()[0]["rating_after"] == 1500 + gain
    for path in (game_page(ada), f"/players/{ada.id}"):
        assert ("counted less: it was a short one." in browser.read(path)) == (tiles < 10)


def test_a_full_game_counts_less_only_for_the_same_opponent(guests, browser):
    ada, _ = seated(guests[:2], pile=10)
    for _ in range(2):
        ada.do("start")
        for _ in range(10):
            ada.wait(HUMAN_S)
            win_tile(ada)
    assert "counted less: it was a rematch" in browser.read(game_page(ada))
