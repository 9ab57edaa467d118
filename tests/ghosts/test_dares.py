"""Beat my time, as browsers without scripts send it, take it up and hear how it went."""

import re

import pytest

from server.storage.history.corrections import void_game
from server.storage.people.merges import merge_players
from tests.support.answers import right_matches
from tests.support.clubs import Club
from tests.support.daily import GRID, after_countdown, daily_code, finish_daily, play_daily
from tests.support.playing import vanish
from tests.support.short_games import game_page, guests_of, seated
from tests.support.waiting import eventually
from tests.web.browsers import links, problem, words
from tests.web.conftest import browse

__all__ = ["browse"]

SPRINT = {"variation": "sprint", "pile": 1}
A_DAY_S = 24 * 3600


def find_tile(seat, after_s):
    seat.until(lambda view: view["phase"] == "looking")
    view = seat.wait(after_s)
    seat.do("show", tile_number=view["tile_number"], **right_matches(view)[0])


def sprint(*seats):
    """They find its one tile five seconds apart. It gives the game's page."""
    seats[0].do("start")
    for seat in seats:
        find_tile(seat, 5)
    return game_page(seats[0])


def send(browser, game):
    return browser.post(f"{game}/dares").url.path


def take_up(browser, dare, **form):
    """Their seat in the room that the link leads to."""
    code = browser.submit(dare, **form).url.path.removeprefix("/rooms/")
    return browser.guest.join(code)


def merge(server, player, into):
    with server.transaction() as db:
        merge_players(db, player.id, into.id)


@pytest.fixture
def ada(server, browse):
    return browse(server, server.guest("Ada"))


@pytest.fixture
def game(ada):
    return sprint(*seated([ada.guest], **SPRINT))


@pytest.fixture
def dare(ada, game):
    return send(ada, game)


@pytest.fixture
def friend(server, browse, dare):
    """Gives the browser of someone who has raced the dare in so many seconds."""

    def race(name, seconds):
        browser = browse(server)
        find_tile(take_up(browser, dare, name=name), seconds)
        return browser

    return race


def test_a_friends_first_try_counts_and_the_sender_hears_of_it_once(
    server, browse, ada, game, dare
):
    assert send(ada, game) == dare == ada.submit(dare).url.path
    assert f"{server.url}{dare}" in ada.read(dare)
    ben = browse(server)
    assert "Ada dares you at Acuity 5.0 s for 1 tile" in ben.read(dare)
    assert "/rules/acuity#try-it" in ben.page(dare)
    assert (problem(ben.submit(dare, name="\0"))[0], ben.token) == (422, None)

    seat = take_up(ben, dare, name="<b>Ben")
    assert ben.submit(dare).url.path == f"/rooms/{seat.code}"
    assert "Ben" not in ada.read("/") + ada.read(dare)
    find_tile(seat, 7)
    seat.do("start")
    find_tile(seat, 1)
    assert ben.submit(dare).url.path == dare
    assert re.match("Ada wins this one.* 5.0 s 7.0 s", ben.read(dare))
    assert "Ada" not in ben.read("/")

    told = "<b>Ben tried, and your time stands."
    assert ada.head("/").is_success
    assert told in words(ada.get("/", headers={"Sec-Purpose": "prefetch;prerender"}).text)
    assert [told in ada.read(path) for path in ("/", "/", dare)] == [True, False, True]
    assert [links(one.page("/dares"), r"/dares/\w+") for one in (ada, ben)] == [[dare], [dare]]


@pytest.mark.sqlite_only
def test_the_preview_names_nobody_and_a_wrong_link_is_not_found(server, browse, dare):
    crawler = browse(server)
    said = dict(re.findall('"og:(.*?)" content="(.*?)"', crawler.page(f"{dare}?from=fr")))
    assert said["title"] == "Battez mon temps à Acuity"
    assert "Ada" not in str(said)
    assert crawler.get(said["image"]).headers["content-type"] == "image/png"
    wrong = "%00", "é", "a" * 5000
    assert {crawler.get(f"/dares/{token}").status_code for token in wrong} == {404}


