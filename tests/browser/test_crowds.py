"""What goes wrong only when many people arrive, cheer and look for their names at once."""

from playwright.sync_api import expect

from tests.support.big_screen import BigScreen, longest_names, short_names
from tests.support.short_games import HUMAN_S, guests_of, race_round, seated

_MOVING_SEATS = """() => document.getAnimations()
  .filter(({ effect }) => effect.target.matches(".seats li")).length"""


def test_an_arrival_in_a_crowd_moves_only_their_own_seat(person, server):
    host, *_ = seated(guests_of(server, *short_names(20)))
    screen = BigScreen(person("TV", "tv", reduced_motion="no-preference"), host.code)
    screen.page.evaluate(
        """() => {
          for (const one of document.getAnimations()) one.cancel();
          const { animate } = Element.prototype;
          Element.prototype.animate = function (...given) {
            animate.apply(this, given).pause();
          };
        }"""
    )
    server.guest("Latecomer").join(host.code)
    screen.shows("text=Latecomer")
    assert screen.page.evaluate(_MOVING_SEATS) == 1


def test_a_cheer_on_the_big_screen_has_its_name_on_one_line(person, server):
    host, _ = seated(guests_of(server, *longest_names(2)))
    screen = BigScreen(person("TV", "tv"), host.code)
    host.do("cheer", emoji="🎉")
    label = screen.page.locator("#cheers small")
    label.wait_for(state="attached")
    width, height = label.evaluate("(one) => [one.offsetWidth, one.offsetHeight]")
    assert height < 70
    assert width < 400


def test_a_player_far_down_the_ranking_is_told_their_place(person, server):
    host, *others = seated(guests_of(server, *short_names(9)), "speed-painting", grids="3x3:1")
    phone = person("Ivo", "phone")
    phone.sits_at(others[-1])
    host.do("start")
    host.wait(HUMAN_S)
    race_round(host, *others[:-1])
    host.do("next")
    expect(phone.page.get_by_text("You came 9th of 9.")).to_be_in_viewport()
    medals = phone.page.locator(".result .medal")
    expect(medals).to_have_text(list("123789"))
    expect(phone.page.locator(".result [aria-current] bdi")).to_have_text(others[-1].guest.name)
    phone.page.get_by_role("button", name="All 9 players").click()
    expect(phone.page.locator("dialog .medal")).to_have_text(list("123456789"))
    host.do("end_night")
    phone.sees("wins the night")
    expect(phone.page.get_by_text("You came 9th of 9.")).to_be_in_viewport()
