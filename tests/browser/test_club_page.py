"""A club's pages on a phone, in the week after its second night."""

from tests.support.clubs import WEEK_S, Club, win
from tests.support.short_games import guests_of


def test_a_member_reads_the_clubs_page_and_starts_the_next_night(person, server):
    guests = guests_of(server, "Ada", "Ben", "Maximiliana Wolfeschlegelsteinha")
    club = Club(*guests)
    ada = person("Ada", "phone")
    ada.signs_in_as(guests[0])
    ada.page.goto(club.page)
    ada.looks_at("club-welcome")
    for present, winners in ((guests, [1, 1, 0]), (guests[:2], [0, 0])):
        seats = club.night(*present)
        for winner in winners:
            win(seats[0], seats[winner])
        seats[0].do("end_night")
        server.clock.advance(WEEK_S)

    ada.page.reload()
    ada.sees("Ada takes the lead from Ben")
    ada.looks_at("club-page")
    ada.follow("Ben")
    ada.sees("In 2nd place this season")
    ada.looks_at("club-member")
    ada.page.goto(f"{club.page}/nights")
    ada.looks_at("club-nights")
    ada.follow("Season")
    ada.press("Start tonight’s night")
    ada.page.wait_for_url("**/rooms/*")
