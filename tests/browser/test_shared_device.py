"""A family on one tablet, with a fourth player elsewhere."""

from playwright.sync_api import expect

from tests.support.answers import right_matches, wrong_match
from tests.support.pseudo_language import PSEUDO
from tests.support.screens import DEVICES
from tests.support.short_games import guests_of, seated
from tests.support.waiting import eventually
from tests.support.wording import faults_in_pseudo_language
from tests.web.browsers import Browser

# Calls stay in the page until the test lets them go, as if their sockets were slow.
SLOW_SOCKETS = """
  const send = WebSocket.prototype.send;
  window.held = new Map();
  window.sockets = [];
  WebSocket.prototype.send = function (text) {
    if (!sockets.includes(this)) sockets.push(this);
    if (JSON.parse(text).type !== "call") return send.call(this, text);
    held.set(new URL(this.url).searchParams.get("player"), () => send.call(this, text));
  };
"""

# Each step is a second on, so that no press is taken for a stutter.
PRESS = """(presses) => {
  window.pressedAt = Math.max(window.pressedAt ?? 0, performance.now()) + 1000;
  for (const [name, afterMs] of presses) {
    const event = new PointerEvent("pointerdown", { bubbles: true });
    Object.defineProperty(event, "timeStamp", { value: pressedAt + afterMs });
    document.querySelector(`.pad[aria-label="${name}"] .pad-main`).dispatchEvent(event);
  }
}"""


def looks_at(tablet, name):
    tablet.looks_at(name, with_twin=False)
    tablet.page.set_viewport_size({"width": 1024, "height": 768})


def pad(tablet, name):
    return tablet.page.get_by_role("group", name=name, exact=True).locator(".pad-main")


def press(tablet, **after_ms):
    for name in after_ms:
        expect(pad(tablet, name)).to_have_attribute("aria-disabled", "false")
    tablet.page.evaluate(PRESS, list(after_ms.items()))


def let_call_go(tablet, player):
    tablet.page.wait_for_function("(player) => held.has(player)", arg=player)
    tablet.page.evaluate("(player) => { held.get(player)(); held.delete(player); }", player)


