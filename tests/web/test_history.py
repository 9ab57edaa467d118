"""Leaderboards, records, players and nights, from games that were really played."""

import csv
import io
import re
from datetime import UTC, datetime

import pytest

from tests.support.answers import right_matches
from tests.support.playing import miss_tile, win_tile
from tests.support.short_games import game_page, guests_of, hunt, race_round, seated
from tests.web.browsers import links

DAY_S = 24 * 3600


@pytest.fixture
def browser(server, browse):
    return browse(server)


@pytest.fixture
def seats(server):
    return seated(guests_of(server, "Ada", "Ben"))


def ladder(browser, period):
    """Each row's name and its wins."""
    page = browser.read(f"/rankings/acuity?period={period}")
    return re.findall(r"(\w+) \d more full games .*? \d{4} (\d+ of \d+)", page)


def ratings(seat):
    return [result["rating_after"] for result in reversed(seat.guest.results())]


def clear_the_pile(seat, seconds_a_tile):
    seat.do("start")
    while (view := seat.wait(seconds_a_tile))["phase"] != "finished":
        in_play = [one for one in (view, *view["aside"]) if one["tile"]]
        found = [(one, match) for one in in_play for match in right_matches(view, one["tile"])]
        if found:
            seat.do("show", tile_number=found[0][0]["tile_number"], **found[0][1])
        else:
            seat.do("set_aside", tile_number=view["tile_number"])
    return view


def test_each_year_and_month_has_a_leaderboard_of_its_own(browser, seats):
    ada, ben = seats
    for winner, days_later in ((ada, 2), (ada, 31), (ben, 365), (ben, 2), (ben, 0)):
        hunt(ada, winner)
        ada.wait(days_later * DAY_S)
    assert ladder(browser, "all") == [("Ben", "3 of 5"), ("Ada", "2 of 5")]
    assert sorted(ladder(browser, "2030")) == [("Ada", "2 of 3"), ("Ben", "1 of 3")]
    assert ladder(browser, "2030-01") == [("Ada", "2 of 2"), ("Ben", "0 of 2")]
    assert ladder(browser, "2031") == [("Ben", "2 of 2"), ("Ada", "0 of 2")]
    assert ladder(browser, "2030-03") == []
    offered = links(browser.page("/rankings/acuity"), r"\?period=[\w-]+")
    assert offered == [f"?period={one}" for one in ("all", 2031, 2030, "2031-02", "2031-01")]


def test_the_rankings_open_while_the_clock_is_behind_every_game(
    server, browser, seats, monkeypatch
):
    ada, _ = seats
    hunt(ada, ada)
    monkeypatch.setattr(server.clock, "date", lambda: datetime(2001, 1, 1, tzinfo=UTC))
    offered = links(browser.page("/rankings/acuity"), r"\?period=[\w-]+")
    assert offered == ["?period=all", "?period=2030", "?period=2030-01"]


def test_a_players_page_has_their_peak_accuracy_speed_and_rivals(browser, seats):
    ada, ben = seats
    hunt(ada, ada)
    ada.do("start")
    miss_tile(ada)
    ben.wait(10)
    win_tile(ben)
    peak, now = ratings(ada)
    page = browser.read(f"/players/{ada.id}")
    assert f"Acuity {now} Provisional 5 more full games" in page
    assert f"Best rating {peak} Won 1 of 2 Accuracy 50% Each match 10.0 s" in page
    for text in (page, browser.read(f"/players/{ada.id}/rivals")):
        assert "Won Tied Lost Ben 1 0 1" in text
    assert f"{now} −{peak - now}" in page


def test_a_painters_accuracy_and_speed_are_by_the_square(server, browser):
    ada, _ = seated(guests_of(server, "Ada", "Ben"), "speed-painting", grids="3x3:1")
    ada.do("start")
    race_round(ada, errors=3)
    ada.do("next")
    assert "Accuracy 66% Each square 1.1 s" in browser.read(f"/players/{ada.id}")


