"""What the end of a club's night and the club's big screen are told, and who is told nothing."""

from server.storage.history.past_rooms import A_CEREMONY
from tests.support.clubs import Club, win
from tests.support.playing import turned_away
from tests.support.short_games import guests_of
from tests.web.browsers import words


def told(site, path, guest=None, **query):
    response = site.http.get(path, params=query, headers=guest.headers if guest else None)
    assert response.status_code == 200, response.text
    return response.json()


def season_in(seat, guest):
    answer = told(seat.guest.site, f"/rooms/{seat.code}/season", guest)
    return answer and answer["season"]


def rows_of(season):
    """Each as its name, its rank and points, and those from before the night."""
    return [
        (row["name"], row["rank"], row["points"], row["was"] and tuple(row["was"].values()))
        for row in season["rows"]
    ]


def news_of(season):
    return season["news"], sorted(row["name"] for row in season["rows"] if row["is_news"])


def play(club, guests, *winners):
    """A whole night, and the seat of its host."""
    seats = club.night(*guests)
    for winner in winners:
        win(seats[0], seats[guests.index(winner)])
    seats[0].do("end_night")
    return seats[0]


def test_the_headline_is_a_change_at_the_top_or_else_the_biggest_climb(server):
    ada, ben, cy, dee = guests_of(server, "Ada", "Ben", "Cy", "Dee")
    club = Club(ada, ben, cy, dee)

    def after(*night):
        return season_in(play(club, *night), ada)

    first = after([ada, ben], ada)
    assert rows_of(first) == [("Ada", 1, 100, None), ("Ben", 2, 0, None)]
    assert news_of(first) == ("early-lead", ["Ada"])
    assert news_of(after([cy, dee], cy)) == ("level", ["Ada", "Cy"])
    assert news_of(after([cy, dee], cy)) == ("takes-lead", ["Cy"])
    assert news_of(after([cy, dee], cy)) == ("pulls-away", ["Cy"])
    last = after([ben, dee], dee)
    assert news_of(last) == ("climb", ["Dee"])
    assert ("Dee", 2, 100, (3, 0)) in rows_of(last)
    assert [row["name"] for row in last["rows"] if row["played"]] == ["Dee", "Ben"]
    assert [row["name"] for row in last["rows"] if row["is_own"]] == ["Ada"]


def test_the_code_shows_the_season_only_on_the_hosts_word_and_a_visitor_for_the_evening(server):
    ada, ben, visitor = guests_of(server, "Ada", "Ben", "Vi")
    host = play(Club(ada, ben), [ada, ben, visitor], ben)
    assert [season_in(host, one) for one in (visitor, None)] == [None, None]

    host.do("set_options", show_season=True)
    answer = told(server, f"/rooms/{host.code}/season")
    assert [row["name"] for row in answer["season"]["rows"]] == ["Ben", "Ada"]
    assert not answer["is_member"]
    assert ben.id not in str(answer)
    host.do("set_options", show_season=False)
    assert season_in(host, None) is None

    host.do("set_options", show_season=True)
    host.wait(11 * 3600)
    assert season_in(host, visitor)
    host.wait(3600 + 1)
    assert season_in(host, visitor) is None


def test_an_ended_room_is_open_to_its_code_for_the_ceremony_alone(server):
    ada, ben, tv = guests_of(server, "Ada", "Ben", "TV")
    host, guest = Club(ada, ben).night(ada, ben)
    win(host, guest)
    host.wait(3600)
    host.do("end_night")

    def statuses():
        paths = (f"/rooms/{host.code}/{part}" for part in ("screen", "season"))
        return {server.http.get(path).status_code for path in paths}

    host.wait(A_CEREMONY.total_seconds() - 1)
    assert statuses() == {200}
    assert server.http.get(f"/nights/{host.view['night']['id']}").status_code == 404
    host.wait(2)
    assert statuses() == {404}
    assert turned_away(tv, host.code) == "unknown-room"


