"""Each route of the JSON API."""

import csv
import io
import re

import pytest

from tests.support.playing import acuity, fill_grid, win_tile


def test_the_server_says_when_it_is_ready(site):
    assert site.http.get("/healthz").status_code == 200


def test_openapi_describes_every_route(site):
    assert set(site.http.get("/openapi.json").json()["paths"]) >= {
        "/api/v1/players",
        "/api/v1/rooms",
        "/api/v1/rooms/{code}",
        "/api/v1/players/{player_id}/results",
        "/api/v1/players/{player_id}/results.csv",
        "/api/v1/rankings/{game}",
    }


def test_openapi_describes_every_answer(site):
    paths = site.http.get("/openapi.json").json()["paths"]
    routes = [one for path in paths if path.startswith("/api/") for one in paths[path].values()]
    assert "503" in paths["/api/v1/rooms/{code}"]["get"]["responses"]
    for route in routes:
        assert "4XX" in route["responses"], route["operationId"]
        for response in route["responses"].values():
            assert all(content["schema"] for content in response["content"].values())


def test_openapi_describes_a_view_with_the_fields_that_it_has(site):
    api = site.http.get("/openapi.json").json()
    answer = api["paths"]["/api/v1/rooms/{code}"]["get"]["responses"]["200"]
    choices = answer["content"]["application/json"]["schema"]["anyOf"]
    names = [choice["$ref"].rpartition("/")[2] for choice in choices]
    described = {name: api["components"]["schemas"][name] for name in names}

    ada, ben, _ = acuity(site, start=False)
    assert set(ben.fetch()) == set(described["LobbyView"]["required"])
    assert set(ada.fetch()) - set(ben.fetch()) == {"hosting"}
    assert "hosting" in described["LobbyView"]["properties"]
    ada.do("start")
    assert set(ben.fetch()) == set(described["StandardView"]["required"])
    ada.do("pause")
    assert set(ben.fetch()) == set(described["PausedView"]["required"])
    assert described.keys() >= {"SpeedPaintingView", "RelaxPaintingView", "RaceView"}


def test_a_name_is_enough_to_become_a_guest(site):
    response = site.http.post("/api/v1/players", json={"name": "  Ada   L. "})
    assert (response.status_code, set(response.json())) == (201, {"id", "name", "token"})
    assert response.json()["name"] == "Ada L."


def test_a_new_room_is_its_callers_lobby_with_the_default_settings(site):
    ada = site.guest("Ada")
    code = site.http.post("/api/v1/rooms", json={"game": "acuity"}, headers=ada.headers).json()
    view = site.http.get(f"/api/v1/rooms/{code['code']}", headers=ada.headers).json()
    assert (view["game"], view["phase"], view["host"]) == ("acuity", "lobby", ada.id)
    defaults = {"countdown_s": 3, "challenge_s": 30, "point_s": 2.5, "show_s": 6, "pause_s": 4}
    assert view["settings"].items() >= {**defaults, "rounds": 1, "board": "6x6"}.items()


def test_a_code_is_short_has_no_look_alikes_and_works_in_any_case(site):
    ada = site.guest("Ada")
    codes = [ada.open_room("acuity") for _ in range(20)]
    assert all(re.fullmatch("[A-Z2-9]{4,6}", code) for code in codes)
    assert not set("".join(codes)) & set("OIL")
    seat = ada.join(codes[0].lower())
    assert seat.view["code"] == seat.fetch()["code"] == codes[0]


@pytest.mark.parametrize("header", [None, "Bearer wrong", "Bearer", "Basic YTpi", b"Bearer \xff"])
def test_rooms_need_a_valid_token(site, header):
    code = site.guest("Ada").open_room("acuity")
    headers = {"Authorization": header} if header else {}
    for response in (
        site.http.post("/api/v1/rooms", json={"game": "acuity"}, headers=headers),
        site.http.get(f"/api/v1/rooms/{code}", headers=headers),
    ):
        assert (response.status_code, response.json()["reason"]) == (401, "unauthenticated")


def test_results_are_listed_newest_first(site):
    ada, ben = acuity(site, ("Ada", "Ben"), pile=1)
    win_tile(ada)
    ada.wait(60)
    ada.do("configure", settings={"show_s": 3})
    ada.do("start")
    win_tile(ben)
    unrated, rated = ada.guest.results()
    promised = {"game", "rank", "score", "finished_at", "rating_after", "game_id", "voided"}
    assert set(rated) == promised
    assert (unrated["rank"], unrated["score"], unrated["rating_after"]) == (2, 0, None)
    assert (rated["game"], rated["rank"], rated["score"]) == ("acuity", 1, 1)
    assert rated["rating_after"] > ben.guest.results()[1]["rating_after"]
    assert unrated["finished_at"] > rated["finished_at"]
    assert site.http.get(f"/api/v1/players/{ada.id}/results?page=2").json() == {"results": []}


def test_rankings_list_people_best_first_and_leave_out_bots_and_scripts(server):
    ada, ben, script = server.seat_players("speed-painting", "ABS", start=False, grids="3x3:1")
    ada.do("add_bot", strength="easy")
    ada.do("start")
    for seat in (script, ben, ada):
        fill_grid(seat)
        seat.do("announce", round=1)
        seat.wait(5)
    ada.do("next")
    assert server.http.get("/api/v1/rankings/speed-painting").json()["rankings"] == [
        {"id": one.id, "name": one.name, "rating": one.results()[0]["rating_after"]}
        | {"rank": rank, "games": 1, "provisional": True}
        for rank, one in enumerate((ben.guest, ada.guest), 1)
    ]
    assert [(one["rank"], one["rating_after"]) for one in script.guest.results()] == [(1, None)]
    for path in ("acuity", "speed-painting?page=2"):
        assert server.http.get(f"/api/v1/rankings/{path}").json() == {"rankings": []}


@pytest.mark.parametrize(
    ("opponent", "cell"),
    [
        ('Zoë "Z", Jr; ليلى', 'Zoë "Z", Jr; ليلى'),
        ("=1+1", "'=1+1"),
        ("+1", "'+1"),
        ("-1", "'-1"),
        ("\t@SUM(A1)", "'@SUM(A1)"),
    ],
)
def test_a_spreadsheet_shows_an_opponents_name_as_text(site, opponent, cell):
    ada, _ = acuity(site, ("Ada", opponent), pile=1)
    win_tile(ada)
    response = site.http.get(f"/api/v1/players/{ada.id}/results.csv")
    assert response.headers["content-type"].startswith("text/csv")
    (row,) = csv.DictReader(io.StringIO(response.content.decode("utf-8-sig")))
    assert (row["game"], row["rank"], row["score"], row["opponents"]) == ("acuity", "1", "1", cell)
