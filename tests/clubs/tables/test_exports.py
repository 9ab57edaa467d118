"""A club's history as files."""

import csv

import pytest

from tests.support.clubs import Club, win
from tests.support.repairs import Repairs
from tests.support.short_games import guests_of


def download(club, name, **query):
    return club.site.http.get(f"{club.page}/{name}", params=query, headers=club.organizer.headers)


def columns(response, *names):
    rows = csv.DictReader(response.content.decode("utf-8-sig").splitlines())
    return [tuple(row[name] for name in names) for row in rows]


@pytest.mark.parametrize("everyday_size", [1, 0], ids=["in the server", "in a worker"])
def test_every_result_and_table_is_exported_and_no_way_into_the_club(server, everyday_size):
    server.limit(everyday_size=everyday_size)
    ada, ben, visitor = guests_of(server, "Ada", "=Ben", "Vi")
    club = Club(ada, ben)
    spring = club.begin_season(name="Spring")
    host, guest = club.night(ada, visitor)
    win(host, host)
    club.void(win(host, guest))
    club.begin_season()
    Repairs(club).paper(ben, ada)

    results = download(club, "export.csv")
    assert columns(results, "season", "name", "role", "night_points", "voided", "on_paper") == [
        ("2", "Ada", "organizer", "100.0", "False", "False"),
        ("2", "Vi", "visitor", "0.0", "False", "False"),
        ("2", "Vi", "visitor", "", "True", "False"),
        ("2", "Ada", "organizer", "", "True", "False"),
        ("3", "'=Ben", "member", "100.0", "False", "True"),
        ("3", "Ada", "organizer", "0.0", "False", "True"),
    ]
    table = download(club, "export.csv", table="season", season=spring)
    assert columns(table, "rank", "name", "points", "nights") == [("1", "Ada", "100", "1")]
    assert download(club, "export.csv", table="season", season="none").status_code == 404

    whole = download(club, "export.json")
    content = whole.json()
    assert {one["name"] for one in content["members"]} == {"Ada", "=Ben"}
    assert [len(season["table"]) for season in content["seasons"]] == [0, 1, 2]
    assert [game["voided"] for game in content["games"]] == [False, True, False]
    assert sum(night["games"] for night in content["nights"]) == 2
    assert [one["name"] for one in content["ladders"]["acuity"]] == ["=Ben", "Ada"]
    assert content["records"]["house"][0]["kind"] == "best-night"
    for secret in (*server.sql("SELECT invitation, address FROM clubs")[0], f'"{host.code}"'):
        assert secret not in results.text + whole.text
