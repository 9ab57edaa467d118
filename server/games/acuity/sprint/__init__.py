"""The sprint: everyone hunts the same tile at once, and each answers in private, with no call."""

from server.games.acuity import settings
from server.games.acuity.sprint import bot, dealing, events, ghosts, rules, state, view
from server.games.acuity.sprint.recording import RecordedLayout
from server.games.kit.contract import MAX_SEATS, Bot, Commands, Rules
from server.games.kit.ghosts import Ghosts
from server.games.kit.views import ViewType

RULES = Rules(
    deal=dealing.deal,
    start=state.start,
    decide=rules.decide,
    apply=state.apply,
    deadline=rules.deadline,
    shared_view=view.shared_view,
    own_view=view.own_view,
    view_type=ViewType("Sprint", view.Shared, view.Own),
    result=rules.result,
    unrated=settings.unrated,
    commands=Commands[rules.Command](rules.Command),
    races=frozenset({"show"}),
    raced_for=rules.tile_on_show,
    deal_type=tuple[RecordedLayout | settings.Layout, ...],
    event_type=events.Event,
    personal_events=(events.Found, events.Passed, events.Missed, events.CameBackIn),
    quiet_events=(events.Passed, events.Missed, events.CameBackIn),
    quiet_fields=view.quiet_fields,
    opening_event=events.Flipped,
    seats=lambda _: range(1, MAX_SEATS + 1),
    bot=Bot(bot.moment, bot.move),
    ghosts=Ghosts(settings=ghosts.settings, deal=ghosts.deal, runs=ghosts.runs),
    end_round=rules.end_round,
    more_time=rules.more_time,
    struggles=rules.struggles,
    breaks=frozenset({"countdown", "between"}),
    recap=view.recap,
)