def test_the_season_goes_by_the_names_that_the_host_gave(server):
    ada, ben, cy, di = guests_of(server, "Ada", "Ben", "Cy", "Di")
    club = Club(ada, ben, cy, di)
    play(club, [ada, cy, di], cy)
    host, guest, leaver = club.night(ada, ben, di)
    host.do("set_options", generated_names=True)
    host.do("rename", player=di.id, name="Table 4")
    leaver.do("leave")
    win(host, guest)
    in_room = {one["name"] for one in host.catch_up()["players"]}
    in_table = {row["name"] for row in season_in(host, ada)["rows"]}
    assert in_room < in_table
    assert in_table.isdisjoint({"Ada", "Ben", "Cy", "Di"})


def test_an_ended_night_hears_that_a_visitor_was_a_member_or_a_game_is_void(server):
    ada, ben, new_phone = guests_of(server, "Ada", "Ben", "Benjamin")
    club = Club(ada, ben)
    host, visitor = club.night(ada, new_phone)
    win(host, visitor)
    game = win(host, host)
    host.do("end_night")
    assert rows_of(season_in(host, ada)) == [("Ada", 1, 50, None)]

    revision = host.catch_up()["revision"]
    club.merge(new_phone, ben)
    host.until(lambda view: view["revision"] != revision)
    club.void(game)
    assert rows_of(season_in(host, new_phone)) == [("Ben", 1, 100, None), ("Ada", 2, 0, None)]


def test_only_members_hear_how_a_game_moved_the_clubs_ladder(server):
    ada, ben, visitor = guests_of(server, "Ada", "Ben", "Vi")
    club = Club(ada, ben)
    host, *_ = club.night(ada, ben, visitor)
    path, game = f"/rooms/{host.code}/ratings", win(host, host)
    answer = told(server, path, ben)
    ladder = club.get("/rankings/acuity")["rankings"]
    assert answer["game_id"] == game
    assert {seat: one["after"] for seat, one in answer["changes"].items()} == {
        row["id"]: row["rating"] for row in ladder
    }
    assert answer["changes"][ada.id]["before"] < answer["changes"][ada.id]["after"]
    host.do("set_options", show_season=True)
    assert [told(server, path, one) for one in (visitor, None)] == [None, None]


def test_a_big_screen_has_only_what_there_is_to_say(server):
    ada, ben = guests = guests_of(server, "Ada", "Ben")
    club = Club(*guests)

    def scenes():
        every = told(server, f"{club.page}/screen.json", ben, language="fr")
        return {name: scene for name, scene in every.items() if scene}

    assert scenes() == {}
    play(club, guests, ada)
    assert set(scenes()) == {"season", "last_night", "records"}
    play(club, guests, ada, ben, ada, ben)
    assert [one["points"] for one in scenes()["race"]["runners"]] == [150, 50]
    club.begin_season(name="Spring")
    assert set(scenes()) == {"season", "last_night", "ladders", "records", "champions"}
    assert news_of(scenes()["season"]) == ("title", ["Ada"])
    (title,) = scenes()["champions"]
    assert (title["title"], [one["name"] for one in title["holders"]]) == ("Saison 1", ["Ada"])
    play(club, guests, ben)
    assert (scenes()["season"]["title"], scenes()["season"]["news"]) == ("Spring", "early-lead")


def test_a_member_on_a_new_phone_has_one_avatar_and_the_log_tells_the_two_apart(server):
    ada, ben, emile, new_phone = guests_of(server, "Ada", "Ben", "Émile", "Ben")
    club = Club(ada, ben, emile, server.guest("Zoe"))
    in_room = play(club, [ada, new_phone], new_phone).catch_up()["players"][1]
    play(club, [ada, ben], ben)
    club.merge(new_phone, ben)

    scenes = told(server, f"{club.page}/screen.json", ada)
    winners = scenes["season"]["rows"][0], scenes["last_night"]["podium"][0]
    assert [one["emblem"] for one in winners] == [in_room["emblem"]] * 2
    log, people = (
        words(server.http.get(f"{club.page}/{tab}", headers=ada.headers).text)
        for tab in ("log", "manage")
    )
    assert "Ada merged Ben (2) into Ben" in log
    assert people.index("Émile") < people.index("Zoe")
