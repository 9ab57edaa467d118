"""Speed Painting: everyone races through the same magazine, a round for each grid."""

from dataclasses import replace

from server.games.acrylogic.magazine import Magazine
from server.games.acrylogic.speed_painting import (
    bot,
    dealing,
    events,
    ghosts,
    rules,
    settings,
    state,
    time_trial,
    view,
)
from server.games.acrylogic.speed_painting.recording import RecordedMagazine
from server.games.acrylogic.strokes import Painted, Penciled
from server.games.kit.contract import Bot, Commands, Rules
from server.games.kit.dealing import SlowDeal
from server.games.kit.ghosts import Ghosts
from server.games.kit.views import ViewType

RULES = Rules(
    deal=settings.deal,
    start=state.start,
    decide=rules.decide,
    apply=state.apply,
    deadline=rules.deadline,
    shared_view=view.shared_view,
    own_view=view.own_view,
    view_type=ViewType("SpeedPainting", view.Shared, view.Own),
    result=rules.result,
    unrated=settings.unrated,
    commands=Commands[rules.Command](rules.Command),
    races=frozenset({"announce"}),
    raced_for=rules.grid_on_show,
    deal_type=RecordedMagazine | settings.BegunMagazine | Magazine,
    event_type=events.Event,
    personal_events=(Painted, Penciled, events.Announced, events.Readied),
    quiet_events=(Painted, Penciled),
    quiet_fields=view.quiet_fields,
    slow_deal=SlowDeal(
        first=dealing.first,
        following=dealing.following,
        is_due=dealing.is_due,
        so_far=lambda state: state.magazine,
    ),
    bot=Bot(bot.moment, bot.move),
    ghosts=Ghosts(settings=ghosts.settings, deal=ghosts.deal, runs=ghosts.runs),
    end_round=rules.end_round,
    more_time=rules.more_time,
    struggles=rules.struggles,
    breaks=frozenset({"countdown", "review"}),
    recap=view.recap,
)

TIME_TRIAL = replace(
    RULES,
    decide=time_trial.decide,
    deadline=time_trial.deadline,
    result=time_trial.result,
    recap=time_trial.recap,
    seats=lambda _: range(1, 2),
    has_stopwatch=True,
    bot=None,
    more_time=lambda _: None,
)
