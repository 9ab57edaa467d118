"""The pages and phases that no story passes through, so that they are inspected too."""

import pytest

from tests.support.answers import right_matches
from tests.support.browsing import STATIC
from tests.support.clubs import Club, win
from tests.support.playing import TWO, acuity, fill_grid
from tests.support.screens import AXE
from tests.support.short_games import game_page, guests_of, hunt, race_round, seated
from tests.support.wording import broken_words

# A page does without the face if it comes late, as it may on a busy machine.
USE_DISPLAY_FACE = f"""async () => {{
  const source = `url(${{{STATIC}}}vendor/lilita-one.woff2)`;
  document.fonts.add(await new FontFace("Lilita One", source, {{ weight: "400 700" }}).load());
}}"""


def test_the_pages_of_a_new_server(person):
    if not AXE.exists():
        pytest.skip("The accessibility checks need axe-core. Run `npm ci` to get it.")
    ada = person("Ada", "phone")
    for path in ("rankings/acuity", "records", "nights", "nowhere"):
        ada.page.goto(f"/{path}")
        ada.looks_at(f"empty-{path.replace('/', '-')}")
    ada.errors.remove(next(error for error in ada.errors if "404" in error))


def test_a_magazine_half_generated(person, server):
    whole = server.http.post(
        "/magazines/generate", data={"small": 2}, headers={"Origin": server.url}
    )
    so_far = whole.text.partition('<p><a class="button red"')[0]
    ada = person("Ada", "phone")
    ada.page.goto("/magazines")
    ada.page.set_content(so_far)
    ada.sees("Mixing paint")
    ada.looks_at("generating")


def test_the_pages_that_a_night_leaves_behind(person, server):
    guests = guests_of(server, "Ada", "Ben")
    host, rival = seated(guests)
    pages = {"hunt-replay": f"{hunt(host, rival)}/replay?step=4"}
    host.do("configure", game="speed-painting", settings={"grids": "3x3:1", "countdown_s": 0})
    host.do("start")
    race_round(host, errors=1)
    host.do("next")
    pages["painting-game"] = game_page(host)
    host.do("configure", game="relax-painting")
    host.do("start")
    fill_grid(host)
    host.do("finish")
    ada = person("Ada", "phone")
    ada.sits_at(host)
    ada.looks_at("relax-end")
    pages |= {"relaxed": game_page(host), "relax-replay": f"{game_page(host)}/replay?step=5"}
    pages |= {"rivals": f"/players/{host.id}/rivals", "nights": "/nights"}
    pages["large-booklet"] = "/magazines/big-canvases/print"
    for name, path in pages.items():
        assert ada.page.goto(path).ok
        ada.looks_at(name)

    ada.page.goto("/account")
    ada.page.get_by_label("New password").fill("correct horse")
    ada.press("Add a password")
    ada.sees("Saved.")
    ada.looks_at("account-with-password")


def test_long_names_stay_in_one_piece_on_the_smallest_phone(person, server):
    guests = guests_of(server, "Maximiliane Schwarzenberger", "Konstantinos", "Ada")
    club = Club(*guests)
    seats = club.night(*guests)
    game = win(seats[0], seats[0])
    night = seats[0].catch_up()["night"]["id"]
    host = person("Max", "phone")
    host.signs_in_as(guests[0])
    host.page.set_viewport_size({"width": 320, "height": 568})
    of_club = (club.page + path for path in ("", "/manage", "/games", "/paper"))
    for path in (f"/nights/{night}", f"/games/{game}", f"/players/{guests[2].id}", *of_club):
        assert host.page.goto(path).ok
        host.page.evaluate(USE_DISPLAY_FACE)
        assert broken_words(host.page, "bdi") == [], path


def test_a_wide_table_has_room_for_a_long_name(person, server):
    seats = seated(guests_of(server, "Maximiliane Featherstonehaugh", "Ada"))
    game = win(seats[0], seats[0])
    page = person("Ben", "phone").page
    page.set_viewport_size({"width": 1920, "height": 1080})
    assert page.goto(f"/games/{game}").ok
    page.evaluate(USE_DISPLAY_FACE)
    assert page.locator(".scrolls bdi").count() == 2
    assert broken_words(page, ".scrolls bdi") == []


def test_a_guest_waits_for_a_tile_and_then_in_line(person, server):
    host, guest = acuity(server, TWO, start=False, countdown_s=3)
    ben = person("Ben", "phone")
    ben.sits_at(guest)
    host.do("start")
    ben.sees("Eyes ready")
    ben.looks_at("acuity-countdown")
    host.wait(3)
    host.do("call", tile_number=1)
    ben.press("I see it!")
    ben.show(right_matches(ben.view())[0])
    ben.sees("You’re up if they miss")
    ben.looks_at("in-line")
    ben.press("Menu")
    ben.looks_at("guest-menu")
