"""A club's front page: one season, and with the current one all that outlasts seasons."""

from itertools import islice
from typing import NamedTuple

from fastapi import Response

from server.clubs.pages.context import ClubContext
from server.clubs.pages.nights import recap_of
from server.clubs.pages.race import race_chart
from server.clubs.pages.shortlist import Shortlist, shortlist
from server.clubs.pages.story import lead_story
from server.clubs.tables.reading import ClubHistory
from server.clubs.tables.rivals import HeadToHead
from server.games.catalog import GAMES, daily_games
from server.games.kit.seats import PlayerId
from server.storage.clubs.visitors import waiting_visitors
from server.storage.daily.day_tables import DailyRow, club_table
from server.storage.history.leaderboards import Ranked

_TABLE_ROWS = 7
_OTHER_ROWS = 5
_DAILY_ROWS = 3
_TITLES_SHOWN = 3
_MOST_HOLDERS = 3
"""A record that more members share is no news."""
_WIDEST_GRID = 6
"""So many columns of scores fit a phone, beside the names."""


class Rivalries(NamedTuple):
    """A small club has the grid, and a large one the viewer's own."""

    grid: dict[PlayerId, list[HeadToHead]]
    own: Shortlist[HeadToHead] | None


def front_page(context: ClubContext, season_id: str | None) -> Response:
    history, me = context.history, context.me
    season = history.season(season_id)
    is_over, table = season != history.seasons[-1], history.movement(season)
    nights = history.nights(season)
    titles = list(islice(history.titles(), _TITLES_SHOWN + 1))
    racers = shortlist(table, _OTHER_ROWS, lambda row: row.member == me).rows
    came = [row for row in history.attendance(season) if row.nights]
    return context.page(
        "clubs/club.html",
        season=season,
        is_over=is_over,
        nights=nights,
        story=lead_story(table, is_over=is_over),
        table=shortlist(table, _TABLE_ROWS, lambda row: row.member == me),
        race=race_chart(history.race(season, [row.member for row in racers])),
        attendance=shortlist(came, _OTHER_ROWS, lambda row: row.member == me),
        is_full_house=len(came) > 1 and came[-1].nights == len(nights),
        titles=titles[:_TITLES_SHOWN],
        has_earlier_titles=len(titles) > _TITLES_SHOWN,
        **({} if is_over else _of_this_week(context) | _of_all_time(history, me)),
    )


def _of_this_week(context: ClubContext) -> dict[str, object]:
    history, viewer = context.history, context.viewer
    return {
        "tonight": context.tonight(),
        "waiting": len(waiting_visitors(context.db, history.roster)) if viewer.is_organizer else 0,
        "is_first_week": len(history.all_nights) == 1,
        "recap": recap_of(context, history.all_nights[-1]) if history.all_nights else None,
        "daily_tables": _daily_tables(context),
    }


def _daily_tables(context: ClubContext) -> dict[str, Shortlist[DailyRow]]:
    return {
        game: shortlist(table, _DAILY_ROWS, lambda row: row.player.id == context.me)
        for game in daily_games()
        if (table := club_table(context.db, context.history.roster, context.today, game))
    }


def _of_all_time(history: ClubHistory, me: PlayerId) -> dict[str, object]:
    ladders: dict[str, Shortlist[Ranked]] = {
        game: shortlist(ladder, _OTHER_ROWS, lambda row: row.player.id == me)
        for game in GAMES
        if (ladder := history.ladder(game))
    }
    # After one night, these would only repeat its awards.
    records = history.house_records() if len(history.all_nights) > 1 else []
    return {
        "ladders": ladders,
        "rivalries": _rivalries(history, me),
        "house_records": [it for it in records if len(it.holders) <= _MOST_HOLDERS],
        "contest_records": [board[0] for board in history.contests().values()],
    }


def _rivalries(history: ClubHistory, me: PlayerId) -> Rivalries:
    admitted = history.roster.admitted
    played = [one for one in admitted if one in history.totals.careers]
    if len(played) > _WIDEST_GRID:
        return Rivalries({}, shortlist(history.rivals(me), _OTHER_ROWS))
    wins = {one: sum(it.wins for it in its) for one in played if (its := history.rivals(one))}
    met = sorted(wins, key=lambda one: (-wins[one], admitted[one].name))
    return Rivalries({one: [history.head_to_head(one, it) for it in met] for one in met}, None)
