"""Acuity's line in the catalog."""

from server.games.acuity import advanced_solitaire, cooperative, points, race, solitaire, standard
from server.games.acuity.settings import AcuitySettings, Variation
from server.games.kit.contract import AnyRules, Game

VARIATIONS: dict[Variation, AnyRules] = {
    "standard": standard.RULES,
    "points": points.RULES,
    "race": race.RULES,
    "solitaire": solitaire.RULES,
    "cooperative": cooperative.RULES,
    "advanced-solitaire": advanced_solitaire.RULES,
}

ACUITY = Game("acuity", "Acuity", AcuitySettings, lambda settings: VARIATIONS[settings.variation])
