"""The masthead, the language switch and the dates, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.short_games import guests_of, hunt, seated

IS_WHOLE = "(one) => one.scrollWidth <= one.clientWidth && one.scrollHeight <= one.clientHeight"


def test_the_globe_leads_to_the_switch_which_keeps_the_page_after_a_refused_form(person):
    zoe = person("Zoé", "phone")
    zoe.page.goto("/")
    expect(zoe.page.get_by_role("link", name="Language")).to_be_in_viewport()
    zoe.follow("Language")
    expect(zoe.button("Français")).to_be_in_viewport()
    zoe.looks_at("language-switch")
    zoe.press("Host Acuity")
    zoe.page.get_by_label("Your name").fill("Anonymous")
    zoe.press("Open the room")
    expect(zoe.page.get_by_role("alert")).to_be_visible()
    zoe.errors.clear()  # The refusal's status is logged.
    zoe.press("Français")
    zoe.sees("Votre nom")
    expect(zoe.page).to_have_url(re.compile("/host/acuity$"))
    zoe.looks_at("name-in-french")


@pytest.mark.parametrize("name", ["Marie-Christine", "Jean-Baptiste de La Rochefoucaul"])
def test_a_guests_name_is_whole_in_the_masthead(person, server, name):
    (seat,) = seated(guests_of(server, name))
    guest = person(name, "phone", locale="fr-FR")
    guest.sits_at(seat)
    guest.page.goto("/")
    for link in guest.page.locator(".masthead .visitor a, .masthead nav a").all():
        expect(link).to_be_in_viewport(ratio=1)
        assert link.evaluate(IS_WHOLE)
    guest.looks_at("home-in-french")


@pytest.mark.parametrize(
    ("locale", "language", "date"),
    [
        ("en-US", "fr", r"^\d+ [a-zéû.]+ \d{4}, \d\d:\d\d$"),
        ("fr-CA", "fr", r"\d+\sh\s\d\d$"),
        ("en-GB", "en", r"^\d+ [A-Z]"),
        ("fr-FR", "en", r"^[A-Z]\w+ \d+, "),
    ],
)
def test_dates_follow_the_page_and_the_readers_region(person, server, locale, language, date):
    ada, _ = seated(guests_of(server, "Ada", "Ben"))
    hunt(ada, ada)
    page = person("Zoé", "phone", locale=locale).page
    page.goto(f"/nights?language={language}")
    expect(page.locator("time")).to_have_text(re.compile(date))


def test_a_replay_plays_in_french_and_keeps_its_step_across_a_switch(person, server):
    ada, _ = seated(guests_of(server, "Ada", "Ben"))
    game = hunt(ada, ada)
    zoe = person("Zoé", "phone")
    zoe.page.goto(f"{game}/replay?language=fr")
    expect(zoe.button("Lire")).to_be_visible()
    zoe.follow("Avancer")
    zoe.sees("Une tuile est retournée.")
    zoe.looks_at("replay-in-french")
    zoe.press("English")
    zoe.sees("A tile is flipped.")
