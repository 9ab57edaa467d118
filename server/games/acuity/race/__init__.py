"""The Race Game: everyone matches a hand of their own on the one board, all at once."""

from server.games.acuity import settings
from server.games.acuity.race import bot, rules, state, view
from server.games.kit.contract import Bot, Commands, Rules
from server.games.kit.views import ViewType

RULES = Rules(
    deal=settings.deal,
    start=state.start,
    decide=rules.decide,
    apply=state.apply,
    deadline=rules.deadline,
    shared_view=view.shared_view,
    own_view=view.own_view,
    view_type=ViewType("Race", view.Shared, view.Own),
    result=rules.result,
    unrated=settings.unrated,
    commands=Commands[rules.Command](rules.Command),
    races=frozenset({"show", "declare"}),
    deal_type=settings.Deal,
    event_type=state.Event,
    seats=rules.seats,
    bot=Bot(bot.moment, bot.move),
    end_round=rules.end_round,
    struggles=rules.struggles,
    recap=view.recap,
)
