"""Acuity's line in the catalog."""

from server.games.acuity import standard
from server.games.acuity.settings import AcuitySettings
from server.games.contract import Game

ACUITY = Game("acuity", "Acuity", AcuitySettings, lambda _: standard.RULES)
