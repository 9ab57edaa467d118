"""The night's awards on the big screen, on a phone and in the recap."""

import pytest
from playwright.sync_api import expect

from server.games.catalog import GAMES
from server.i18n.catalog import language
from server.i18n.message import joined, message
from server.rankings.awards import Award
from server.rankings.feats import RESULT_FEATS
from server.storage.history.nights import Night
from tests.support.big_screen import BigScreen, longest_names
from tests.support.short_games import guests_of, hunt, seated
from tests.support.stopped_clock import pause_clock, take_clock

FEATS = [*RESULT_FEATS, *(feat for game in GAMES.values() for feat in game.feats)]
PAST_THE_PODIUM_S = 16.1


def wordiest_awards(code):
    """Everyone gets the longest title and the longest detail, and each picture comes up."""

    def longest(texts):
        return max(filter(None, texts), key=lambda text: len(language(code).text(text)))

    title = longest(one for feat in FEATS for one in (feat.title, feat.best_title))
    best = longest(feat.detail(1234) for feat in FEATS if feat.best_title)
    detail = joined([best, message("award-shared", n=2)], "space")
    pictures = sorted({feat.picture for feat in FEATS})
    return property(
        lambda night: tuple(
            Award("wordy", one.id, title, detail, pictures[n % len(pictures)])
            for n, one in enumerate(night.played_by)
        )
    )


@pytest.mark.parametrize(("count", "code"), [(3, "fr"), (6, "en"), (14, "en"), (30, "fr")])
def test_everyone_has_their_moment_and_the_longest_words_fit(
    person, server, monkeypatch, count, code
):
    monkeypatch.setattr(Night, "awards", wordiest_awards(code))
    names = longest_names(count)
    host, *_ = seated(guests_of(server, *names))
    hunt(host, host)
    host.do("end_night")
    screen = BigScreen(person("TV", "tv"), host.code, code, label=str(count))
    screen.after(PAST_THE_PODIUM_S)
    screen.shows(".suspense")
    assert screen.page.locator(".finale bdi").count() == 0
    screen.check("award-hidden")
    seen, checked = {}, set()
    while screen.page.locator(".awards").count():
        shown = screen.page.locator(".awards bdi").all_text_contents()
        seen |= dict.fromkeys(shown)
        if len(shown) in {1, 6} - checked:
            checked.add(len(shown))
            screen.check(f"awards-of-{len(shown)}")
        screen.after(2.5)
    assert list(seen) == names
    assert checked == ({1, 6} if count > 6 else {1})


def test_a_night_with_no_podium_has_awards_even_for_someone_who_has_gone(person, server):
    ada, ben = server.seat_players("relax-painting", ("Ada", "Ben"))
    ada.do("finish")
    ben.do("leave")
    ada.do("end_night")
    screen = BigScreen(person("TV", "tv"), ada.code)
    screen.shows("text=Good night!")
    screen.after(15)
    expect(screen.page.locator(".awards")).to_contain_text("All for one")
    expect(screen.page.locator(".awards h3")).to_have_text("Ben")
    screen.check("team-award")
    screen.after(5)
    screen.shows("text=Good night!")


def test_a_phone_waits_for_the_big_screen_and_then_leads_to_a_recap_to_share(person, server):
    ada, ben, cy = seated(guests_of(server, "Ada", "Ben", "Cy 🎉"))
    for winner in (ada, cy, cy, ben, cy):
        hunt(ada, winner)
    BigScreen(person("TV", "tv"), ada.code)
    phone = person("Ben", "phone")
    page = phone.page
    take_clock(page)
    phone.sits_at(ben)
    pause_clock(page)
    ada.do("end_night")
    phone.sees("Eyes on the big screen!")
    page.clock.run_for(8900)
    expect(page.locator("#room")).not_to_contain_text("Cy")
    page.clock.run_for(200)
    expect(page.locator(".winner")).to_contain_text("Cy")
    page.clock.run_for(25_000)  # Each award waits until the big screen has named it.
    page.clock.resume()
    expect(page.locator(".awards bdi").first).to_have_text("Ben")
    expect(page.locator(".awards .avatar")).to_have_count(3)
    titles = page.locator(".awards h3").all_text_contents()
    phone.looks_at("night-awards")

    pause_clock(page)
    page.reload()
    expect(page.locator(".own-award")).to_be_visible()  # With no time passed.
    page.clock.resume()
    phone.follow("See and share the recap")
    assert sorted(page.locator(".awards h3").all_text_contents()) == sorted(titles)
    expect(page.locator(".night-picture")).to_have_js_property("naturalWidth", 1200)
    phone.looks_at("recap-awards")
    with page.expect_download() as saved:
        page.get_by_role("link", name="Save the picture").click()
    assert saved.value.path().read_bytes().startswith(b"\x89PNG")
