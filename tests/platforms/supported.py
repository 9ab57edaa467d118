"""A game of each kind and the pages around them, on a phone and a TV."""

from tests.platforms.device import MAIN_BOARD
from tests.support.answers import right_matches, solve
from tests.support.playing import TWO, fill_grid
from tests.support.short_games import HUMAN_S, game_page, guests_of, seated
from tests.support.waiting import eventually

# Without a secure context there is no wake lock, and a playing video stands in for it.
KEEPS_SCREEN_ON = """() => {
  const { paused, currentTime } = document.querySelector("video");
  return !paused && currentTime > 0;
}"""

RANKING = ".standings, .result .leaderboard"


def all_look_at(devices, name, words="", *, within="body"):
    for device in devices:
        device.sees(words, within=within)
        device.looks_at(name)


def all_open(devices, name, path, *, within):
    for device in devices:
        device.open(path)
    all_look_at(devices, name, within=within)


def test_the_pages(devices):
    all_open(devices, "home", "/", within="main h1")
    assert devices[0].browser.evaluate("() => isSecureContext") is False
    all_open(devices, "tv-code", "/tv", within="main form")
    all_open(devices, "painting-rules", "/rules/acrylogic", within=".grid")
    all_open(devices, "acuity-rules", "/rules/acuity", within=".tiles")
    all_open(devices, "magazine", "/magazines/first-strokes", within=".grid")


def test_speed_painting_with_the_phone_as_host(devices, server):
    phone, tv = devices
    guests = guests_of(server, "Ada", "Ben", "Cy")
    ada, ben, cy = seated(guests, "speed-painting", grids="3x3:1,4x4:1")
    phone.signs_in_as(ada.guest)
    phone.open(f"/rooms/{ada.code}")
    tv.open(f"/rooms/{ada.code}/screen")
    all_look_at(devices, "painting-lobby", "Ben", within="#room")
    phone.tap(".seats button", "Ada")
    phone.tap(".avatar-choices [value=lime]")
    tv.sees(within=".seats .avatar.lime")
    phone.looks_at("avatar-picker")
    phone.press("Done")
    phone.press("Start")

    for number in (1, 2):
        ben.until(lambda view: view["phase"] == "painting")
        *most, last = solve(ben.wait(6 * HUMAN_S))
        phone.paint(most)
        phone.sees("1 square to go")
        all_look_at(devices, f"painting-{number}", within=MAIN_BOARD)
        phone.paint([last])
        phone.press("Announce!")
        ben.until(lambda view: view["players"][0]["announced"])
        fill_grid(ben, errors=1)
        ben.do("announce", round=number)
        # The big screen checks the grids in real time, and the phone waits for it.
        tv.sees(within=".checked .splash")
        tv.sees(within=".checked:not(.under-scrutiny) .splash, .onward")
        tv.photograph(f"painting-{number}-verification")
        tv.sees(within=".onward")
        tv.looks_at(f"painting-{number}-review")
        phone.sees(within=".square.wrong")
        phone.looks_at(f"painting-{number}-review")
        phone.press("Ready")
        for seat in (ben, cy):
            seat.do("ready", round=number)

    phone.sees("You win!")
    all_look_at(devices, "painting-podium", "Ada", within=RANKING)
    recap = game_page(ben)
    ada.do("end_night")
    tv.sees("wins the night!")
    all_look_at(devices, "night-podium", "Ada", within=".steps, .podium")
    all_look_at(devices, "night-awards", within=".awards h3")
    all_open(devices, "painting-recap", recap, within=".grid")


def test_acuity_with_the_phone_as_a_guest(devices, server):
    phone, tv = devices
    (ben,) = seated(guests_of(server, "Ben"), "acuity", pile=2, pause_s=60)
    tv.open(f"/rooms/{ben.code}/screen")
    phone.open(f"/rooms/{ben.code}")
    phone.looks_at("name")
    phone.tap("input[name=name]")
    phone.browser.type("Ada")
    phone.press("Take a seat")
    ben.until(lambda view: len(view["players"]) == 2)
    all_look_at(devices, "acuity-lobby", "Ada", within="#room")
    ben.do("start")

    for number in (1, 2):
        if ben.until(lambda view: view.get("flipper"))["flipper"] == ben.id:
            ben.do("flip", tile_number=ben.view["tile_number"])
        else:
            phone.press("Flip")
        ben.until(lambda view: view["tile"])
        matches = right_matches(ben.wait(HUMAN_S))
        all_look_at(devices, f"acuity-{number}", within=MAIN_BOARD)
        phone.press("I see it!")
        phone.pick(max(matches, key=lambda match: bool(match["turn"])))
        phone.looks_at(f"acuity-{number}-showing")
        phone.press("Show")
        assert ben.until(lambda view: view["last"])["players"][1]["score"] == number
        if number == 1:
            all_look_at(devices, "acuity-won", within=".place.found")

    eventually(lambda: phone.browser.evaluate(KEEPS_SCREEN_ON))
    phone.sees("You win!")
    all_look_at(devices, "acuity-podium", "Ada", within=RANKING)
    for device in devices:
        device.press("Menu")
    all_look_at(devices, "menu", "Français", within="dialog")
    all_open(devices, "acuity-recap", game_page(ben), within=".tiles")


def test_that_faults_would_be_noticed(devices, server):
    phone, tv = devices
    ada, _ben = server.seat_players("speed-painting", TWO, grids="3x3:1")
    phone.signs_in_as(ada.guest)
    phone.open(f"/rooms/{ada.code}")
    phone.sees(within=".grid")
    phone.browser.evaluate("""() => {
      const script = document.createElement("script"); // A module, taken for a classic script.
      script.src = document.querySelector("script[src$='room/main.js']").src;
      document.head.append(script);
      document.querySelector(".grid").style.setProperty("transform", "scale(3, 0.1)");
      document.body.style.setProperty("min-width", "200vw");
    }""")
    eventually(lambda: "SyntaxError" in "".join(phone.take_errors()))
    faults = "\n".join(phone.layout_faults())
    for fault in ("has a square of", "does not fit", "scrolls sideways"):
        assert fault in faults
    tv.open(f"/rooms/{ada.code}/screen")
    tv.sees(within=MAIN_BOARD)
    tv.browser.evaluate("""() => {
      document.querySelector(".grid").style.setProperty("transform", "scale(0.05, 3)");
    }""")
    faults = "\n".join(tv.layout_faults())
    for fault in ("has a square of only", "does not fit", "off the screen"):
        assert fault in faults
    phone.browser.evaluate("() => { document.body.textContent = ''; }")
    assert "is blank" in phone.layout_faults()
