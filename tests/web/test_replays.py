"""A finished game's page and every step of its replay, in every mode."""

import re

import pytest

from tests.support.answers import right_matches, wrong_match
from tests.support.playing import fill_grid, miss_tile, win_tile
from tests.support.short_games import (
    GRID,
    HUMAN_S,
    game_page,
    guests_of,
    race_round,
    seated,
    store_magazine,
)
from tests.web.browsers import links, words


@pytest.fixture
def site(server):
    """A server for each test, so that its deal does not depend on which tests came before."""
    return server


@pytest.fixture
def guests(site):
    return guests_of(site, "Ada", "Ben", "Cy")


def caption_of(frame):
    """Without its time."""
    return words(re.search('(?s)class="caption">(.*?)</p>', frame)[1]).split(" ", 1)[1]


def grids_in_words(page):
    return [words(one) for one in re.findall('class="grid size.*?aria-label="(.*?)"', page)]


@pytest.fixture
def captions(browser):
    """Opens every page of a seat's finished game, and gives what its replay says."""

    def read(seat):
        page = game_page(seat)
        for detail in links(browser.page(page), r"\?tile=\d+#detail"):
            browser.page(page + detail)
        for path in (f"/players/{seat.id}", f"/nights/{seat.view['night']['id']}", "/nights"):
            browser.page(path)
        last = int(re.search(r'max="(\d+)"', browser.page(f"{page}/replay"))[1])
        frames = [browser.page(f"{page}/replay?bare=1&step={step}") for step in range(last + 1)]
        said = [caption_of(one) for one in frames]
        assert not [one for one in said[:-1] if one.endswith("The game ends.")]
        for english, step in {one: step for step, one in enumerate(said)}.items():
            french = browser.page(f"{page}/replay?bare=1&step={step}&language=fr")
            assert caption_of(french) != english
        browser.page(f"{page}?language=fr")
        return said

    return read


def started(guests, game="acuity", **settings):
    seats = seated(guests, game, **settings)
    seats[0].do("start")
    return seats


def show(seat, tile=None, *, right=True):
    """The drawn tile, or one from a hand, where there is no calling."""
    view = seat.wait(1)
    tile = tile or view
    place = right_matches(view, tile["tile"])[0] if right else wrong_match(view, tile["tile"])
    seat.do("show", tile_number=tile["tile_number"], **place)


def matchable(seat, tiles):
    return next(one for one in tiles if right_matches(seat.view, one["tile"]))


def test_speed_painting_is_replayed_with_every_grid_and_scored_round_by_round(
    guests, browser, captions
):
    magazine = store_magazine(guests[0], GRID * 2)
    ada, ben, cy = started(guests, "speed-painting", magazine=magazine, countdown_s=1)
    ada.wait(1)
    cy.do("pencil", round=1, row=0, column=2, numbers=[1, 2])
    race_round(ada, ben, errors=3)
    ada.do("next")
    ada.wait(1)
    ada.do("pause")
    ada.do("resume")
    ben.do("give_up", round=2)
    race_round(cy)
    ada.do("end_round")
    ada.do("next")
    assert set(captions(ada)) >= {
        *("Cy pencils row 1, column 3.", "Ada paints row 3, column 3.", "Ben gives up."),
        *("Ada announces, for 2 points.", "The host pauses.", "Play goes on."),
    }
    page = browser.read(game_page(ada))
    assert all(row in page for row in ("R1 R2", "1 Ada 2 2 0", "1 Cy 2 0 2", "3 Ben −2 −2 0"))
    assert "Ben 0:20 · 3 errors" in page
    drawn = browser.page(game_page(ada))
    assert len(re.findall(r'class="square \w+ wrong"', drawn)) == 3
    solution, adas, bens = grids_in_words(drawn)
    assert solution == adas
    assert adas.startswith("A 3 by 3 grid. Row 1: 3 blue, 1 yellow, 1 blue. Row 2: 3 red,")
    assert bens.count("(wrong)") == 3
    first_step = browser.page(f"{game_page(ada)}/replay?bare=1&step=1")
    assert "Row 3: empty, empty, empty." in grids_in_words(first_step)[0]


def test_relax_painting_is_replayed(guests, captions):
    ada, ben = started(guests[:2], "relax-painting", magazine=store_magazine(guests[0], GRID * 2))
    late = guests[2].join(ada.code)
    late.do("look", round=2)
    late.do("pencil", round=2, row=0, column=0, colors=["red"])
    for command in ("check", "hint", "hint"):
        ben.do(command, round=1)
    fill_grid(ben)
    ada.do("wipe", round=1)
    ada.do("finish")
    assert set(captions(ada)) >= {
        *("Cy pencils row 1, column 1.", "Ben paints row 1, column 1.", "Grid 1: a check"),
        *("Grid 1: a hint", "Grid 1: solved!", "Grid 1: started over"),
    }


@pytest.mark.parametrize("variation", ["standard", "points"])
def test_a_game_of_calls_is_replayed_with_every_call(guests, captions, variation):
    ada, ben, cy = started(guests, variation=variation, pile=2, rounds=2)
    miss_tile(ben)
    cy.do("call", tile_number=1)
    cy.do("point", tile_number=1, row=3, column=3)
    cy.wait(HUMAN_S)
    win_tile(ada)
    ben.do("challenge", tile_number=2)
    ben.wait(30)
    win_tile(cy)
    ada.do("end_round")
    assert set(captions(ada)) >= {
        *("Ben calls “I see it!”", "Woops! Ben picks a wrong place.", "Cy touches the board."),
        *("Woops! Cy runs out of time.", "Ben challenges.", "Ben wins the tile."),
    }