def test_the_chart_is_spaced_by_game_or_by_date(browser, seats):
    ada, _ = seats
    for days_later in (1, 3, 0):
        hunt(ada, ada)
        ada.wait(days_later * DAY_S)
    for by, across in (("game", [0, 33.3, 66.7, 100]), ("date", [0, 25, 100])):
        page = browser.page(f"/players/{ada.id}?by={by}")
        dots = [(float(x), float(y)) for x, y in re.findall('cx="(.*?)%" cy="(.*?)%"', page)]
        assert [x for x, _ in dots] == across
        assert 100 > dots[0][1] > dots[1][1] > dots[2][1] > 0


def test_a_long_history_is_paged_on_the_page_and_whole_in_the_exports(browser, seats):
    ada, ben = seats
    games = [hunt(ada, seats[number % 2]) for number in range(52)]
    path, shown, query = f"/players/{ada.id}", [], ["?page=1"]
    while query:
        page = browser.page(path + query[0])
        shown += links(page, r"/games/\d+")
        query = re.findall('rel="next" href="(.*?)"', page)
    assert shown == games[::-1]
    paged = [browser.get(f"/api/v1{path}/results?page={n}").json()["results"] for n in (1, 2)]
    whole = browser.get(f"{path}/results.json").json()["results"]
    sheet = browser.get(f"/api/v1{path}/results.csv").content
    rows = list(csv.DictReader(io.StringIO(sheet.decode("utf-8-sig"))))
    assert ([len(page) for page in paged], sheet[:3]) == ([50, 2], b"\xef\xbb\xbf")
    expected = [result["rating_after"] for page in paged for result in page]
    assert [one["rating_after"] for one in whole] == expected
    assert [int(one["rating_after"]) for one in rows] == expected
    assert browser.get(f"/players/{ben.id}?page=4").status_code == 404


def test_a_player_has_one_record_for_a_board_and_it_is_their_best(server, browse, browser):
    settings = {"variation": "solitaire", "pile": None}
    ada, ben, script = (
        seated([one], **settings)[0] for one in guests_of(server, "Ada", "Ben", "S")
    )
    clear_the_pile(script, 0)
    clear_the_pile(ben, 3)
    best = [clear_the_pile(ada, seconds) and game_page(ada) for seconds in (6, 1, 9)][1]
    page = browser.page("/records?contest=solitaire-6x6")
    assert links(page, r"/players/\w+") == [f"/players/{ada.id}", f"/players/{ben.id}"]
    assert links(page, r"/games/\d+")[0] == best
    assert re.search(r"Records Solitaire 6×6 0:\d\d", browser.read(f"/players/{ada.id}"))
    # A bare score in the badge would be taken for a rank.
    badges = re.findall(r'class="medal rank-">(.)\d+<', browser.page(f"/players/{ada.id}"))
    assert badges == ["+"] * 3
    (record,) = browse(server, ada.guest).get("/account/data.json").json()["records"]
    assert record["contest"] == "solitaire-6x6"
    browse(server, ben.guest).post("/account/delete")
    assert links(browser.page("/records"), r"/games/\d+") == [best]
    assert "No record yet" in browser.read("/records?contest=solitaire-5x5")
    assert "No nights yet" in browser.read("/nights")


def test_a_nights_recap_adds_up_both_games_and_outlasts_its_room(server, browser):
    ada, ben, cy = seated(guests_of(server, "Ada", "Ben", "Cy"))
    games = [hunt(ada, cy)]
    ada.do("configure", game="speed-painting", settings={"grids": "3x3:1", "countdown_s": 0})
    ada.do("start")
    race_round(ben, cy)
    ada.do("next")
    games.append(game_page(ada))
    ada.do("end_night")
    server.restart()
    recap = browser.get(f"/rooms/{ada.code}")
    assert links(browser.page("/nights"), r"/nights/\w+") == [recap.url.path]
    assert "Won by Cy 2 games, 3 players" in browser.read("/nights")
    standings = "1 Cy Won 1 of 2 150 2 Ben Won 1 of 2 125 3 Ada Won 0 of 2 25"
    assert standings in browser.read(recap.url.path)
    assert links(recap.text, r"/games/\d+") == games
    assert ada.code not in recap.text


def test_namesakes_keep_the_numbers_that_they_had_in_the_room(server, browser):
    first, second = seated(guests_of(server, "Ada", "Ada"))
    page = hunt(first, second)
    assert "1 Ada (2) 1" in browser.read(page)
    assert "Won by Ada (2) " in browser.read(f"/nights/{first.view['night']['id']}")
    assert "Won by Ada (2) " in browser.read("/nights")


