"""Magazines in the library: the ready-made, and what owners and others can do with the rest."""

import re
from urllib.parse import unquote

import pytest

from server.games.acrylogic.canvas import grid_view
from server.games.acrylogic.titles import READY_MADE
from tests.support.playing import fill_grid
from tests.support.short_games import (
    GRID,
    HUMAN_S,
    game_page,
    race_round,
    seated,
    store_magazine,
    upload,
)
from tests.support.speed_painting import SECOND
from tests.web.browsers import links, problem, reason

SOLUTION = "solution[\"']"
MARK_OF_A_4X4 = r", ?3\]\]"
"""The end of a border that reaches into the fourth column."""


@pytest.fixture
def ada(site):
    return site.guest("Ada")


@pytest.fixture
def owner(site, browse, ada):
    return browse(site, ada)


def listed(guest):
    summaries = guest.site.http.get("/api/v1/magazines", headers=guest.headers).json()["magazines"]
    return [summary["id"] for summary in summaries if summary["id"] not in READY_MADE]


def title_of(site, magazine):
    return site.http.get(f"/api/v1/magazines/{magazine}").json()["title"]


def test_a_stranger_finds_magazines_ready_to_play(browser):
    shown = links(browser.page("/magazines"), r"/magazines/[\w-]+")
    assert shown == [*(f"/magazines/{name}" for name in READY_MADE), "/magazines/new"]


@pytest.mark.parametrize("name", READY_MADE)
def test_a_booklet_has_the_aid_first_and_every_solution_at_the_back(site, browser, name):
    grids = site.http.get(f"/api/v1/magazines/{name}").json()["grids"]
    front, back = browser.page(f"/magazines/{name}/print").split("<h2>Solutions</h2>")
    assert all(f"Player aid for {grid['size']}×{grid['size']}" in front for grid in grids)
    assert front.count('class="grid ') == back.count('class="grid ') == len(grids)
    assert back.count("<i>") == sum(grid["size"] ** 2 for grid in grids)
    assert "<i>" not in front + browser.page(f"/magazines/{name}")


def test_a_player_is_shown_their_own_magazines_newest_first_and_nobody_elses(site, ada):
    older = store_magazine(ada)
    site.clock.advance(1)
    newer = store_magazine(ada)
    assert (listed(ada), listed(site.guest("Ben"))) == ([newer, older], [])


@pytest.mark.parametrize(
    "title",
    [
        "Friday",
        'Zoë\'s "best", vol. 2; ../x\\y',
        "ليلى 🎨",
        "نیک\u200cپی 👩\u200d🎨",
        "Book #3",
        "title: <b>50%</b>",
        "x" * 80,
    ],
    ids=ascii,
)
def test_a_renamed_magazine_is_exported_and_read_back_the_same(site, ada, owner, title):
    magazine = store_magazine(ada)
    assert "<b>50" not in owner.submit(f"/magazines/{magazine}/rename", title=title).text
    file = owner.get(f"/magazines/{magazine}/export")
    header = file.headers["content-disposition"]
    assert (header.isascii(), header.count(";")) == (True, 1)
    assert f"{title}.txt" in unquote(header)
    assert file.text == f"title: {title}\n\n{GRID}"
    assert upload(ada, file.content).json()["title"] == title


@pytest.mark.parametrize("title", ["", "x" * 81, "\u202eyadirF"], ids=len)
def test_a_bad_title_is_refused_and_the_old_one_stays(site, ada, owner, title):
    magazine = store_magazine(ada, f"title: Friday\n{GRID}")
    status, why = problem(owner.submit(f"/magazines/{magazine}/rename", title=title))
    assert (status, bool(why), title_of(site, magazine)) == (422, True, "Friday")


@pytest.mark.parametrize("action", ["rename", "delete"])
def test_only_its_owner_changes_a_magazine(site, browse, ada, owner, browser, action):
    magazine = store_magazine(ada, f"title: Friday\n{GRID}")
    for other in (browser, browse(site, site.guest("Ben"))):
        assert "Rename or delete" not in other.read(f"/magazines/{magazine}")
        for target in (magazine, READY_MADE[0]):
            assert other.submit(f"/magazines/{target}/{action}", title="Mine").status_code == 403
    assert title_of(site, magazine) == "Friday"


def test_racing_a_stored_magazine_is_unrated_and_the_game_outlives_it(site, ada, owner):
    magazine = store_magazine(ada)
    seat, _ = seated([ada, site.guest("Ben")], "speed-painting", magazine=magazine)
    assert seat.catch_up()["unrated"]["reason"] == "known-magazine"
    seat.do("start")
    race_round(seat)
    seat.do("next")
    page = game_page(seat)
    before = [owner.read(path) for path in (page, f"{page}/replay?step=5")]
    assert "Someone may have seen these grids before." in before[0]
    assert [result["rating_after"] for result in ada.results()] == [None]

    owner.post(f"/magazines/{magazine}/delete")
    assert [owner.read(path) for path in (page, f"{page}/replay?step=5")] == before


def relax(magazine, *guests):
    """The first one's seat, once they have solved the first grid together."""
    seat, *_ = seated(guests, "relax-painting", magazine=magazine)
    seat.do("start")
    seat.wait(HUMAN_S)
    fill_grid(seat)
    seat.do("finish")
    return seat


def test_a_magazine_that_only_its_owner_has_played_goes_when_it_is_deleted(site, ada, owner):
    seat = relax(magazine := store_magazine(ada), ada)
    owner.post(f"/magazines/{magazine}/delete")
    assert reason(site.http.get(f"/api/v1/magazines/{magazine}")) == (404, "unknown-magazine")
    assert owner.get(game_page(seat)).status_code == 200
    assert seat.refused("start") == "unknown-magazine"


