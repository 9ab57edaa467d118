"""A laptop with no mouse."""

import re

from playwright.sync_api import expect

from tests.support.answers import right_matches


def tab_to(one, control):
    expect(control).to_be_visible()
    for _ in range(40):
        if control.evaluate("(control) => control.matches(':focus-visible')"):
            return
        one.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {control}")


def press(one, name, role="button"):
    tab_to(one, one.page.get_by_role(role, name=name))
    one.page.keyboard.press("Enter")


def steer(one, match):
    """By ear: along the middle row, then up or down, since odd rows and columns have no gaps."""
    keys = one.page.keyboard
    keys.press("ArrowUp")
    said = one.page.locator("#spoken p").last.inner_text()
    row, column = (int(number) - 1 for number in re.findall(r"\d+", said))
    for _ in range(abs(match["column"] - column)):
        keys.press("ArrowRight" if match["column"] > column else "ArrowLeft")
    for _ in range(abs(match["row"] - row)):
        keys.press("ArrowDown" if match["row"] > row else "ArrowUp")


def test_acuity_is_hosted_played_and_looked_up(person, server):
    ada = person("Ada")
    keys = ada.page.keyboard
    ada.page.goto("/")
    press(ada, "Host Acuity")
    tab_to(ada, ada.page.get_by_label("Your name"))
    keys.type("Ada\n")
    tab_to(ada, ada.page.locator(".more > summary"))
    keys.press("Enter")
    tab_to(ada, ada.page.get_by_label("Lock the room"))
    ada.looks_at("more-settings")
    server.guest("Ben").join(ada.view()["code"])
    ada.hears("Ben takes a seat.")
    press(ada, "I know it")
    expect(ada.page.locator("h2:focus")).to_be_visible()
    tab_to(ada, ada.page.get_by_label("Tiles", exact=True))
    keys.type("5")
    press(ada, "Start the game")
    ada.counts_down()
    for number in range(5):
        expect(ada.button("Flip")).to_be_enabled()
        expect(ada.page.get_by_role("application", name="The board")).to_be_focused()
        keys.press("Space")
        expect(ada.button("Challenge")).to_be_enabled()
        ada.wait(3)
        natural = [one for one in right_matches(ada.view()) if not one["turn"]]
        if match := next((one for one in natural if one["column"] % 2), None):
            steer(ada, match)
            keys.press("Space")
            keys.press("Space")
        else:
            keys.press("c")
            ada.wait(30)
        expect(ada.page.locator(".you .figure, .result .figure").first).to_have_text(
            str(number + 1)
        )
    ada.hears("You win!")
    expect(ada.page.get_by_role("heading", name="You win!")).to_be_focused()
    press(ada, "Watch the replay", role="link")
    press(ada, "See the rankings", role="link")
    expect(ada.page.locator("tbody .who")).to_have_text(["Ada", "Ben"])
