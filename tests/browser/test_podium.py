"""What the screen after a game says of how it ended."""

from playwright.sync_api import expect

from tests.support.answers import right_matches
from tests.support.playing import RELOAD_S, win_tile
from tests.support.short_games import guests_of, seated
from tests.support.waiting import eventually


def drop_out(seat, witness):
    """A busy server may notice the closed socket only after its clock has been moved."""
    seat.close()
    eventually(lambda: witness.wait(RELOAD_S) and not witness.entry(seat)["connected"])


def test_a_cooperative_clear_by_one_person_says_why_it_is_no_record(person, server):
    host, ben = seated(guests_of(server, "Ada", "Ben"), variation="cooperative")
    drop_out(ben, host)
    host.do("start")
    host.do("show", tile_number=1, **right_matches(host.view)[0])
    ada = person("Ada", "phone")
    ada.sits_at(host)
    ada.sees("A full clear")
    ada.sees("A cooperative record needs at least two people")
    ada.looks_at("cooperative-alone")


def test_the_steps_never_split_a_tie(person, server):
    long_name = "Benedetta Fitzgerald-Montgomery"
    host, ben, *_ = seated(guests_of(server, "Ada", long_name, "Cy", "Dee", "Eve"), pile=3)
    host.do("start")
    for winner in (host, host, ben):
        win_tile(winner)
    ada = person("Ada", "phone")
    ada.sits_at(host)
    expect(ada.page.locator(".result .standings .medal")).to_have_text(list("12333"))
    expect(ada.page.locator(".podium li")).to_have_text(["Ada1", f"{long_name}2"])
    expect(ada.page.locator(".podium bdi").last).to_have_css("overflow-y", "visible")
    ada.looks_at("tie-for-third")


def test_an_abandoned_game_says_so_once_and_names_its_absentees_together(person, server):
    host, ben, *absent = seated(guests_of(server, "Ada", "Ben", "Cy", "Dee"), pile=3)
    for seat in absent:
        drop_out(seat, host)
    host.do("start")
    win_tile(ben)
    host.do("abandon")
    guest = person("Ben", "phone")
    guest.sits_at(ben)
    guest.sees("Cy and Dee were away for the whole game, and have no result.")
    assert guest.page.locator(".result").inner_text().lower().count("abandoned") == 1
    guest.looks_at("abandoned")
