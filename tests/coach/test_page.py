"""The coach's page: whose it is, and what it says of games as they are stored."""

import pytest

from server.coach import records
from server.games.catalog import GAMES
from server.storage.live.journal import Entry, GameSetup
from server.storage.people.merges import merge_players
from server.storage.people.players import Player
from tests.recorded.test_recorded import RECORDINGS
from tests.support.answers import right_matches
from tests.support.coaching import eventful_race, pages_for, sprint_alone
from tests.support.short_games import game_page, guests_of, hunt, seated
from tests.web.browsers import Browser, links, words


def read(guest, path):
    with Browser(guest.site, guest) as browser:
        return browser.read(path)


def tiles_pooled(guest, page):
    return int(read(guest, f"{page}/coach").partition("and have ")[2].split()[0])


def test_each_painter_is_told_of_their_own_play_and_a_pause_is_no_stall(server):
    ada, ben = guests_of(server, "Ada", "Ben")
    page = eventful_race(ada, ben)
    told = read(ada, f"{page}/coach")
    assert "In row 1, column 2 you had 2 yellow , where 1 yellow belongs." in told
    assert "(sum 4), since you had 3 across it, in row 1, column 1." in told
    assert "you spent 40 s without adding anything right" in told
    assert "Ben solved it in 50 s, when you had 2 of the 9 squares right." in told
    assert "Drill: Across a mark" in told
    assert "Play now Speed Painting" in told
    assert "Solved without one wrong stroke." in read(ben, f"{page}/coach")
    server.set_up(invited_only=True)
    assert "Play now" not in read(ada, f"{page}/coach")


def test_it_is_a_players_own_and_follows_them_through_a_merge(server):
    ada, ben, cy = guests_of(server, "Ada", "Ben", "Cy")
    page = hunt(*seated([ada, ben]))
    with Browser(server, cy) as browser:
        refused, unknown = (browser.get(f"{one}/coach") for one in (page, "/games/999"))
        assert (refused.status_code, words(refused.text)) == (404, words(unknown.text))
        assert links(browser.page(page), r"\S*/coach") == []
        with server.transaction() as db:
            merge_players(db, ben.id, cy.id)
        [link] = links(browser.page(page), r"\S*/coach")
        assert "Woops" in browser.read(link)


def test_earlier_games_of_the_same_kind_are_pooled_within_a_bound(server, monkeypatch):
    ada, ben = guests_of(server, "Ada", "Ben")
    pages = [sprint_alone(ada, finds) for finds in ([True], [False, True])]
    hunt(*seated([ben, ada]))
    pages.append(sprint_alone(ada, [True]))

    def pooled():
        return [tiles_pooled(ada, page) for page in pages]

    assert pooled() == [1, 3, 4]
    with server.transaction() as db:
        db.exec_driver_sql("UPDATE games SET voided_by_operator = true WHERE id = 1")
    assert pooled() == [1, 2, 3]
    monkeypatch.setattr(records, "EARLIER_ENTRIES", 3)
    assert pooled() == [1, 2, 1]


def test_a_deal_that_is_raced_again_is_pooled_only_once(server):
    ada = server.guest("Ada")
    raced = sprint_alone(ada, [True])
    code = server.http.post(f"/api/v1{raced}/ghosts", headers=ada.headers).json()["code"]
    race = ada.join(code)
    view = race.until(lambda view: view["phase"] == "looking")
    race.do("show", tile_number=1, **right_matches(view)[0])
    pages = game_page(race), sprint_alone(ada, [True])
    assert [tiles_pooled(ada, page) for page in pages] == [1, 2]


def test_a_game_with_no_coach_has_a_kind_word_and_no_link(server):
    ada, ben = seated(guests_of(server, "Ada", "Ben"), variation="cooperative", pile=None)
    ada.do("start")
    ada.wait(1)
    ada.do("give_up")
    page = game_page(ada)
    assert "nothing to go over" in read(ben.guest, f"{page}/coach")
    assert "Your coach" not in read(ben.guest, page)


@pytest.mark.parametrize("name", ["speed-painting", "acuity-standard", "acuity-with-helps"])
def test_a_game_of_an_earlier_release_is_coached_in_every_language(name):
    opening = RECORDINGS[name]["opening"]
    players = {one["id"]: Player(**one) for one in opening["players"]}
    setup = GameSetup(**opening | {"players": tuple(players.values())})
    entries = [Entry(setup.room_code, 1, *row) for row in RECORDINGS[name]["journal"]]
    coach = records.coach_for(setup.game, setup.settings)
    notes = (coach.observe(records.moments_of(setup, entries), player) for player in players)
    advised = [advice for one in notes if (advice := coach.advise(one, [], 0))]
    assert advised
    for advice in advised:
        english, french = pages_for(GAMES[setup.game], setup.settings, advice, players)
        assert "Your pace" in english or "Edges, corners and turns" in english
        assert "Votre coach" in french
