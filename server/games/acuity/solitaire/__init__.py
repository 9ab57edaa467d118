"""Solitaire: matching the whole pile against the clock, with tiles set aside for later."""

from functools import partial

from server.games.acuity import settings
from server.games.acuity.open_board import Missed
from server.games.acuity.solitaire import rules, state, view
from server.games.kit.contract import Commands, Rules
from server.games.kit.views import NothingPrivate, ViewType

WRONG_MATCH_ADDS = 10_000

RULES = Rules(
    deal=settings.deal,
    start=state.start,
    decide=partial(rules.decide, miss=partial(Missed, adds_ms=WRONG_MATCH_ADDS)),
    apply=state.apply,
    deadline=rules.deadline,
    shared_view=view.shared_view,
    own_view=lambda _state, _viewer: NothingPrivate(),
    view_type=ViewType("Solitaire", view.Shared, NothingPrivate),
    result=rules.result,
    unrated=settings.unrated,
    commands=Commands[rules.Command](rules.Command),
    races=frozenset(),
    deal_type=settings.Deal,
    event_type=state.Event,
    seats=lambda _: range(1, 2),
    has_stopwatch=True,
    more_time=rules.more_time,
    struggles=rules.struggles,
    recap=view.recap,
)
