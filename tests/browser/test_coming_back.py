"""A club's room, with a new phone and two visitors, and a room that is kept to its players."""

from playwright.sync_api import expect

from tests.support.clubs import Club, win
from tests.support.short_games import guests_of, hunt, seated


def test_an_organizer_knows_a_member_again_on_a_new_phone(person, server):
    ada, ben, sam = guests_of(server, "Ada", "Ben", "Sam")
    club = Club(ada, ben, sam)
    host, guest = club.night(ada, ben)
    organizer, phone = person("Ada", "phone"), person("Sammy", "phone")
    organizer.sits_at(host)
    phone.join(f"/rooms/{host.code}")
    phone.sees("You’re visiting Thursdays")
    phone.sees("Only members of Thursdays and tonight’s visitors see the results.")
    phone.looks_at("club-visiting")
    phone.press("I’ve played here before")
    phone.page.get_by_label("The name the club knows you by").fill("sam")
    phone.looks_at("club-who-are-you", with_twin=False)
    phone.press("Tell the organizers")
    phone.sees("We’ve told the organizers that you’re sam.")
    organizer.press("This is Sam")
    phone.sees("Welcome back, Sam!")
    link = phone.page.get_by_role("link", name="The club’s page").first
    expect(link).to_have_attribute("href", club.page)

    server.guest("Ada").join(host.code)
    organizer.sees("Ada is already here on another device.")
    organizer.sees("Ada is an organizer")
    organizer.page.get_by_label("Another member").select_option(label="Ben")
    expect(organizer.button("This is Ben")).to_be_visible()
    server.guest("Vic").join(host.code)
    organizer.sees("Vic is visiting")
    organizer.looks_at("club-visitor-cards")

    tv = person("Ada", "tv")
    tv.sits_at(host)
    tv.page.goto(f"/rooms/{host.code}/screen")
    tv.press("2 visitors")
    tv.looks_at("screen-club-visitors", with_twin=False)
    namesake, stranger = tv.page.locator(".visitor-card").all_inner_texts()
    assert namesake.replace("Ada (2)", "Vic") == stranger
    expect(tv.page.locator("dialog")).not_to_contain_text("Ben")
    tv.hit(tv.button("Just visiting").first)
    expect(organizer.page.locator(".visitor-card")).to_have_count(1)
    win(host, guest)
    organizer.press("1 visitor")
    organizer.press("New member")
    expect(tv.page.locator(".bar")).not_to_contain_text("visitor")
    expect(organizer.page.locator("dialog")).to_be_hidden()


def test_a_host_keeps_a_rooms_results_to_its_players(person, server):
    ada, ben = seated(guests_of(server, "Ada", "Ben"))
    host = person("Ada", "phone")
    host.sits_at(ada)
    host.sees("Results are public")
    host.open_more()
    switch = host.page.get_by_label("Only this room’s players see its results")
    switch.check()
    host.settle()
    host.sees("Only this room’s players see the results.")
    hunt(ada, ben)
    expect(host.page.locator(".result")).to_contain_text("they count on no ladder")
    ada.do("open_lobby")
    host.open_more()
    expect(switch).to_be_disabled()
    host.sees("this can no longer change")
