"""Choosing a color and an emblem in a lobby, and being known by them from there on."""

from playwright.sync_api import expect

from server.avatars import COLORS, EMBLEMS
from tests.support.playing import fill_grid
from tests.support.short_games import guests_of, hunt, seated, store_magazine

LEAST_CONTRAST = """(avatars) => {
  const light = (color) => {
    const [r, g, b] = color.match(/[\\d.]+/g).map((part) => ((part / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  return Math.min(...avatars.map((avatar) => {
    const { color, backgroundColor } = getComputedStyle(avatar);
    const ratio = light(color) / light(backgroundColor);
    return Math.max(ratio, 1 / ratio);
  }));
}"""


def choice(person, name):
    return person.page.get_by_role("radio", name=name)


def shows(person, where, color, emblem):
    face = f"{where} .avatar.{color} use[href='#emblem-{emblem}']"
    expect(person.page.locator(face)).to_have_count(1)


def test_a_choice_in_the_lobby_is_seen_by_all_and_lasts_into_history(server, person):
    host, seat, _ = seated(guests_of(server, "Ada", "Ben", "Wolfgang-Maximilian"))
    ben, tv = person("Ben", "phone"), person("TV", "tv")
    fetched, sockets = [], []
    ben.page.on("request", lambda request: fetched.append(request.url))
    ben.page.on("websocket", lambda socket: sockets.append(socket))
    ben.sits_at(seat)
    tv.page.goto(f"/rooms/{seat.code}/screen")
    expect(ben.button("Ben you")).to_be_visible()
    assert [url for url in fetched if "avatar-picker" in url or "avatars" in url] == []

    ben.press("Ben you")
    radios = ben.page.get_by_role("radio")
    expect(radios).to_have_count(len(COLORS) + len(EMBLEMS))
    assert radios.evaluate_all("all => all.map((one) => one.value)") == [*COLORS, *EMBLEMS]
    assert ben.page.locator("dialog .avatar").evaluate_all(LEAST_CONTRAST) >= 4.5
    ben.hit(choice(ben, "red Ada"))
    ben.hit(choice(ben, "cat Ada"))
    ben.sees("Ada has the very same.")
    ben.looks_at("avatar-picker", with_twin=False)
    radios.evaluate_all("all => all.forEach((one) => one.click())")
    shows(ben, "dialog h2", "lime", "leaf")
    ben.press("Done")
    for one in (ben, tv):
        shows(one, ".seats", "lime", "leaf")
    assert [socket.is_closed() for socket in sockets] == [False]

    page = hunt(host, seat)
    shows(ben, ".standings", "lime", "leaf")
    ben.press("Applaud")
    shows(tv, "#cheers", "lime", "leaf")
    shows(ben, ".podium", "lime", "leaf")
    for path in (page, "/rankings/acuity", "/account"):
        ben.page.goto(path)
        ben.looks_at("avatars-" + path.split("/")[1], with_twin=False)
    ben.hit(choice(ben, "pink"))
    ben.press("Use these")
    shows(ben, ".masthead", "pink", "leaf")
    ben.page.goto(page)
    assert ben.page.locator(".ledger .who", has_text="Wolfgang").bounding_box()["height"] < 50


def test_a_choice_that_is_not_saved_is_taken_back_and_a_host_still_finds_helps(server, person):
    (seat,) = seated([server.guest("Ada")])
    ada = person("Ada", "phone")
    ada.sits_at(seat)
    ada.page.route("**/account/avatar", lambda route: route.abort())
    ada.press("Ada you")
    ada.hit(choice(ada, "teal"))
    ada.sees("That did not get through.")
    expect(choice(ada, "red")).to_be_checked()
    ada.errors.remove("Failed to load resource: net::ERR_FAILED")
    ada.press("Helps for me")
    expect(ada.page.get_by_role("checkbox", name="Younger player")).to_be_visible()


def test_narrow_chips_hold_an_avatar_a_name_and_a_bar_of_progress(server, person):
    guests = guests_of(server, "Ada", "Benedikt", "Cy", "Dominique")
    seats = seated(guests, "speed-painting", magazine=store_magazine(guests[0]))
    ada = person("Ada", "phone")
    ada.sits_at(seats[0])
    seats[0].do("start")
    seats[1].catch_up()
    fill_grid(seats[1])
    chip = ada.page.locator(".players li", has_text="Benedikt")
    expect(chip.locator("progress")).to_be_visible()
    ada.looks_at("avatars-in-chips")
    assert chip.locator("progress").bounding_box()["width"] > 30
    assert chip.locator("bdi").bounding_box()["width"] > 40
    for one in ada.page.locator(".players .avatar").all():
        expect(one).to_be_in_viewport(ratio=1)
    ada.press("Menu")
    ada.hit(ada.page.get_by_text("Who is here"))
    shows(ada, ".present", "blue", "rocket")
    ada.looks_at("avatars-in-the-menu", with_twin=False)
