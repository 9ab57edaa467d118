"""Relax Painting: any grid of a magazine, in any order and at any pace, alone or together."""

from server.games.acrylogic.relax_painting import events, rules, state, view
from server.games.kit.contract import MAX_SEATS, Commands, Rules
from server.games.kit.views import ViewType

RULES = Rules(
    deal=None,
    start=state.start,
    decide=rules.decide,
    apply=state.apply,
    deadline=rules.deadline,
    shared_view=view.shared_view,
    own_view=view.own_view,
    view_type=ViewType("RelaxPainting", view.Shared, view.Own),
    result=rules.result,
    unrated=lambda _settings, _players: "no-rivals",
    commands=Commands[rules.Command](rules.Command),
    races=frozenset(),
    deal_type=state.Sitting,
    event_type=events.Event,
    opening_event=None,
    seats=lambda _: range(1, MAX_SEATS + 1),
    open_seats=True,
    is_teamwork=True,
    slow_commands=frozenset({"hint"}),
)
