"""A game that shared code has never heard of gets all that a built-in one does."""

import signal
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.clients import Site
from tests.support.fetched_ahead import wait_for_later_code
from tests.support.programs import GameNight


@pytest.fixture
def server(database_url):
    with GameNight(database_url, main=("-m", "tests.toy_game")) as running:
        running.until_ready()
        yield running


def guess(seat, digit):
    seat.until(lambda view: view["phase"] == "guessing")
    seat.do("guess", digit=digit)


def test_it_is_hosted_played_recovered_rated_and_replayed(person, server):
    ada = person("Ada", "phone")
    code = ada.host("Closest").rpartition("/")[2]
    with closing(Site(server.url)) as site:
        ben = site.guest("Ben").join(code)
        ada.choose("Secret", "Seven")
        ada.open_more()
        ada.sees("Unrated. The host has chosen the secret.")
        ada.choose("Secret", "A random one")
        ada.choose("Countdown", "None")
        ada.press("Start the game")
        ada.press("1")
        ada.sees("You guessed 1.")
        expect(ada.page.locator(".digits")).to_have_css("display", "grid")
        ada.looks_at("toy-game", with_twin=False)

        wait_for_later_code(ada)
        server.stop(signal.SIGKILL)
        server.start()
        ben = ben.rejoin()
        assert (ben.view["phase"], ben.view["guess"]) == ("guessing", None)
        guess(ben, 2)
    ada.sees("Rating")
    ada.errors[:] = [error for error in ada.errors if "WebSocket connection" not in error]
    scores = ben.each("score")
    secret = 10 - scores[0]
    assert scores == [9 - abs(secret - 1), 9 - abs(secret - 2)]

    ada.follow("Watch the replay")
    ada.sees(f"The secret was {secret}.")
    ada.follow("Replay")
    ada.hit(ada.page.get_by_role("link", name="Forward"))
    ada.sees("Ada guesses 1.")
    ada.page.goto("/rankings/closest")
    best_first = ["Ada", "Ben"] if secret == 1 else ["Ben", "Ada"]
    expect(ada.page.locator("tbody .who")).to_have_text(best_first)
    ada.follow("Ben")
    ada.sees("Each guess")
    ada.page.goto("/records?contest=closest-together")
    ada.sees(f"{18 - sum(scores)} step")
    ada.page.goto("/rules/closest")
    ada.sees("The closest guess wins.")


def test_it_brings_its_own_messages_in_each_language(person, server):
    with closing(Site(server.url)) as site:
        host = site.guest("Ada").reading("fr")
        ada = host.join(host.open_room("closest", secret=7, countdown_s=0))
        assert ada.view["unrated"]["message"] == "L’hôte a choisi le chiffre secret."
        site.guest("Ben").join(ada.code)
        ada.do("start")
        guess(ada, 1)
        assert ada.ask("pass")["message"] == "Ce n’est pas le moment de deviner."

        zoe = person("Zoé", "phone", locale="fr-FR")
        zoe.page.goto(f"/rooms/{ada.code}/screen")
        zoe.sees("Au plus près")
        zoe.page.goto("/records?contest=closest-together")
        zoe.sees("Au plus près ensemble")
