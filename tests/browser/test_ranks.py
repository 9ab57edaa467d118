"""What the podium says of a rank, and the pages that it leads to."""

from playwright.sync_api import expect

from tests.support.short_games import guests_of, hunt, seated
from tests.support.waiting import eventually


def test_the_podium_says_what_a_rank_lacks_and_then_that_it_is_earned(person, server):
    host, seat, *_ = seated(guests_of(server, "Ada", "Ben", "Cy", "Dee"))
    hunt(host, seat)
    ben = person("Ben", "phone")
    held = []
    ben.page.route("**/rank-changes/*", lambda route: held.append(route), times=1)
    ben.sits_at(seat)
    told = ben.page.locator(".rank-change")
    expect(told).to_be_empty()
    room_kept = told.evaluate("(line) => line.offsetHeight")
    eventually(lambda: told.is_visible() and held)
    held[0].continue_()
    expect(told).to_contain_text("5 more full games and 3 more established opponents")
    expect(told).to_have_js_property("offsetHeight", room_kept)
    ben.looks_at("podium-provisional")

    server.sql("UPDATE ratings SET played = 147, proven = 87")  # They are now one tile short.
    hunt(host, seat)
    expect(told).to_contain_text("Now ranked: 1st")
    eve, _ = seated([server.guest("Eve"), host.guest])
    hunt(eve, eve)
    ben.page.reload()
    expect(told).to_contain_text("Now ranked: 1st")
    ben.page.goto("/rankings/acuity")
    expect(ben.page.get_by_role("region", name="Provisional").locator(".who")).to_have_text(["Eve"])
    ben.looks_at("rankings-with-provisional")