@pytest.mark.sqlite_only
def test_only_its_player_sends_a_game_and_a_nameless_one_is_asked_who_they_are(server, browse):
    nameless = browse(server)
    nameless.post("/alone/sprint")
    game = sprint(*seated([nameless.guest], **SPRINT))
    for other in (None, server.guest("Cy")):
        assert browse(server, other).post(f"{game}/dares").status_code == 403
    asked = nameless.post(f"{game}/dares")
    assert (asked.request.method, "who dares them" in asked.text) == ("GET", True)
    assert problem(nameless.submit(f"{game}/dares", name=" "))[0] == 422
    dare = nameless.submit(f"{game}/dares", name="Ada").url.path
    assert "Ada dares you" in browse(server).read(dare)


@pytest.mark.sqlite_only
def test_a_friend_who_walks_off_has_had_their_try(server, browse, ada, dare):
    ben = browse(server)
    seat = take_up(ben, dare, name="Ben")
    seat.until(lambda view: view["phase"] == "looking")
    seat.do("leave")
    eventually(lambda: "You didn’t finish" in ben.read(dare))
    assert "Ben tried your dare, and didn’t finish." in ada.read("/")
    assert ben.submit(dare).url.path == dare


@pytest.mark.sqlite_only
def test_many_friends_are_told_of_together_and_there_is_a_limit(server, browse, ada, dare, friend):
    for name in ("Ben", "Cy", "Di", "Ed"):
        friend(name, 2)
    home = ada.read("/")
    assert re.findall(r"(\w+) beat your time", home) == ["Ed", "Di", "Cy"]
    assert "There is 1 more try to see." in home
    assert "beat your time" not in ada.read("/")
    server.limit(friends_a_dare=4)
    late = browse(server)
    assert (late.submit(dare, name="Flo").status_code, late.token) == (429, None)


def test_a_private_games_dare_is_only_for_those_who_may_see_it(server, browse):
    ada, ben, cy, di = guests = guests_of(server, "Ada", "Ben", "Cy", "Di")
    game = sprint(*Club(ada, ben, cy).night(ben, ada, **SPRINT))
    ada, ben, cy, di = (browse(server, guest) for guest in guests)
    dare = send(ada, game)
    assert "works only for the club’s members" in ada.read(dare)
    unknown = di.get("/dares/abc")
    for answer in (di.get(dare), di.post(dare), browse(server).get(dare)):
        assert (answer.status_code, words(answer.text)) == (404, words(unknown.text))

    assert "Compare our runs" in ben.read(dare)
    assert "You beat Ada!" in words(ben.post(dare).text)
    find_tile(take_up(cy, dare), 10)
    assert re.match("Beat my time Acuity Cy tied with you.* Ben beat your time!", ada.read(dare))


def test_todays_daily_is_answered_by_ones_own_attempt_and_a_past_one_by_a_race(server, browse, ada):
    game = game_page(play_daily(ada.guest, GRID, 60))
    dare, ben = send(ada, game), browse(server)
    assert "Play the daily" in ben.read(dare)
    seat = after_countdown(take_up(ben, dare, name="Ben", ready=1))
    assert seat.view["policy"]["kind"] == "daily"
    assert "Go on with your try" in ben.read(dare)
    finish_daily(seat, 40)
    assert ["You beat Ada!" in ben.read(path) for path in ("/", "/", dare)] == [True, False, True]
    assert "Ben beat your time!" in ada.read("/")

    cy = browse(server, play_daily(server.guest("Cy"), GRID, 90).guest)
    assert "Ada wins this one." in words(cy.post(dare).text)
    server.clock.advance(A_DAY_S)
    server.restart()
    assert take_up(browse(server), dare, name="Di").view["policy"]["kind"] == "ghosts"


