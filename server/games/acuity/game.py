"""What Acuity declares to the rest of the server."""

from server.games.acuity import advanced_solitaire, cooperative, points, race, solitaire, standard
from server.games.acuity.contests import CONTESTS
from server.games.acuity.settings import SOLITAIRES, AcuitySettings, Variation
from server.games.kit.contract import AnyRules
from server.games.kit.game import Game, RulesPage, Statistics

VARIATIONS: dict[Variation, AnyRules] = {
    "standard": standard.RULES,
    "points": points.RULES,
    "race": race.RULES,
    "solitaire": solitaire.RULES,
    "cooperative": cooperative.RULES,
    "advanced-solitaire": advanced_solitaire.RULES,
}

ACUITY = Game(
    name="acuity",
    title="Acuity",
    settings_type=AcuitySettings,
    rules=lambda settings: VARIATIONS[settings.variation],
    solo_settings={name: {"variation": name, "board": "6x6"} for name in SOLITAIRES},
    unrated_reasons={"help-on": "A help for younger players is on."},
    contests=CONTESTS,
    statistics=Statistics("match"),
    script="games/acuity/register.js",
    room_stylesheets=("styles/acuity.css",),
    page_stylesheets=("styles/tiles.css",),
    rules_page=RulesPage("acuity", "Acuity", lesson="games/acuity/lesson.js"),
)
