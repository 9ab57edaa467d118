"""What people may call themselves."""

import pytest

from server.i18n.catalog import language
from server.names import listed_name, shown_name
from tests.support.playing import acuity


@pytest.mark.parametrize("name", ["ليلى", "نیک\u200cپی", "Ada 🎨", "👩\u200d🎨", "李", "x" * 32])
def test_any_script_and_any_emoji_will_do(site, name):
    assert site.guest(name).name == name


@pytest.mark.parametrize(
    "name",
    ["", "   ", "x" * 1000, "\u200b", "\u200d", "\u3164", "\u2800", "\u0301", "\u202eadA", "A\0da"],
    ids=lambda name: ascii(name[:8]),
)
def test_a_name_that_is_long_invisible_or_turns_text_around_is_refused(site, name):
    response = site.http.post("/api/v1/players", json={"name": name})
    assert (response.status_code, response.json()["reason"]) == (422, "bad-name")


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["Ada", "ada", "Ada"], ["Ada", "ada (2)", "Ada (3)"]),
        (["Ada", "Ada (2)", "Ada"], ["Ada", "Ada (2)", "Ada (3)"]),
        (["Zoë", "Zoe\u0308", "Zoe"], ["Zoë", "Zoë (2)", "Zoe"]),
        (["Ada", "Ada\u200d", "Ada\ufe0f"], ["Ada", "Ada\u200d (2)", "Ada\ufe0f (3)"]),
    ],
)
def test_namesakes_in_one_room_can_be_told_apart(site, names, shown):
    assert acuity(site, names)[0].each("name") == shown


def test_a_name_that_ends_like_a_number_cannot_pass_for_a_namesake():
    listed = [listed_name("Sam", 1), listed_name("Sam", 2), listed_name("Sam #2", 1)]
    assert listed == ["Sam", "Sam #2", "Sam #2 #1"]


@pytest.mark.parametrize("name", ["Deleted player", "compte supprimé"])
def test_nobody_can_pass_for_a_deleted_player_in_any_language(site, name):
    assert site.http.post("/api/v1/players", json={"name": name}).json()["reason"] == "bad-name"


@pytest.mark.parametrize(
    ("stored", "french"),
    [
        ("Deleted player", "Compte supprimé"),
        ("Anonymous #12", "Anonyme #12"),
        ("Maestro bot 2 (2)", "Robot Maestro 2 (2)"),
        ("Anonymous Ada", "Anonymous Ada"),
    ],
)
def test_a_name_is_translated_only_if_it_is_really_words(stored, french):
    assert language().text(shown_name(stored)) == stored
    assert language("fr").text(shown_name(stored)) == french