def test_past_nights_are_paged_newest_first(server, browser):
    guests, nights = guests_of(server, "Ada", "Ben"), []
    for _ in range(11):
        ada, _ = seated(guests)
        hunt(ada, ada)
        nights.insert(0, f"/nights/{ada.view['night']['id']}")
    pages = [links(browser.page(f"/nights?page={n}"), r"/nights/\w+") for n in (1, 2)]
    assert pages == [nights[:10], nights[10:]]


def test_a_game_that_everyone_walked_away_from_is_nobodys_win(server, browser):
    ada, ben = seated(guests_of(server, "Ada", "Ben"), "speed-painting", magazine="first-strokes")
    ada.do("start")
    ada.close()
    ben.close()
    while not ada.guest.results():
        server.clock.advance(3600)
    page = browser.read(f"/players/{ada.id}")
    assert "Everyone left" in page
    assert "Won" not in page + browser.read("/nights")


def test_a_night_of_playing_together_is_listed_with_no_winner(server, browser):
    ada, _ = seated(guests_of(server, "Ada", "Ben"), variation="cooperative", pile=2)
    clear_the_pile(ada, 5)
    assert "Played by Ada and Ben 1 game, 2 players" in browser.read("/nights")
    recap = browser.read(f"/nights/{ada.view['night']['id']}")
    assert "Played by Ada and Ben" in recap
    assert "Won" not in recap


def test_a_nights_recap_shows_how_the_points_add_up(server, browser):
    ada, ben, *_ = seated(guests_of(server, "Ada", "Ben", "Cy", "Dee"))
    hunt(ada, ada)
    server.guest("Eve").join(ada.code)
    hunt(ada, ben)
    recap = browser.read(f"/nights/{ada.view['night']['id']}")
    assert "Total Game 1 Game 2 Ada 137.5 100 1st of 4 37.5 2nd of 5 Ben 133.3 33.3" in recap
    assert "Eve 37.5 – 37.5 2nd of 5" in recap


def test_a_namesakes_number_stays_all_night_whoever_sits_a_game_out(server, browser):
    ada, first, second = seated(guests_of(server, "Ada", "Sam", "Sam"))
    first.do("leave")
    pages = [hunt(ada, second)]
    first.rejoin()
    pages.append(hunt(ada, second))
    assert ada.entry(second)["name"] == "Sam (2)"
    for page in pages:
        assert "1 Sam (2) 1" in browser.read(page)
        assert "Sam (2)" in browser.read(f"{page}/replay")
    assert "1 Sam (2) Won 2 of 2" in browser.read(f"/nights/{ada.view['night']['id']}")


def test_namesakes_keep_their_own_numbers_in_every_list_across_nights(server, browse, browser):
    ada, first, second = guests_of(server, "Ada", "Sam", "Sam")
    for sam in (first, second, second):
        host, seat = seated([ada, sam])
        hunt(host, seat if sam is second else host)
    clear_the_pile(seated([second], variation="solitaire", pile=None)[0], 3)
    assert "Sam #2 0 0 2 Sam 1 0 0" in browser.read(f"/players/{ada.id}/rivals")
    assert "against Sam #2 " in browser.read(f"/players/{ada.id}")
    assert re.search(r"Won Sam #2 \d.* Sam \d", browser.read("/rankings/acuity"))
    assert "1 Sam #2 " in browser.read("/records")
    exported = browser.get(f"/players/{ada.id}/results.json").json()["results"]
    assert [one["opponents"] for one in exported] == [["Sam #2"], ["Sam #2"], ["Sam"]]
    assert '"Sam #2"' in browser.page(f"/api/v1/players/{ada.id}/results.csv")
    browse(server, first).submit("/account/name", name="Ada")
    assert "Sam #2 0 0 2 Ada #2 1 0 0" in browser.read(f"/players/{ada.id}/rivals")


def test_equal_ratings_share_a_rank(server, browser):
    ada, *_ = seated(guests_of(server, "Ada", "Ben", "Cy"))
    hunt(ada, ada)
    ranked = browser.get("/api/v1/rankings/acuity").json()["rankings"]
    assert [one["rank"] for one in ranked] == [1, 2, 2]
