"""Names that a host gives hold in that room and its history, and strangers read no rude ones."""

import csv

import pytest

from server.generated_names import GENERATED_NAMES, generated_name
from server.word_filter import is_offensive
from tests.support.playing import vanish
from tests.support.short_games import guests_of, hunt, seated
from tests.web.browsers import Browser


def history_of(seat, game):
    """Every address at which a stranger can read of this player's game."""
    night, player = f"/nights/{seat.catch_up()['night']['id']}", f"/players/{seat.id}"
    exports = f"{player}/results.json", f"/api/v1{player}/results.csv"
    return night, "/nights", game, f"{game}/replay?step=99", player, *exports


def spreadsheet(host, language="en"):
    address = f"/nights/{host.catch_up()['night']['id']}/players.csv"
    answer = host.guest.site.http.get(address, headers=host.guest.reading(language).headers)
    return list(csv.reader(answer.content.decode("utf-8-sig").splitlines()))


def test_a_new_name_holds_in_the_room_and_its_history_and_nowhere_else(server):
    ada, ben = seated(guests_of(server, "Ada", "Ben"))
    game = hunt(ada, ben)
    ada.do("rename", player=ben.id, name="Zebedee")
    assert [one["name"] for one in ada.view["night"]["standings"]] == ["Zebedee", "Ada"]
    with Browser(server) as stranger:
        assert [one for one in history_of(ada, game) if "Zebedee" not in stranger.page(one)] == []
        assert "Zebedee" not in stranger.page(f"/players/{ben.id}") + stranger.page("/rankings")
    assert seated([ben.guest])[0].each("name") == ["Ben"]


def test_namesakes_keep_their_numbers_through_a_renaming_and_behind_generated_names(server):
    teacher, rude, ben, _ = seated(guests_of(server, "Teacher", "Rude", "Ben", "Ben"))
    teacher.do("set_seat", playing=False)
    teacher.do("rename", player=rude.id, name="Ben")
    assert teacher.each("name") == ["Ben (3)", "Ben", "Ben (2)"]
    teacher.do("set_options", generated_names=True)
    assert list(teacher.view["hosting"]["own_names"].values()) == ["Rude", "Ben", "Ben (2)"]
    hunt(teacher, ben)
    assert sorted(row[1] for row in spreadsheet(teacher)[1:]) == ["Ben", "Ben (2)", "Rude"]


@pytest.mark.parametrize("is_in_the_room", [True, False])
def test_a_given_name_goes_when_its_player_is_deleted(server, is_in_the_room):
    ada, ben = seated(guests_of(server, "Ada", "Ben"))
    hunt(ada, ben)
    ada.do("rename", player=ben.id, name="Zebedee")
    if not is_in_the_room:
        server.restart()
    with Browser(server, ben.guest) as browser:
        browser.submit("/account/delete")
    ada = ada.rejoin()
    ada.do("set_door", locked=True)
    assert "Zebedee" not in str(server.every_row()) + str(ada.view)


@pytest.mark.parametrize("steps", [("rename", "leave"), ("leave", "rename"), ("rename", "remove")])
def test_no_given_name_is_stored_for_one_who_has_gone_without_playing(server, steps):
    ada, ben = seated(guests_of(server, "Ada", "Ben"))
    acts = {
        "rename": lambda: ada.do("rename", player=ben.id, name="Zebedee"),
        "leave": lambda: ben.do("leave"),
        "remove": lambda: ada.do("remove", player=ben.id),
    }
    for step in steps:
        acts[step]()
    assert "Zebedee" not in str(server.every_row())


def test_a_given_name_is_not_shed_by_leaving_and_coming_back(server):
    ada, ben = seated(guests_of(server, "Ada", "Rude"))
    ada.do("rename", player=ben.id, name="Ben")
    ben.do("leave")
    assert ben.rejoin().each("name") == ["Ada", "Ben"]
    server.restart()
    assert ada.rejoin().each("name") == ["Ada", "Ben"]


def test_a_given_name_outlasts_a_lapsed_seat_and_leaving_after_a_game(server):
    ada, ben, cy = seated(guests_of(server, "Ada", "Ben", "Cy"))
    ada.do("rename", player=cy.id, name="Cyrus")
    vanish(cy, ada)
    assert len(ada.wait(10 * 60)["players"]) == 2
    hunt(ada, ben)
    ben.do("leave")
    ada.do("rename", player=ben.id, name="Zebedee")
    assert ada.view["night"]["standings"][0]["name"] == "Zebedee"
    ada.do("configure", game="speed-painting")
    assert cy.rejoin().each("name") == ["Ada", "Cyrus"]


def test_generated_names_are_for_all_who_come_in_each_readers_language_until_switched_off(server):
    ada, ben = seated(guests_of(server, "Ada", "Ben"))
    ada.do("set_options", generated_names=True)
    cy = server.guest("Cy").reading("fr").join(ada.code)
    ada.do("add_bot")
    *people, bot = ada.each("name")
    assert (len(set(people) & set(GENERATED_NAMES)), bot) == (3, "Sketch bot")
    assert not {*cy.each("name")} & {*people, "Ada", "Ben", "Cy"}
    ada.do("rename", player=ben.id, name="Benjamin")
    assert ben.rejoin().each("name")[:3] == [people[0], "Benjamin", people[2]]
    ada.do("set_options", generated_names=False)
    assert ada.each("name") == ["Ada", "Benjamin", "Cy", bot]


