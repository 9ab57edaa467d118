"""The Cooperative Game: Solitaire for a group, with five minutes to clear it."""

from dataclasses import replace
from functools import partial

from server.games.acuity import solitaire
from server.games.acuity.open_board import SIT_OUT, Missed
from server.games.acuity.solitaire import rules, state
from server.games.kit.contract import MAX_SEATS
from server.games.kit.timing import Ms

TIME_ALLOWED: Ms = 300_000

RULES = replace(
    solitaire.RULES,
    start=partial(state.start, time_allowed=TIME_ALLOWED),
    decide=partial(rules.decide, miss=partial(Missed, sits_out_ms=SIT_OUT)),
    seats=lambda _: range(2, MAX_SEATS + 1),
    is_teamwork=True,
)
