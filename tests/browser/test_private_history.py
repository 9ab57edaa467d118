"""A club's games on the pages that every night has, and leaving a club by deleting an account."""

from playwright.sync_api import expect

from tests.support.clubs import Club, win
from tests.support.repairs import Repairs
from tests.support.short_games import guests_of


def test_an_organizer_sees_what_is_private_or_voided_and_is_warned_before_deleting(person, server):
    organizer, ben, old_phone = guests_of(server, "Ada", "Ben", "Addie")
    club = Club(organizer, ben, old_phone)
    club.merge(old_phone, into=organizer)
    seats = club.night(organizer, ben)
    win(*seats)
    club.void(voided := win(*seats))
    Repairs(club).paper(organizer, ben)
    ada = person("Ada", "phone")
    ada.signs_in_as(organizer)

    ada.page.goto(f"/players/{organizer.id}")
    expect(ada.page.locator(".status-tag.voided")).to_have_count(1)
    ada.looks_at("player-with-private-games")
    ada.page.goto(f"/games/{voided}")
    expect(ada.page.get_by_text("An organizer voided this game.")).to_be_visible()
    ada.looks_at("voided-game")
    ada.page.goto("/account")
    ada.page.get_by_text("Delete my account").click()
    expect(ada.page.get_by_label("Take me out of that club altogether")).to_be_checked()
    ada.looks_at("delete-with-clubs")