def test_a_game_with_helps_is_replayed(guests, captions):
    ada, ben = started(guests[:2], pile=3, helps={guests[1].id: ["early-look", "snatch"]})
    ada.wait(5)
    win_tile(ada)
    ben.do("show", tile_number=1, **wrong_match(ben.catch_up()))
    ada.wait(8)
    ada.do("end_round")
    assert set(captions(ada)) >= {
        *("The head start is over.", "The younger players may snatch it.", "Ben misses the snatch.")
    }


def test_a_race_is_replayed(guests, captions):
    ada, ben = started(guests[:2], variation="race", pile=4)
    show(ben, ben.catch_up()["hand"][0], right=False)
    show(ada, matchable(ada, ada.catch_up()["hand"]))
    ada.do("hold", tile_number=ada.catch_up()["hand"][0]["tile_number"])
    ada.do("declare")
    ada.wait(30)
    assert set(captions(ada)) >= {
        *(
            "Ben picks a wrong place.",
            "Ada matches a tile.",
            "Ada declares victory.",
            "Ben is back in.",
        )
    }


@pytest.mark.parametrize(("variation", "players"), [("solitaire", 1), ("cooperative", 2)])
def test_clearing_a_pile_is_replayed(guests, captions, variation, players):
    ada, *_ = started(guests[:players], variation=variation, pile=5)
    while not right_matches(ada.catch_up()):
        ada.do("set_aside", tile_number=ada.view["tile_number"])
    show(ada)
    ada.do("set_aside", tile_number=ada.view["tile_number"])
    show(ada, ada.view["aside"][-1], right=False)
    ada.do("give_up")
    said = set(captions(ada))
    assert said >= {"Ada matches a tile.", "Ada sets the tile aside.", "Ada picks a wrong place."}


def test_a_sprint_is_replayed(guests, captions):
    helps = {guests[1].id: ["early-look"]}
    ada, ben, cy = started(guests, variation="sprint", pile=3, helps=helps)
    show(ben)
    ben.wait(4)
    show(cy, right=False)
    ada.do("pass", tile_number=1)
    ada.do("add_time")
    ada.wait(3)
    show(cy)
    ada.do("end_round")
    ada.wait(35)
    assert captions(ada) == [
        "Go!",
        "A tile is flipped.",
        "Ben finds a match, for 3 points.",
        "The head start is over.",
        "Cy picks a wrong place.",
        "Ada passes.",
        "Cy is back in.",
        "Cy finds a match, for 2 points.",
        "Everyone who is here has answered.",
        "A tile is flipped.",
        "The host ends this tile.",
        "A tile is flipped.",
        "The head start is over.",
        "Time is up for this tile.",
        "The game ends.",
    ]


def test_advanced_solitaire_is_replayed_as_its_board_grows_up_and_left(guests, captions):
    (ada,) = started(guests[:1], variation="advanced-solitaire", pile=8)
    show(ada, right=False)
    ada.do("lay", tile_number=1, row=-1, column=0, quarter_turns=1)
    for number in range(2, 9):
        if right_matches(ada.catch_up()):
            show(ada)
        else:
            edge = min(one["column"] for one in ada.view["board"] if one["row"] == 0)
            ada.do("lay", tile_number=number, row=0, column=edge - 1)
    assert {"Ada picks a wrong place.", "The tile joins the board."} <= set(captions(ada))


EVERY_MODE = [
    ("speed-painting", 2, {"magazine": "first-strokes"}),
    ("relax-painting", 2, {"magazine": "first-strokes"}),
    *(("acuity", 2, {"variation": one}) for one in ("standard", "race", "cooperative", "sprint")),
    *(("acuity", 1, {"variation": one}) for one in ("solitaire", "advanced-solitaire")),
]


@pytest.mark.parametrize(("game", "players", "settings"), EVERY_MODE, ids=str)
def test_a_game_abandoned_as_it_began_has_its_pages(guests, captions, game, players, settings):
    pile = {"pile": 4} if game == "acuity" else {}
    ada, *_ = started(guests[:players], game, **settings, **pile)
    ada.do("abandon")
    assert captions(ada)[-1] in ("The game ends.", "Ada abandons the game.")


@pytest.mark.parametrize(
    ("game", "players", "settings"),
    [mode for mode in EVERY_MODE if mode[0] != "relax-painting"],
    ids=str,
)
def test_a_game_abandoned_in_its_countdown_is_called_off(guests, browser, game, players, settings):
    pile = {"pile": 4} if game == "acuity" else {}
    ada, *_ = started(guests[:players], game, countdown_s=3, **settings, **pile)
    ada.do("abandon")
    for path in ("", "/replay"):
        assert "Called off" in browser.read(game_page(ada) + path)


def test_a_step_beyond_the_end_shows_the_end(guests, browser):
    ada, _ = started(guests[:2])
    win_tile(ada)
    assert "The game ends." in browser.read(f"{game_page(ada)}/replay?step={10**30}")
    assert "Tile by tile" in browser.read(f"{game_page(ada)}?tile=99")
