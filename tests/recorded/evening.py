"""An evening that leaves something of every kind in the database."""

from server.storage.history.corrections import ban_player, void_game
from server.storage.history.rebuild import rebuild
from server.storage.people.invitations import add_invitation
from server.storage.people.merges import merge_players
from tests.support.answers import right_matches
from tests.support.clubs import Club, win
from tests.support.daily import GRID, play_daily, start_daily
from tests.support.drills import run_of
from tests.support.keen_player import finish_the_game
from tests.support.matches import ask, find, start_after
from tests.support.playing import fill_grid, vanish, win_tile
from tests.support.repairs import Repairs
from tests.support.short_games import game_page, race_round, seated, store_magazine
from tests.web.browsers import Browser


def started(guests, game="acuity", **settings):
    seats = seated(guests, game, **settings)
    seats[0].do("start")
    return seats


def public_night(ada, ben, cy, twin):
    """Games that the operator then corrects. Gives the addresses of their pages."""
    seats = seated([ada, ben, cy, twin])
    played = [win(seats[0], winner) for winner in seats]
    seats[0].do("end_night")
    night = seats[0].view["night"]["id"]
    with ada.site.transaction() as db:
        void_game(db, played[0], voided=True)
        ban_player(db, cy.id, banned=True)
        merge_players(db, twin.id, ben.id)
        rebuild(db)
        invitation = add_invitation(db, ada.site.clock.date())
    ada.site.restart()  # Or the merge would close Ben's sockets at some later moment.
    return [f"/nights/{night}", f"/players/{twin.id}", f"/invited/{invitation}"]


def repaired_club(ada, ben, new_phone, visitor):
    club = Club(ada, ben, new_phone)
    win(*club.night(ada, ben))
    club.begin_season(name="Spring", best_nights=3)
    seats = club.night(ada, new_phone, visitor)
    voided, *_ = [win(seats[0], winner) for winner in seats]
    seats[0].do("end_night")
    club.void(voided)
    club.merge(new_phone, ben)
    Repairs(club).paper(ben, ada)
    return club


def played_alone(ada):
    """Gives the addresses of a magazine, of a drill that is under way and of a dare."""
    magazine = store_magazine(ada)
    (relaxing,) = started([ada], "relax-painting", magazine=magazine)
    relaxing.wait(20)
    fill_grid(relaxing)
    finish_the_game(relaxing)
    play_daily(ada, GRID)
    for pile in (10, 2):  # The first sets a record, and the second is soon raced.
        (sprinting,) = started([ada], variation="sprint", pile=pile)
        finish_the_game(sprinting)
    with Browser(ada.site, ada) as browser:
        browser.page(f"/magazines/{magazine}")  # This keeps the work of the sitting.
        try_a_drill(browser, "turn")
        browser.post("/drills/turn")
        dare = browser.post(f"{game_page(sprinting)}/dares").url.path
    return f"/magazines/{magazine}", "/drills/turn", dare


def try_a_drill(browser, name):
    shown = browser.post(f"/drills/{name}")
    questions = run_of(browser.site, browser.guest.id, name).questions
    for choice in ("", *(question.answer for question in questions)):
        browser.site.clock.advance(2)
        step = shown.text.partition('name="step" value="')[2].partition('"')[0]
        shown = browser.submit(f"/drills/{name}/steps", step=step, choice=choice)


def hosted_games_under_way(club, ada, ben, cy):
    painting = seated([ada, ben, cy], "speed-painting", grids="3x3:2", closing_s=120)
    painting[0].do("configure", settings={"helps": {ben.id: ["starter-squares"]}})
    painting[0].do("start")
    race_round(painting[0])
    vanish(painting[2], painting[0])

    in_club, _ = club.night(ada, ben, pile=2)
    in_club.do("start")
    win_tile(in_club)

    learner, teacher = seated([ben, ada])
    teacher.do("set_seat", playing=False)
    learner.do("add_bot", strength="easy")
    learner.do("set_options", chat=False)
    learner.do("practice")

    sprinting, _ = started([ada, cy], variation="sprint", pile=2)
    sprinting.do("show", tile_number=1, **right_matches(sprinting.catch_up())[0])
    return {"sprint": sprinting, "practice": learner, "painting": painting[0], "club": in_club}


def hostless_games_under_way(dare, ada, ben, cy):
    """The match comes first in what this gives, since its players are soon taken for idlers."""
    daily = start_daily(ben, GRID)
    daily.do("paint", round=1, row=0, column=0, number=2)
    in_match, _ = (guest.join(ask(guest)) for guest in (ada, ben))
    start_after(in_match, 4)
    in_match.wait(6)
    find(in_match)
    with Browser(cy.site, cy) as browser:
        racing = cy.join(browser.post(dare).url.path.removeprefix("/rooms/"))
    racing.until(lambda view: view["phase"] != "lobby")
    return {"match": in_match, "dare": racing, "daily": daily}