@pytest.mark.sqlite_only
def test_a_friend_whose_own_daily_ran_out_unseen_races_instead(server, browse, ada):
    dare, ben = send(ada, game_page(play_daily(ada.guest))), browse(server, server.guest("Ben"))
    unseen = ben.guest.join(daily_code(ben.guest))
    unseen.until(lambda view: view["phase"] == "countdown")
    vanish(unseen, watcher := ben.guest.join(unseen.code, watch=True))
    watcher.wait(3700)
    summary = watcher.until(lambda view: view["phase"] == "finished")["summary"]
    assert (summary["has_coach"], summary["has_ghosts"]) == (False, False)
    assert take_up(ben, dare).view["policy"]["kind"] == "ghosts"


def test_merged_players_have_one_try_and_none_at_their_own_dare(server, browse, ada, dare, friend):
    first, second, adas_own = friend("Ben", 7), friend("Benji", 1), friend("Addie", 1)
    account = server.guest("Ada L")
    merge(server, first.guest, second.guest)
    for one in (adas_own.guest, ada.guest):
        merge(server, one, account)
    assert "Ada L wins this one." in second.read(dare)
    page = browse(server, account).page(dare)
    assert list(map(words, re.findall("<summary>(.*?)</summary>", page))) == [
        "Benji tried, and your time stands."
    ]


def test_a_void_calls_a_try_or_the_dare_off_until_it_is_undone(server, ada, game, dare, friend):
    def void(game_id, *, voided=True):
        with server.transaction() as db:
            void_game(db, game_id, voided=voided)

    ben, sent = friend("Ben", 2), int(game.removeprefix("/games/"))
    void(sent)
    assert all("the dare is off" in one.read(dare) for one in (ada, ben))
    assert [ben.post(dare).status_code, ada.post(f"{game}/dares").status_code] == [422, 422]
    assert "Ben" not in ada.read("/")
    void(sent, voided=False)
    assert "Ben beat your time!" in ada.read("/")
    void(ben.guest.results()[0]["game_id"])
    assert "Nobody has tried it yet" in ada.read(dare)


def test_dares_are_in_a_players_data_and_go_when_they_do(server, ada, dare, friend):
    ben, cy = friend("Ben", 2), friend("Cy", 2)
    sent, taken = (one.get("/account/data.json").json()["dares"] for one in (ada, ben))
    assert f"/dares/{sent['sent'][0]['token']}" == dare == f"/dares/{taken['taken_up'][0]['token']}"
    ben.post("/account/delete")
    assert re.findall(r"(\w+) beat your time", ada.read(dare)) == ["Cy"]
    ada.post("/account/delete")
    assert (cy.get(dare).status_code, server.sql("SELECT * FROM dare_tries")) == (404, [])


@pytest.mark.sqlite_only
def test_a_server_for_the_invited_opens_no_race_for_anyone_else(server, browse, ada, dare):
    server.set_up(invited_only=True)
    assert "only invited people can race it" in ada.read(dare)
    stranger = browse(server)
    assert (stranger.submit(dare, name="Ben").status_code, stranger.token) == (403, None)


@pytest.mark.sqlite_only
def test_a_run_that_is_too_fast_for_a_person_beats_nobody_and_both_are_told_why(
    server, browse, ada
):
    def find_tiles(seat, after_s):
        for _ in range(5):
            find_tile(seat, after_s)

    (seat,) = seated([ada.guest], variation="sprint", pile=5)
    seat.do("start")
    find_tiles(seat, 5)
    dare, script = send(ada, game_page(seat)), browse(server)
    find_tiles(take_up(script, dare, name="Script"), 0.1)
    why = "Script was faster than we think a person can play"
    assert f"Script tried, and your time stands. {why}" in ada.read(dare)
    assert re.match(f"Ada wins this one.*{why}", script.read(dare))
