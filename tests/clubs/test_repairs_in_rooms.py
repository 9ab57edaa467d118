"""What repairs do to a room that plays on, and to what is later made of its night."""

from functools import partial

from sqlalchemy import make_url

from server import resources
from server.clubs.members.settings import rename_club
from server.clubs.repairs.paper import PaperGame, enter_paper_game
from server.clubs.repairs.undoing import restore_game
from server.rankings.feats import TAKING_PART
from server.storage.engine.backups import back_up, restore
from server.storage.history.corrections import void_game
from server.storage.live.hosted_nights import hosted_nights
from server.storage.people.merges import merge_players
from tests.support.clubs import win
from tests.support.playing import win_tile
from tests.support.repairs import Repairs
from tests.support.server import Server
from tests.support.short_games import HUMAN_S, guests_of
from tests.web.browsers import Browser


def games_each(view):
    return {row["name"]: row["games"] for row in (view["night"] or {}).get("standings", ())}


def awards_each(view):
    return {award["name"]: award["kind"] for award in view["night"]["awards"]}


def test_a_game_voided_during_the_next_leaves_the_standings_and_the_awards(people, club):
    ada, ben = club.night(*people[:2])
    voided = win(ada, ben)
    ada.do("start")
    revision = ada.catch_up()["revision"]
    club.void(voided)
    ada.until(lambda view: view["revision"] != revision)
    ada.wait(HUMAN_S)
    win_tile(ada)
    ada.do("end_night")
    assert games_each(ada.catch_up()) == {"Ada": 1, "Ben": 1}
    assert awards_each(ada.view)["Ben"] == TAKING_PART.name

    Repairs(club).do(restore_game, voided)
    ada.until(lambda view: games_each(view) == {"Ada": 2, "Ben": 2})
    assert awards_each(ada.view)["Ben"] != TAKING_PART.name


def test_a_room_plays_on_and_recovers_around_games_on_paper(server, people, club):
    repairs, (ada, ben) = Repairs(club), club.night(*people[:2])
    night = ada.view["night"]["id"]
    repairs.paper(*people, when=night)
    server.restart()
    ada, ben = (one.join(ada.code) for one in people[:2])
    ada.until(lambda view: games_each(view) == {"Ada": 1, "Ben": 1, "Cy": 1})
    ada.do("start")
    places = {people[0].id: 1, people[2].id: 2}
    repairs.do(enter_paper_game, PaperGame("speed-painting", places, night))
    ben.wait(HUMAN_S)
    win_tile(ben)
    ada.until(lambda view: games_each(view) == {"Ada": 3, "Ben": 2, "Cy": 2})
    ada.do("end_night")
    assert ada.catch_up()["night"]["awards"]
    assert server.sql("SELECT count(*) FROM night_tallies WHERE feats IS NULL") == [(0,)]


def test_a_game_on_paper_goes_to_the_seat_that_a_member_had_that_night(server, people, club):
    (ada, ben, cy), repairs = people, Repairs(club)
    phone, guest = guests_of(server, "Benny", "Cyril")
    seats = club.night(ada, phone, guest)
    win(seats[0], seats[1])
    club.merge(phone, into=ben)
    repairs.run(merge_players, guest.id, cy.id)
    repairs.paper(*people, when=seats[0].view["night"]["id"])
    seats[0].until(lambda view: games_each(view)["Ada"] == 2)
    assert [row["games"] for row in seats[0].view["night"]["standings"]] == [2, 2, 2]


def test_a_public_night_of_a_private_club_takes_no_game(server, people, club):
    seats = club.night(*people[:2])
    win(*seats)
    server.sql("UPDATE rooms SET audience = 'public'")
    night = seats[0].view["night"]["id"]
    paper = PaperGame("acuity", {one.id: 1 for one in people}, night)
    assert Repairs(club).refused(enter_paper_game, paper) == "refused-paper-night"
    with Browser(server, people[0]) as browser:
        assert night not in browser.page(f"{club.page}/paper")


def test_a_day_on_paper_is_nobodys_hosted_night_and_is_whole_in_a_backup(
    server, clock, tmp_path, people, club
):
    repairs = Repairs(club)
    game = repairs.paper(*people)
    assert repairs.run(hosted_nights, people[0].id) == []
    url = f"sqlite:///{tmp_path / 'restored'}"
    back_up(server.settings.database, tmp_path / "backup", resources.MIGRATIONS)
    restore(tmp_path / "backup", make_url(url), resources.MIGRATIONS)
    restored = Server(url, clock)
    try:
        ((night,),) = restored.sql("SELECT night_id FROM rooms")
        with Browser(restored, people[1]) as browser:
            for page in (f"/games/{game}", f"/nights/{night}", club.page):
                assert "Cy" in browser.read(page)
    finally:
        restored.close()


def test_a_night_that_has_just_ended_hears_of_any_change_to_the_seasons_table(people, club):
    repairs, earlier = Repairs(club), win(*club.night(*people[1:]))
    host, rival = club.night(*people[:2])
    win(host, rival)
    host.do("end_night")
    (guest,) = repairs.visitors("Di")
    for change in (
        partial(club.void, earlier),
        partial(repairs.do, restore_game, earlier),
        partial(repairs.paper, *people),
        partial(repairs.run, partial(void_game, voided=True), earlier),
        partial(repairs.run, merge_players, guest.id, people[2].id),
    ):
        revision = host.catch_up()["revision"]
        change()
        host.until(lambda view, before=revision: view["revision"] != before)


def test_a_change_reaches_all_of_a_clubs_rooms_by_writing_to_one(server, people, club):
    hosts = [club.night(one)[0] for one in people]
    for host in hosts:
        host.catch_up()
    Repairs(club).do(rename_club, "Fridays")
    for host in hosts:
        host.until(lambda view: view["club"]["name"] == "Fridays")
    assert server.sql("SELECT count(revision) FROM rooms") == [(1,)]