@pytest.mark.parametrize("deleted", ["/magazines/{}/delete", "/account/delete"])
def test_what_a_friend_has_played_stays_theirs_when_its_owner_deletes_it(site, browse, deleted):
    ada, ben = site.guest("Ada"), site.guest("Ben")
    path = f"/magazines/{(magazine := store_magazine(ada))}"
    relax(magazine, ada)
    seat = relax(magazine, ben)
    owner = browse(site, ada)
    owner.post(deleted.format(magazine))
    assert magazine not in owner.page("/magazines")
    assert owner.submit(f"{path}/rename", title="Mine again").status_code == 403
    assert listed(ben) == [magazine]
    assert "You have solved 1." in browse(site, ben).read(path)
    seat.do("start")
    assert seat.view["grids"][0]["solved"]


def test_an_owners_edit_takes_no_solved_grid_from_a_friend(site, ada, owner, browse):
    ben, path = site.guest("Ben"), f"/magazines/{(magazine := store_magazine(ada))}"
    relax(magazine, ada)
    relax(magazine, ben)
    other = {"id": magazine, "title": "Edited", "grids": [grid_view(SECOND.grid)]}
    assert owner.post("/magazines/save", json=other).status_code == 200
    assert "✓" not in owner.read(path)
    assert "Grid 2 ✓" in browse(site, ben).read(path)


def test_a_magazines_page_shows_the_progress_of_each_group_to_its_members(site, ada, owner, browse):
    ben, path = site.guest("Ben"), f"/magazines/{(magazine := store_magazine(ada, GRID * 2))}"
    relax(magazine, ada, ben)
    assert "On your own: 0 of 2 With Ben: 1 of 2" in owner.read(path)
    assert "✓" not in owner.read(path)
    assert "Grid 1 ✓" in owner.read(f"{path}?group={ben.id}")
    assert "With Ada: 1 of 2" in browse(site, ben).read(path)
    assert "✓" not in browse(site, site.guest("Cy")).read(f"{path}?group={ben.id}")


def test_a_magazines_page_shows_each_player_their_own_progress(site, ada, owner, browser):
    path = f"/magazines/{store_magazine(ada)}"
    seat = ada.join(owner.post(f"{path}/relax").url.path.removeprefix("/rooms/"))
    seat.do("start")
    seat.do("paint", round=1, row=0, column=0, number=1)
    seat.wait(HUMAN_S)
    fill_grid(seat)
    seat.do("finish")
    assert "You have solved 1. " in owner.read(path)
    assert "best 0:10" in owner.read(path)
    assert "solved" not in browser.read(path)


def test_a_fresh_magazine_is_nowhere_to_be_had_until_its_game_ends(server, browse):
    guests = [server.guest("Ada"), server.guest("Ben")]
    ada, ben = seated(guests, "speed-painting", grids="3x3:1,4x4:1")
    watcher, browser = server.guest("Wes").join(ada.code, watch=True), browse(server, ada.guest)
    room, night = f"/rooms/{ada.code}", f"/nights/{ada.view['night']['id']}"
    paths = [room, f"{room}/screen", f"/api/v1{room}", night, "/nights", f"/players/{ada.id}"]
    paths += ["/magazines", "/api/v1/magazines", "/account/data.json"]

    def everything():
        for seat in (ada, ben, watcher):
            seat.catch_up()
        assert [browser.get(f"/games/1{end}").status_code for end in ("", "/replay")] == [404] * 2
        assert listed(ada.guest) == []
        return str([ada.frames, ben.frames, watcher.frames, *map(browser.page, paths)])

    ada.do("start")
    assert not re.search(SOLUTION, everything())
    race_round(ada)
    assert re.search(SOLUTION, everything())
    assert not re.search(MARK_OF_A_4X4, everything())
    ada.do("next")
    assert re.search(MARK_OF_A_4X4, everything())
    race_round(ada)
    ada.do("next")
    magazine = ada.catch_up()["summary"]["magazine_id"]
    assert listed(ada.guest) == listed(ben.guest) == [magazine]


def test_a_rematch_gets_fresh_grids_and_is_rated_again(site, ada):
    seat, _ = seated([ada, site.guest("Ben")], "speed-painting", grids="3x3:1")
    grids = []
    for _ in range(2):
        seat.do("start")
        race_round(seat)
        grids.append(seat.view["grid"])
        seat.do("next")
    assert grids[0] != grids[1]
    assert [result["rating_after"] is None for result in ada.results()] == [False, False]


def test_the_reasoning_is_given_only_for_a_grid_under_review(site, ada, owner):
    seat, _ = seated(
        [ada, site.guest("Ben")], "speed-painting", magazine=store_magazine(ada, GRID * 2)
    )

    def ask(language="en"):
        headers = {"Accept": "application/json", "Accept-Language": language}
        return owner.get(f"/rooms/{seat.code}/reasoning", headers=headers)

    assert reason(ask()) == (422, "wrong-phase")
    seat.do("start")
    assert reason(ask()) == (422, "wrong-phase")
    race_round(seat)
    steps = ask().json()["steps"]
    assert len({tuple(square) for step in steps for square, *_ in step["settles"]}) == 9
    assert all(step["sentence"].endswith(".") for step in steps)
    in_french = ask("fr").json()["steps"]
    assert [step["settles"] for step in in_french] == [step["settles"] for step in steps]
    assert all("case" in step["sentence"] for step in in_french)
    seat.do("next")
    assert reason(ask()) == (422, "wrong-phase")
