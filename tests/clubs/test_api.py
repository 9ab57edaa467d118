"""A club's life through the routes that programs are promised."""

from tests.support.clubs import Club, win
from tests.support.playing import win_tile
from tests.support.short_games import guests_of


def test_a_night_is_worth_its_mean_and_a_season_its_best_nights(server):
    guests = guests_of(server, "Ada", "Ben")
    club = Club(*guests)
    club.begin_season(name="Spring", best_nights=2)
    for winners in ([0], [0, 1, 1, 1], [0, 1]):
        seats = club.night(*guests)
        for winner in winners:
            win(seats[0], seats[winner])
    assert club.table() == [("Ada", 1, 150, 3), ("Ben", 2, 125, 3)]
    assert club.table(page=2) == []


def test_a_game_belongs_to_the_season_in_which_it_began(server):
    guests = guests_of(server, "Ada", "Ben")
    club = Club(*guests)
    spring = club.begin_season(name="Spring")
    ada, ben = club.night(*guests)
    ada.do("start")
    club.begin_season(name="Summer")
    ben.wait(10)
    win_tile(ben)
    win(ada, ada)
    assert club.table(season=spring) == [("Ben", 1, 100, 1), ("Ada", 2, 0, 1)]
    assert club.table() == [("Ada", 1, 100, 1), ("Ben", 2, 0, 1)]


def test_a_visitor_is_in_no_table_until_found_to_be_a_member_on_a_new_phone(server):
    ada, ben, new_phone = guests_of(server, "Ada", "Ben", "Benny")
    club = Club(ada, ben)
    for guest in (ben, new_phone):
        win(*club.night(ada, guest))
    assert club.table() == [("Ben", 1, 100, 1), ("Ada", 2, 0, 2)]
    assert server.http.get(f"{club.api}/standings", headers=new_phone.headers).status_code == 404
    club.merge(new_phone, into=ben)
    assert club.table() == [("Ben", 1, 200, 2), ("Ada", 2, 0, 2)]
    first = club.get("/rankings/acuity")["rankings"][0]
    assert (first["id"], first["games"]) == (ben.id, 2)
    assert server.http.get(f"{club.api}/standings", headers=new_phone.headers).is_success


def test_a_voided_game_leaves_the_table_and_the_ladder(server):
    guests = guests_of(server, "Ada", "Ben")
    club = Club(*guests)
    ada, ben = club.night(*guests)
    win(ada, ada)
    before = club.table(), club.get("/rankings/acuity")
    club.void(win(ada, ben))
    assert (club.table(), club.get("/rankings/acuity")) == before
