"""The `gamenight` command, with Closest registered."""

from server.cli import app
from server.games.catalog import register
from server.games.kit.game import Contest, Game, RulesPage, Statistics
from server.i18n.message import message
from tests.toy_game.rules import RULES, ClosestSettings

CLOSEST = Game(
    name="closest",
    title=message("closest-title"),
    settings_type=ClosestSettings,
    rules=lambda _: RULES,
    unrated_reasons={"known-secret": message("closest-known-secret")},
    contests={
        "closest-together": Contest(
            message("closest-together"), lambda steps: message("closest-steps", count=steps)
        )
    },
    statistics=Statistics(message("closest-each-guess")),
    script="closest/register.js",
    screen_script="closest/show.js",
    room_stylesheets=("closest/closest.css",),
    rules_page=RulesPage("closest", message("closest-title")),
    package="tests.toy_game",
)

if __name__ == "__main__":
    register(CLOSEST)
    app()
