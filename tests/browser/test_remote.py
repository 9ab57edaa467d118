"""A TV that has only arrows and OK."""

from playwright.sync_api import expect

from server.storage.live.rooms import CODE_LETTERS

PAD_COLUMNS = 7


def press(tv, *keys):
    for key in keys:
        tv.page.keyboard.press(key)


def reachable(tv):
    """The names of all that the arrows lead to, from where the focus is."""
    found, waiting = {}, [tv.page.evaluate_handle("document.activeElement")]
    while waiting:
        control = waiting.pop()
        name = control.evaluate("(one) => one.ariaLabel ?? one.textContent.trim()")
        if found.setdefault(name, control) is control:
            for arrow in ("Up", "Down", "Left", "Right"):
                control.focus()
                press(tv, f"Arrow{arrow}")
                waiting.append(tv.page.evaluate_handle("document.activeElement"))
    return found


def steer_to(tv, name):
    reachable(tv)[name].focus()
    press(tv, "Enter")


def spell(tv, code):
    for letter in code:
        focused = tv.page.evaluate("document.activeElement.value")
        here, there = (divmod(CODE_LETTERS.index(one), PAD_COLUMNS) for one in (focused, letter))
        down, right = there[0] - here[0], there[1] - here[1]
        press(tv, *["ArrowDown"] * down, *["ArrowUp"] * -down)
        press(tv, *["ArrowRight"] * right, *["ArrowLeft"] * -right, "Enter")


def test_a_remote_reaches_a_room_and_all_of_its_menu(person, server):
    host, _ = server.seat_players("acuity", ("Ada", "Ben"), start=False)
    tv = person("TV", "tv")
    tv.page.goto("/tv")
    tv.looks_at("tv")
    expect(tv.page.locator(".letter-pad :focus")).to_be_visible()
    with tv.page.expect_navigation():
        spell(tv, "BBBBB")
    tv.sees("There is no room with that code")
    tv.errors.remove(next(error for error in tv.errors if "404" in error))
    expect(tv.page.locator(".letter-pad :focus")).to_be_visible()
    spell(tv, host.code)
    tv.sees("Ben")

    host.do("start")
    press(tv, "ArrowUp")
    steer_to(tv, "Turn sound off")
    expect(tv.button("Turn sound on")).to_be_focused()
    steer_to(tv, "Menu")
    tv.looks_at("screen-menu")
    assert len(reachable(tv)) == tv.page.locator("dialog :is(a, button)").count()
    steer_to(tv, "Français")
    expect(tv.page.locator("html")).to_have_attribute("lang", "fr")

    tv.page.goto("/tv")
    tv.looks_at("tv-again")
    expect(tv.page.get_by_role("link", name=f"Back to {host.code}")).to_be_focused()
    press(tv, "Enter")
    tv.sees("Ben")


def test_a_laptop_types_the_code_without_touching_the_field(person, server):
    code = server.guest("Ada").open_room("acuity")
    laptop = person("Laptop")
    laptop.page.goto("/tv")
    expect(laptop.page.locator(".letter-pad :focus")).to_be_visible()
    press(laptop, "q", "Backspace", *code.lower())
    laptop.page.wait_for_url(f"**/rooms/{code}/screen*")