def test_a_family_shares_a_tablet_through_close_calls_other_games_and_a_removal(person, server):
    ada, di = seated(guests_of(server, "Ada", "Di"))
    tablet = person("Ada", "phone")
    page = tablet.page
    page.add_init_script(SLOW_SOCKETS)
    tablet.sits_at(ada)
    ada.close()
    tablet.press("Menu")
    tablet.confirm("Add a player on this device")
    page.get_by_label("Their name").fill("Ben")
    tablet.confirm("Add")
    expect(page.get_by_label("Where Ben sits")).to_be_visible()
    looks_at(tablet, "sharing-players")
    host = ada.rejoin()
    host.do("set_options", approve_arrivals=True)
    page.get_by_label("Their name").fill("Cy")
    tablet.confirm("Done")  # It adds whoever has been typed in.
    expect(page.get_by_label("Their name")).to_have_count(0)
    tablet.sees("Someone on this device is waiting")
    (applicant,) = host.until(lambda view: view["hosting"]["applicants"])["hosting"]["applicants"]
    host.do("admit", player=applicant["id"])
    ids = {one["name"]: one["id"] for one in di.until(lambda v: len(v["players"]) == 4)["players"]}
    host.do("hand_over", player=di.id)
    host.close()

    for fair_calls in (True, False):
        di.do("configure", settings={"fair_calls": fair_calls})
        di.do("start")
        view = di.wait(10)
        if not fair_calls:  # The tab is closed, and a new one knows only the device's own player.
            page.evaluate("sessionStorage.clear()")
            page.reload()
            eventually(lambda: sum(one["connected"] for one in di.wait(1)["players"]) == 2)
            tablet.press("Menu")
            tablet.confirm("Add a player on this device")
            for name in ("Ben", "Cy"):
                tablet.confirm(f"Add {name}")
            tablet.confirm("Done")
        # Ben presses a millisecond before Cy, whose finger is reported first and whose socket is
        # as fast as it can be. Di calls after both, but before Cy's call arrives.
        press(tablet, Cy=1, Ben=0)
        page.wait_for_function("() => held.size")
        assert page.evaluate("[...held.keys()][0]") == ids["Ben"]
        let_call_go(tablet, ids["Ben"])
        di.until(lambda view: view["floor"] == ids["Ben"])
        di.wait(0.1)
        di.do("call", tile_number=1)
        di.do("show", tile_number=1, **right_matches(view)[0])
        di.wait(0.1)
        let_call_go(tablet, ids["Cy"])
        tablet.sees("Ben has the board")
        expect(pad(tablet, "Cy")).to_contain_text("You’re in line")
        expect(page.locator(".shielded")).to_have_count(0)  # The last game has only just ended.
        tablet.pick(wrong_match(view))
        tablet.wait(5)  # Cy's own time to point would be long gone.
        if fair_calls:
            page.reload()
            tablet.sees("Ben has the board")
            tablet.pick(wrong_match(view))
            looks_at(tablet, "sharing-turn")
        press(tablet, Ben=0)
        tablet.sees("Cy has the board")
        tablet.pick(right_matches(view)[0])
        press(tablet, Cy=0)
        tablet.sees("Cy wins!")
        di.do("open_lobby")

    di.do("configure", game="speed-painting")
    tablet.sees("Ben and Cy sit it out")
    di.until(lambda view: len(view["players"]) == 2)
    page.get_by_label("Who gets this screen?").select_option(label="Cy")
    tablet.sees("Ada and Ben sit it out")
    di.until(lambda view: {one["name"] for one in view["players"]} == {"Cy", "Di"})
    page.evaluate("sockets.forEach((socket) => socket.close())")
    di.do("configure", game="acuity", settings={"variation": "cooperative", "countdown_s": 0})
    di.until(lambda view: len(view["players"]) == 4)
    di.do("remove", player=ada.id)
    tablet.sees("For Ada:")
    with page.expect_websocket():  # A notice that nobody has seen outlasts a lost connection.
        page.evaluate("sockets.forEach((socket) => socket.close())")
    tablet.sees("For Ada:")
    page.reload()
    di.do("hand_over", player=ids["Cy"])
    tablet.press("Start the game")
    view = di.until(lambda view: view["phase"] == "looking")
    expect(page.locator(".pad")).to_have_count(2)
    page.keyboard.press("1")
    tablet.sees("Ben has the board")
    tablet.pick(right_matches(view)[0])
    page.keyboard.press("Space")
    di.until(lambda view: view["last"])
    assert di.view["last"]["winner"] == ids["Ben"]

    # A second tab shares nothing, so this one changes language, though its first player is gone.
    tablet.press("Menu")
    with page.expect_navigation():
        tablet.hit(page.locator(f".languages [value='{PSEUDO}']"))
    page.set_viewport_size(DEVICES["phone"]["viewport"])
    expect(page.locator(".pad")).to_have_count(2)
    assert faults_in_pseudo_language(page, server) == []
    tablet.hit(page.locator(".bar > button").last)
    tablet.hit(page.locator("dialog .buttons > button").nth(1))
    expect(page.locator(".sharers li")).to_have_count(2)
    assert faults_in_pseudo_language(page, server) == []


def test_whoever_gets_the_screen_has_the_controls_of_the_host_beside_them(person, server):
    (ada,) = seated(guests_of(server, "Ada"))
    tablet = person("Ada", "phone")
    tablet.sits_at(ada)
    tablet.press("Add a player on this device")
    tablet.page.get_by_label("Their name").fill("Kid")
    tablet.confirm("Done")
    ada.until(lambda view: len(view["players"]) == 2)
    ada.do("configure", game="speed-painting", settings={"grids": "3x3:1", "countdown_s": 0})
    tablet.sees("Kid sits it out")
    tablet.page.get_by_label("Who gets this screen?").select_option(label="Kid")
    ada.until(lambda view: [one["name"] for one in view["players"]] == ["Kid"])
    ada.do("add_bot")
    ada.do("start")
    tablet.sees("9 squares to go")
    tablet.press("Menu")
    tablet.confirm("Pause")
    ada.until(lambda view: view["phase"] == "paused")


def test_the_nights_end_has_a_return_code_for_each_guest_at_the_tablet(person, server):
    ada, _ = seated(guests_of(server, "Ada", "Di"))
    tablet = person("Ada", "phone")
    tablet.sits_at(ada)
    tablet.press("Menu")
    tablet.confirm("Add a player on this device")
    tablet.page.get_by_label("Their name").fill("Kid")
    tablet.confirm("Done")
    ada.until(lambda view: len(view["players"]) == 3)
    ada.do("end_night")
    tablet.sees("these return codes")
    expect(tablet.page.locator(".way-back bdi")).to_have_text(["Ada", "Kid"])
    tablet.looks_at("sharing-return-codes", with_twin=False)
    with Browser(server) as new_phone:
        new_phone.submit("/sign-in", code=tablet.page.locator(".return-code").last.inner_text())
        assert 'value="Kid"' in new_phone.page("/account")
