"""Acuity in French, on a Russian keyboard, and on a page that is read from right to left."""

import re

from playwright.sync_api import expect

from tests.support.answers import right_matches, wrong_match
from tests.support.short_games import guests_of, seated

SENSES = {"clockwise": "horaire", "counterclockwise": "antihoraire"}

# Each part of the board and of the loupe, measured from the corner of its holder.
DRAWING = """() => [".board", ".loupe"].flatMap((selector) => {
  const holder = document.querySelector(selector);
  const corner = holder.getBoundingClientRect();
  return [...holder.querySelectorAll("use")].map((part) => {
    const { x, y } = part.getBoundingClientRect();
    return [Math.round(x - corner.x), Math.round(y - corner.y), part.getScreenCTM().a > 0];
  });
})"""


def in_a_game(person, server, locale, names=("Zoé", "Ben"), **settings):
    """The first on a phone, and the seats of all."""
    seats = seated(guests_of(server, *names), **{"pile": 5, **settings})
    seats[0].do("start")
    zoe = person(names[0], "phone", locale=locale)
    zoe.sits_at(seats[0])
    return zoe, *seats[1:]


def show(one, match):
    one.touch_place(match["row"], match["column"])
    if turn := match["turn"]:
        tile = f"{turn['row'] + 1}, {turn['column'] + 1}"
        one.press(f"pivoter la tuile {tile} en sens {SENSES[turn['direction']]}")
    one.looks_at(f"fr-showing-{one.view()['settings']['variation']}")
    one.press("Montrer")
    one.settle()


def type_in_russian(one, key, code):
    one.page.locator("body").dispatch_event("keydown", {"key": key, "code": code})
    one.settle()


def test_the_standard_game_is_played_and_spoken_in_french(person, server):
    zoe, ben = in_a_game(person, server, "fr-FR", pile=2, pause_s=60)
    zoe.sees("Vous retournez la première tuile.")
    zoe.looks_at("fr-first")
    zoe.press("Retourner")
    symbol = "(carré rouge|étoile jaune|losange vert|rond bleu)"
    zoe.hears(re.compile(rf"À trouver\s: {symbol}(, {symbol}){{3}}"))
    ben.catch_up()
    ben.do("challenge", tile_number=1)
    zoe.sees("Ben la dit introuvable")
    expect(zoe.page.locator(".status [translate=no]").first).to_have_text("Ben")
    zoe.looks_at("fr-challenge")
    zoe.wait(1.5)
    zoe.press("Je la vois")
    show(zoe, next(one for one in right_matches(zoe.view()) if one["turn"]))
    zoe.sees(re.compile(r"Vous gagnez la tuile en 1,5\ss"))
    zoe.looks_at("fr-won")

    zoe.press("Retourner")
    expect(zoe.button("Défi")).to_be_enabled()
    zoe.page.keyboard.press("c")
    zoe.settle()
    assert zoe.view()["challenge"] is None
    zoe.page.keyboard.press("d")
    zoe.hears("Vous lancez un Défi : 30 secondes.")
    zoe.wait(30)
    zoe.sees(re.compile(r"Vous gagnez le Défi\. Il y avait \d+ correspondances\."))
    zoe.looks_at("fr-last-tile")


def test_french_keys_turn_set_aside_and_take_the_next_tile(person, server):
    zoe, _ = in_a_game(person, server, "fr-FR", variation="cooperative")
    keys = zoe.page.keyboard
    zoe.sees("encore 5 tuiles")
    zoe.looks_at("fr-cooperative")
    keys.press("b")
    tiles = zoe.page.locator(".hand button")
    expect(tiles).to_have_count(2)
    keys.press("s")
    expect(tiles.last).to_have_attribute("aria-pressed", "true")
    keys.press("ArrowUp")
    keys.press("p")
    zoe.hears(", après pivot")
    for pull in zoe.page.locator(".loupe button").all():
        expect(pull).to_have_accessible_name(re.compile("Amener (l’étoile|le [clr])"))
    zoe.press("Menu")
    zoe.hit(zoe.page.locator("summary").first)
    expect(zoe.page.locator(".how-to-play [translate=no]")).to_have_text(["P", "S", "B"])


def test_a_race_is_lost_in_french(person, server):
    zoe, ben, _ = in_a_game(person, server, "fr-FR", ("Zoé", "Ben", "Cy"), variation="race", pile=3)
    zoe.press("Garder")
    expect(zoe.button("Libérer")).to_be_enabled()
    zoe.looks_at("fr-race-held")
    zoe.press("Déclarer")
    zoe.sees("Vous gagnez, sauf si")
    zoe.looks_at("fr-race-declared")
    view = ben.catch_up()
    (tile,) = view["declaration"]["tiles"]
    ben.do("show", tile_number=tile["tile_number"], **right_matches(view, tile["tile"])[0])
    zoe.sees("vous êtes hors course")
    zoe.looks_at("fr-race-beaten")
    zoe.wait(180)
    zoe.sees("Vous avez déclaré, mais Ben a trouvé une de vos tuiles")
    zoe.looks_at("fr-race-end")


def test_advanced_solitaire_is_played_and_given_up_in_french(person, server):
    (zoe,) = in_a_game(person, server, "fr-FR", ("Zoé",), variation="advanced-solitaire")
    zoe.sees("Plateau de 4 tuiles.")
    zoe.press("Je passe")
    zoe.looks_at("fr-laying")
    zoe.press("Chercher encore")
    show(zoe, wrong_match(zoe.view()))
    zoe.sees("la tuile rejoint le plateau")
    zoe.page.keyboard.press("ArrowRight")
    zoe.press("Poser")
    zoe.sees("Plateau de 5 tuiles.")
    zoe.press("Menu")
    zoe.confirm("Abandonner")
    zoe.confirm("Abandonner")
    zoe.sees("5 tuiles sur le plateau, et 4 abandonnées.")
    expect(zoe.page.locator(".totals li")).to_have_text(["0 trouvée", "9 score", "1 erreur"])
    zoe.looks_at("fr-advanced-end")


def test_a_russian_keyboard_turns_and_challenges(person, server):
    zoe, _ = in_a_game(person, server, "en-US")
    zoe.sees("Find this pattern")
    zoe.page.keyboard.press("ArrowUp")
    type_in_russian(zoe, "\N{CYRILLIC SMALL LETTER IE}", "KeyT")
    zoe.hears(", turned")
    type_in_russian(zoe, "\N{CYRILLIC SMALL LETTER ES}", "KeyC")
    zoe.sees("You say there is no match!")


def test_a_russian_keyboard_sets_aside_and_takes_the_next_tile(person, server):
    zoe, _ = in_a_game(person, server, "en-US", variation="cooperative")
    zoe.sees("Find this pattern")
    type_in_russian(zoe, "ы", "KeyS")
    tiles = zoe.page.locator(".hand button")
    expect(tiles).to_have_count(2)
    type_in_russian(zoe, "т", "KeyN")
    expect(tiles.last).to_have_attribute("aria-pressed", "true")


def test_the_board_the_loupe_and_the_arrow_keys_are_never_mirrored(person, server):
    zoe, _ = in_a_game(person, server, "en-US", variation="cooperative")
    zoe.sees("Find this pattern")
    zoe.touch_place(3, 3)
    expect(zoe.page.locator(".loupe button")).to_have_count(8)
    before = zoe.page.evaluate(DRAWING)
    zoe.page.evaluate("document.documentElement.dir = 'rtl'")
    assert zoe.page.evaluate(DRAWING) == before
    zoe.page.keyboard.press("ArrowRight")
    zoe.hears("Row 4, column 5")
