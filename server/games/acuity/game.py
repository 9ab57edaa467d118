"""What Acuity declares to the rest of the server."""

from server.games.acuity import (
    advanced_solitaire,
    cooperative,
    points,
    race,
    solitaire,
    sprint,
    standard,
)
from server.games.acuity.coaching.coach import COACHES
from server.games.acuity.contests import CONTESTS
from server.games.acuity.daily import DAILY, SOLO_SPRINT
from server.games.acuity.drills import DRILLS
from server.games.acuity.feats import FEATS
from server.games.acuity.pacing import PACING
from server.games.acuity.settings import SOLITAIRES, AcuitySettings, Variation
from server.games.kit.contract import AnyRules
from server.games.kit.game import Game, RulesPage, Statistics
from server.games.kit.matching import Matching
from server.i18n.message import message

VARIATIONS: dict[Variation, AnyRules] = {
    "standard": standard.RULES,
    "points": points.RULES,
    "race": race.RULES,
    "solitaire": solitaire.RULES,
    "cooperative": cooperative.RULES,
    "advanced-solitaire": advanced_solitaire.RULES,
    "sprint": sprint.RULES,
}

ACUITY = Game(
    name="acuity",
    title=message("title-acuity"),
    settings_type=AcuitySettings,
    rules=lambda settings: VARIATIONS[settings.variation],
    solo_settings={
        **{name: {"variation": name, "board": "6x6"} for name in SOLITAIRES},
        "sprint": SOLO_SPRINT,
    },
    pacing=PACING,
    daily=DAILY,
    matching=Matching(
        settings={"variation": "sprint", "pause_s": 3},
        deal_settings=("variation", "board", "pile", "tile_s", "helps"),
        patience=31_000,  # Anyone may look at one whole tile in vain.
    ),
    personal_settings=frozenset({"youngest", "helps", "younger"}),
    unrated_reasons={"help-on": message("unrated-help-on")},
    contests=CONTESTS,
    statistics=Statistics(message("statistics-each-match")),
    feats=FEATS,
    coach=lambda settings: COACHES.get(settings.variation),
    drills=DRILLS,
    script="games/acuity/register.js",
    room_stylesheets=(
        "styles/acuity-board.css",
        "styles/acuity-hunt.css",
        "styles/acuity-loupe.css",
        "styles/acuity-hand.css",
        "styles/sharing-offer.css",
    ),
    screen_script="games/acuity/screen/register.js",
    screen_stylesheets=tuple(
        f"styles/screen/acuity-{part}.css"
        for part in ("board", "spotlight", "scores", "scenes", "sprint")
    ),
    page_stylesheets=("styles/tiles.css",),
    rules_page=RulesPage("acuity", message("title-acuity"), lesson="games/acuity/lesson.js"),
)
