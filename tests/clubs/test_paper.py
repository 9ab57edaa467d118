"""Games that were played on paper, among those that were not."""

from dataclasses import replace
from datetime import date

import pytest

from server.clubs.repairs.paper import PaperGame, enter_paper_game
from server.clubs.repairs.undoing import restore_game, undo
from server.storage.history.rebuild import rebuild
from tests.support.clubs import WEEK_S, Club
from tests.support.repairs import Repairs
from tests.support.short_games import guests_of

TODAY = date(2030, 1, 1)


@pytest.fixture
def people(server):
    return guests_of(server, "Ada", "Ben", "Cy")


def test_games_of_one_day_share_a_night_in_the_season_that_held_then(clock, people):
    (ada, ben, _), club = people, Club(*people)
    repairs, spring = Repairs(club), club.begin_season(name="Spring")
    clock.advance(WEEK_S)
    club.begin_season(name="Summer")
    for best_first in ((ada, ben), (ben, ada)):
        repairs.paper(*best_first, when=date(2030, 1, 3))
    repairs.paper(ada, ben, when=date(2030, 1, 4))
    repairs.paper(ben, ada)
    assert club.table(season=spring) == [("Ada", 1, 150, 2), ("Ben", 2, 50, 2)]
    assert club.table() == [("Ben", 1, 100, 1), ("Ada", 2, 0, 1)]


def test_a_day_that_has_begun_only_far_east_of_utc_is_today(server, people):
    club = Club(*people)
    server.clock.advance((20 - server.clock.date().hour) * 3600)
    Repairs(club).paper(*people[:2], when=date(2030, 1, 2))
    assert club.table() == [("Ada", 1, 100, 1), ("Ben", 2, 0, 1)]


def test_only_the_order_of_places_matters(server, people):
    places = dict(zip((one.id for one in people), (2, 2, 9), strict=True))
    Repairs(Club(*people)).do(enter_paper_game, PaperGame("speed-painting", places, TODAY))
    assert server.sql("SELECT rank FROM results ORDER BY rank") == [(1,), (1,), (3,)]


def test_even_a_public_clubs_paper_game_is_on_its_own_ladder_alone(server, people):
    club = Club(*people, public=True)
    repairs, seats = Repairs(club), club.night(*people)
    repairs.paper(*people, when=seats[0].view["night"]["id"])
    assert [row["name"] for row in club.get("/rankings/acuity")["rankings"]] == ["Ada", "Ben", "Cy"]
    repairs.run(rebuild)
    assert server.http.get("/api/v1/rankings/acuity").json()["rankings"] == []


def test_undoing_a_paper_game_voids_it_and_it_can_be_restored(people):
    club = Club(*people)
    repairs, paper = Repairs(club), PaperGame("acuity", {people[0].id: 1, people[1].id: 2}, TODAY)
    entered = repairs.do(enter_paper_game, paper)
    before = club.table()
    repairs.do(undo, repairs.do(undo, entered))
    assert club.table() == before != []
    repairs.do(undo, entered)
    assert (club.table(), repairs.do(undo, entered)) == ([], None)
    repairs.do(restore_game, 1)
    assert club.table() == before


def test_what_cannot_have_been_played_is_refused(server, people):
    (ada, ben, _), repairs = people, Repairs(Club(*people))
    (visitor,), elsewhere = repairs.visitors("Di"), Club(ada).night(ada)[0].view["night"]["id"]
    paper = PaperGame("acuity", {ada.id: 1, ben.id: 2}, TODAY)
    for wrong, why in (
        ({"game": "chess"}, "unknown-game"),
        ({"game": "relax-painting"}, "no-rankings"),
        ({"places": {ada.id: 1}}, "paper-players"),
        ({"places": {ada.id: 1, visitor.id: 2}}, "paper-not-member"),
        ({"scores": {ada.id: 7}}, "paper-some-scores"),
        ({"when": date(2030, 1, 3)}, "paper-future"),
        ({"when": date(30, 1, 1)}, "paper-day"),
        ({"when": elsewhere}, "paper-night"),
        ({"when": "\0"}, "paper-night"),
    ):
        assert repairs.refused(enter_paper_game, replace(paper, **wrong)) == f"refused-{why}"
