"""The `gamenight` command, with Closest registered."""

from server.cli import app
from server.games.catalog import register
from server.games.kit.game import Contest, Game, RulesPage, Statistics
from tests.toy_game.rules import RULES, ClosestSettings

CLOSEST = Game(
    name="closest",
    title="Closest",
    settings_type=ClosestSettings,
    rules=lambda _: RULES,
    unrated_reasons={"known-secret": "The host has chosen the secret."},
    contests={"closest-together": Contest("Closest together", counts="step")},
    statistics=Statistics("guess"),
    script="closest/register.js",
    room_stylesheets=("closest/closest.css",),
    rules_page=RulesPage("closest", "Closest"),
    package="tests.toy_game",
)

if __name__ == "__main__":
    register(CLOSEST)
    app()
