"""The standard game: one tile at a time, won by calling "I see it!" or by a Challenge."""

from server.games.acuity import settings
from server.games.acuity.standard import bot, events, rules, state, view
from server.games.contract import Bot, Commands, Rules

RULES = Rules(
    deal=settings.deal,
    start=state.start,
    decide=rules.decide,
    apply=state.apply,
    deadline=rules.deadline,
    table_view=view.table_view,
    own_view=view.own_view,
    result=rules.result,
    unrated=settings.unrated,
    commands=Commands[rules.Command](rules.Command),
    races=frozenset({"call", "challenge"}),
    deal_type=settings.Deal,
    event_type=events.Event,
    bot=Bot(bot.moment, bot.move),
)
