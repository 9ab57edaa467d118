"""The declared types of views, from which the browser's types and the API's schema are made."""

import pytest
from pydantic import TypeAdapter, ValidationError

from server.games.acuity.game import ACUITY, VARIATIONS
from server.rooms.sync import schema
from tests.support.rules import GameHarness
from tests.support.wire import check_rules_view


def test_the_schema_finds_every_variation():
    found = [rules for _, rules in schema.all_rules()]
    assert all(rules in found for rules in VARIATIONS.values())


@pytest.mark.parametrize("view", schema.all_views(), ids=lambda view: view.__name__)
def test_exactly_the_clocks_have_the_names_by_which_clients_know_them(view):
    described = TypeAdapter(view).json_schema()
    for model in (described, *described["$defs"].values()):
        for name, field in model.get("properties", {}).items():
            assert name.endswith("_in_ms") == ("/TimeLeft" in str(field)), name
            assert (name == "running_ms") == ("/TimePassed" in str(field)), name


@pytest.mark.parametrize(
    "spoil",
    [
        lambda view: view.pop("pile"),
        lambda view: view.update(pile="3"),
        lambda view: view.update(phase="painting"),
        lambda view: view["board"][0].update(secret=1),
    ],
    ids=["missing", "of another type", "not among the choices", "extra"],
)
def test_a_view_that_differs_from_its_type_fails_the_test_that_reads_it(spoil):
    game = GameHarness(ACUITY)
    spoil(view := game.view("ada"))
    with pytest.raises(ValidationError):
        check_rules_view(game.rules, view)
