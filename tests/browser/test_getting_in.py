from playwright.sync_api import expect

from tests.support.answers import solve


def test_a_code_typed_in_lower_case_leads_to_a_seat(person):
    ada, ben = person("Ada"), person("Ben", "phone")
    code = ada.host("Acuity").rpartition("/")[2]
    ben.page.goto("/")
    for title in ("Speed Painting", "Acuity"):
        expect(ben.button(f"Host {title}")).to_be_in_viewport(ratio=1)
    ben.page.get_by_label("Got a room code?").fill(f" {code.lower()}")
    ben.press("Join")
    ben.page.get_by_label("Your name").fill("Ben")
    ben.looks_at("name")
    ben.press("Take a seat")
    expect(ada.page.locator(".seats bdi")).to_have_text(["Ada", "Ben"])


def test_a_room_is_not_blank_without_its_scripts(person, server):
    ada = person("Ada", "phone", java_script_enabled=False)
    ada.signs_in_as(guest := server.guest("Ada"))
    ada.page.goto(f"/rooms/{guest.open_room('acuity')}")
    expect(ada.page.locator("noscript a")).to_be_in_viewport()
    words = ada.page.locator("#room").evaluate(
        "(room) => getComputedStyle(room, '::before').content"
    )
    assert words == '"Opening the room…"'


def test_a_name_is_only_ever_text(person):
    ada = person("<img src=x> & co", "phone")
    ada.host("Acuity")
    expect(ada.page.locator(".seats bdi")).to_have_text(["<img src=x> & co"])


def test_one_person_can_play_a_bot_and_then_change_the_game(person):
    ada = person("Ada", "phone")
    ada.host("Speed Painting")
    expect(ada.button("Invite a friend, or add a bot")).to_be_disabled()
    ada.press("Add a bot: Easy")
    ada.choose("Grids", "One 3×3")
    ada.sees("Ratings need at least two people")
    ada.start()
    ada.press("Aid")
    ada.looks_at("aid")
    ada.press("Close")
    ada.paint(solve(ada.view()))
    ada.press("Announce!")
    ada.press("Final ranking")
    ada.sees("You win!")
    ada.press("Change game")
    ada.choose("Game", "Acuity")
    ada.sees("Mind the clock")
    expect(ada.page.locator(".seats bdi")).to_have_text(["Ada", "Doodle bot"])


def test_a_reload_and_a_second_tab_find_the_same_seat_and_squares(person):
    ada, ben = person("Ada", "phone"), person("Ben")
    link = ada.host("Speed Painting")
    ben.join(link)
    ada.choose("Grids", "One 3×3")
    ada.start()
    ada.paint([{"row": 1, "column": 2, "number": 3, "color": "red"}])
    ada.page.reload()
    second_tab = ada.page.context.new_page()
    second_tab.goto(link)
    for page in (ada.page, second_tab):
        expect(page.get_by_role("button", name="Row 2, column 3: 3 red")).to_be_visible()
        expect(page.locator(".players bdi")).to_have_text(["Ada", "Ben"])
    expect(ben.button("Row 2, column 3: empty")).to_be_visible()


def test_an_open_menu_follows_the_host_to_another_game(person, server):
    host, guest = server.seat_players("acuity", ("Ada", "Ben"), start=False)
    ben = person("Ben", "phone")
    ben.sits_at(guest)
    ben.press("Menu")
    host.do("configure", game="speed-painting")
    expect(ben.page.locator("dialog .how-to-play")).to_contain_text("Announce", ignore_case=True)
