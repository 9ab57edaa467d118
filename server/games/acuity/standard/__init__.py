"""The standard game: one tile at a time, won by calling "I see it!" or by a Challenge."""

from server.games.acuity import settings
from server.games.acuity.standard import bot, events, referee, rules, state, view
from server.games.kit.contract import Bot, Commands, Rules
from server.games.kit.views import ViewType

RULES = Rules(
    deal=settings.deal,
    start=state.start,
    decide=rules.decide,
    apply=state.apply,
    deadline=referee.deadline,
    shared_view=view.shared_view,
    own_view=view.own_view,
    view_type=ViewType("Standard", view.Shared, view.Own),
    result=referee.result,
    unrated=settings.unrated,
    commands=Commands[rules.Command](rules.Command),
    races=frozenset({"call", "challenge"}),
    raced_for=referee.tile_on_show,
    deal_type=settings.Deal,
    personal_events=(events.Called, events.Pointed),
    quiet_events=(events.Pointed,),
    event_type=events.Event,
    opening_event=events.Flipped,
    bot=Bot(bot.moment, bot.move),
    end_round=referee.end_round,
    more_time=referee.more_time,
    struggles=referee.struggles,
    breaks=frozenset({"countdown", "between"}),
    recap=view.recap,
)