def test_a_host_who_does_not_play_keeps_their_own_name(server):
    teacher, ben = seated(guests_of(server, "Teacher", "Ben"))
    teacher.do("set_seat", playing=False)
    teacher.do("set_options", generated_names=True)
    view = teacher.rejoin().view
    assert view["spectators"][0]["name"] == "Teacher"
    assert view["players"][0]["name"] == generated_name(ben.id)


def test_generated_names_never_run_out_and_none_is_rude():
    taken = set()
    for number in range(150):
        taken.add(generated_name(f"player {number}", taken))
    assert (len(taken), any(map(is_offensive, taken))) == (150, False)


def test_friends_read_a_rude_name_and_strangers_never_do(server):
    rude, ben = seated(guests_of(server, "ShitHead", "Ben"))
    game = hunt(rude, rude)
    assert rude.each("name") == ["ShitHead", "Ben"]
    rude.do("set_door", listed=True)
    stand_in = generated_name(rude.id)
    assert rude.each("name") == [stand_in, "Ben"]
    lists = "/", "/rankings/acuity", "/api/v1/rankings/acuity", f"/players/{ben.id}/rivals"
    with Browser(server) as stranger:
        for address in (*history_of(ben, game), *lists, f"/players/{rude.id}"):
            page = stranger.page(address)
            assert (stand_in in page, "ShitHead" in page) == (True, False), address


@pytest.mark.parametrize(
    "name", ["Fuck you", "f u c k", "sh1t", "xXfuckXx", "bitch123", "a_whore", "Enculé", "BigDick"]
)
def test_the_filter_sees_through_common_disguises(name):
    assert is_offensive(name)


@pytest.mark.parametrize("name", ["Connard", "Gilipollas", "Arschloch"])
def test_the_filter_knows_each_language_on_offer(name):
    assert is_offensive(name)


def test_the_filter_lets_real_names_through():
    names = (
        "Scunthorpe, Hancock, Dick Van Dyke, Hans-Peter, Péter, Anass, Shital, Dikshit, Fukuda, "
        "Pornthip, Phuc, Analía, Assia, Nigar, Cumhur, Kuntz, Sexton, Wang, Butt, Ben 10, Ada 455, "
        "McCann, DeAndre, Cassandra, Titouan, Fanny, Gay, Conner, Constance, Kike, Семён, 美咲, "
        "Concha, Marica, Rosette, Mufti, Pedro, Pío, Inés, Jürgen, Fritz"
    )
    assert list(filter(is_offensive, names.split(", "))) == []


def test_the_host_downloads_a_row_for_each_player_with_the_names_that_they_typed(server):
    teacher, ben, cy = seated(guests_of(server, "Teacher", "=Ben, Jr", "Zoé"))
    teacher.do("set_seat", playing=False)
    teacher.do("rename", player=ben.id, name="Ben")
    hunt(teacher, ben)
    server.guest("Late").join(teacher.code)
    hunt(teacher, cy)
    server.guest("Too late").join(teacher.code)
    head, *rows = spreadsheet(teacher)
    assert head[:4] == ["Name", "Name they typed", "Rank", "Points for the night"]
    assert head[4:7] == ["Games", "Wins", "Award"]
    assert head[7:9] == ["Game 1 rank (Acuity)", "Game 1 score (Acuity)"]
    assert [row[:2] + row[4:6] + row[7:] for row in rows] == [
        ["Ben", "'=Ben, Jr", "2", "1", "1", "1", "2", "0"],
        ["Zoé", "Zoé", "2", "1", "2", "0", "1", "1"],
        ["Late", "Late", "1", "0", "", "", "2", "0"],
        ["Too late", "Too late", "0", "", "", "", "", ""],
    ]
    standings = teacher.view["night"]["standings"]
    places = [[str(one["rank"]), str(one["points"])] for one in standings]
    assert [row[2:4] for row in rows] == [*places, ["", ""]]
    assert spreadsheet(teacher, "fr")[0][:2] == ["Nom", "Nom saisi"]


def test_a_pupil_who_stands_in_gets_no_spreadsheet(server):
    opener, teacher, ben, cy = seated(guests_of(server, "Ada", "Teacher", "Ben", "Cy"))
    opener.do("hand_over", player=teacher.id)
    opener.do("leave")
    teacher.do("set_seat", playing=False)
    hunt(teacher, cy)
    ben.do("ask_to_host")
    assert ben.wait(30)["host"] == ben.id
    address = f"/nights/{ben.view['night']['id']}/players.csv"
    answers = (server.http.get(address, headers=it.guest.headers) for it in (opener, teacher, ben))
    assert [answer.status_code for answer in answers] == [200, 200, 404]


def test_an_organizer_who_was_deleted_while_the_room_was_closed_is_not_waited_for(server):
    teacher, ben = seated(guests_of(server, "Teacher", "Ben"))
    teacher.do("set_seat", playing=False)
    server.restart()
    with Browser(server, teacher.guest) as browser:
        browser.submit("/account/delete")
    view = ben.rejoin().wait(1)
    assert (view["host"], view["stands_in_for"], view["spectators"]) == (ben.id, None, [])
