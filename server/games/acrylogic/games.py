"""What Acrylogic's two games declare to the rest of the server."""

from server.games.acrylogic import paints, picture, relax_painting, speed_painting
from server.games.acrylogic.coaching.coach import COACH
from server.games.acrylogic.daily import DAILY
from server.games.acrylogic.drills import DRILLS
from server.games.acrylogic.feats import RELAX_PAINTING_FEATS, SPEED_PAINTING_FEATS
from server.games.acrylogic.magazine import LEVELS
from server.games.acrylogic.relax_painting.state import RelaxSettings
from server.games.acrylogic.speed_painting.pacing import PACING
from server.games.acrylogic.speed_painting.settings import SpeedPaintingSettings
from server.games.kit.game import Game, RulesPage, Statistics
from server.games.kit.matching import Matching
from server.i18n.message import message

_SCRIPT = "games/acrylogic/register.js"
_ROOM_STYLESHEETS = ("styles/painting.css", "styles/verification.css", "styles/reasoning.css")
_SCREEN_SCRIPT = "games/acrylogic/screen/register.js"
_SCREEN_STYLESHEETS = (
    "styles/screen/painting.css",
    *(f"styles/screen/painting-{part}.css" for part in ("race", "review", "relax")),
)
_PAGE_STYLESHEETS = ("styles/grid.css",)
_RULES_PAGE = RulesPage("acrylogic", message("title-acrylogic"), lesson="games/acrylogic/lesson.js")

SPEED_PAINTING = Game(
    name="speed-painting",
    title=message("title-speed-painting"),
    settings_type=SpeedPaintingSettings,
    rules=lambda settings: (
        speed_painting.TIME_TRIAL if settings.time_trial else speed_painting.RULES
    ),
    pacing=PACING,
    daily=DAILY,
    matching=Matching(
        settings={"grids": "3x3:3", "closing_s": 60, "review_s": 20},
        deal_settings=("grids", "level", "time_trial", "helps"),
        patience=45_000,
    ),
    personal_settings=frozenset({"helps", "younger"}),
    unrated_reasons={
        "help-on": message("unrated-help-on"),
        "known-magazine": message("unrated-known-magazine"),
        "per-grid-penalty": message("unrated-per-grid-penalty"),
    },
    statistics=Statistics(message("statistics-each-square"), times_wrong_answers=True),
    feats=SPEED_PAINTING_FEATS,
    coach=lambda _: COACH,
    drills=DRILLS,
    keeps_its_deal=True,
    minor_events=frozenset({"readied", "grid-dealt", "help-given"}),
    script=_SCRIPT,
    room_stylesheets=_ROOM_STYLESHEETS,
    screen_script=_SCREEN_SCRIPT,
    screen_stylesheets=_SCREEN_STYLESHEETS,
    page_stylesheets=_PAGE_STYLESHEETS,
    rules_page=_RULES_PAGE,
    template_values={
        "paints": paints,
        "LEVELS": LEVELS,
        "square_looks": picture.square_looks,
        "grid_cells": picture.grid_cells,
    },
)

RELAX_PAINTING = Game(
    name="relax-painting",
    title=message("title-relax-painting"),
    settings_type=RelaxSettings,
    rules=lambda _: relax_painting.RULES,
    has_ladder=False,
    feats=RELAX_PAINTING_FEATS,
    minor_events=frozenset({"looked"}),
    script=_SCRIPT,
    room_stylesheets=_ROOM_STYLESHEETS,
    screen_script=_SCREEN_SCRIPT,
    screen_stylesheets=_SCREEN_STYLESHEETS,
    page_stylesheets=_PAGE_STYLESHEETS,
    rules_page=_RULES_PAGE,
)
