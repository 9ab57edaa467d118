"""The daily's page, for today or a past day, and its whole tables."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response
from sqlalchemy import Connection

from server.clubs.pages.shortlist import Shortlist, shortlist
from server.daily.calendar import page_with, read_calendar
from server.daily.lookups import DailyGame, Day, earliest_to_make, is_playable, no_such_daily
from server.daily.progress import DailyProgress, progress_on, progress_with
from server.daily.sharing import share_text
from server.errors import Refusal
from server.games.kit.seats import PlayerId
from server.i18n.catalog import language
from server.storage.clubs.clubs import clubs_of
from server.storage.clubs.roster import Roster, read_roster
from server.storage.daily.attempts import find_attempt, read_streak
from server.storage.daily.day_tables import DailyRow, Merit, club_table, server_table
from server.storage.engine.paging import PAGE_SIZE, Page
from server.storage.people.players import Player
from server.web.lookups import Membership, PageNumber, find_membership
from server.web.offloading import SMALL
from server.web.pages.context import PageContext, Text
from server.web.pages.rendering import Render
from server.web.security.identity import Visitor
from server.web.site import ThisSite

router = APIRouter(prefix="/daily")

MOST_CLUBS = 20
_TABLE_ROWS = 7


async def _chosen_club(
    site: ThisSite, player: Visitor, club: str | None = None
) -> Membership | None:
    return None if club is None else await find_membership(site, player, club)


ChosenClub = Annotated[Membership | None, Depends(_chosen_club)]


@dataclass(frozen=True, slots=True)
class Card:
    """All that the page says about one game."""

    progress: DailyProgress
    is_playable: bool
    share: str | None
    table: Shortlist[DailyRow]


@router.get("")
async def daily_page(
    context: PageContext,
    day: Day,
    member: ChosenClub,
    weeks: Annotated[int | None, Query(ge=1, le=1_000_000)] = None,
) -> Response:
    """`weeks` is the calendar's page, which is otherwise the one that has the day."""
    return await _daily_page(context, day, member, weeks)


@router.post("/name")
async def take_name(context: PageContext, name: Text = "") -> Response:
    try:
        await context.named(name)
    except Refusal as refusal:
        return await _daily_page(context, context.site.days.today(), None, None, refusal)
    return context.redirect("/daily")


@router.get("/{game}")
async def table_page(
    context: PageContext, game: DailyGame, day: Day, member: ChosenClub, page: PageNumber = 1
) -> Response:
    today = context.site.days.today()

    def job(db: Connection, render: Render) -> Response:
        viewer, roster = render.visitor, _roster(db, member)
        attempt = find_attempt(db, viewer.id, day, game.name) if viewer else None
        if roster:
            whole, end = club_table(db, roster, day, game.name), page * PAGE_SIZE
            table = Page(whole[end - PAGE_SIZE : end], page, has_more=len(whole) > end)
        else:
            table = server_table(db, day, game.name, page)
        return render(
            "daily/table.html",
            progress=progress_with(db, day, game, attempt),
            page=table,
            today=today,
            club=member.club if member else None,
            me=_me(viewer, roster),
        )

    return await context.offload(SMALL, job)


async def _daily_page(
    context: PageContext,
    day: date,
    member: Membership | None,
    weeks: int | None,
    refusal: Refusal | None = None,
) -> Response:
    site, viewer = context.site, context.player
    today, earliest = site.days.today(), earliest_to_make(site)
    link, player = site.address.to_share(context.request, "/daily"), viewer.id if viewer else None

    def job(db: Connection, render: Render) -> Response:
        roster, streak = _roster(db, member), read_streak(db, player, today)
        cards = [
            Card(
                one,
                is_playable(db, day, one.game, earliest),
                share_text(language(render.language), one, streak, link),
                _short_table(db, one, viewer, roster),
            )
            for one in progress_on(db, player, day)
        ]
        if not any(card.is_playable for card in cards):
            raise no_such_daily()
        return render(
            "daily/day.html",
            refusal,
            day=day,
            today=today,
            cards=cards,
            streak=streak,
            needs_name=context.needs_name,
            clubs=clubs_of(db, player, MOST_CLUBS) if player else [],
            club=member.club if member else None,
            me=_me(viewer, roster),
            page=read_calendar(db, player, today, earliest, weeks or page_with(day, today)),
            until_tomorrow=site.days.until_tomorrow(),
        )

    return await context.offload(SMALL, job)


def _short_table(
    db: Connection, progress: DailyProgress, viewer: Player | None, roster: Roster | None
) -> Shortlist[DailyRow]:
    """The leaders, and the viewer."""
    day, game, me = progress.day, progress.game.name, _me(viewer, roster)
    if roster:
        whole = club_table(db, roster, day, game)
        return shortlist(whole, _TABLE_ROWS, lambda row: row.player.id == me)
    leaders, attempt = server_table(db, day, game, 1, _TABLE_ROWS).items, progress.attempt
    own = []
    if viewer and attempt and progress.rank and all(row.player.id != me for row in leaders):
        assert attempt.took_ms is not None
        assert attempt.game_id
        merit = Merit(attempt.too_fast, attempt.took_ms)
        own.append(DailyRow(progress.rank, viewer, merit, attempt.game_id))
    return Shortlist(leaders, own, progress.finishers)


def _roster(db: Connection, member: Membership | None) -> Roster | None:
    return read_roster(db, member.club.id) if member else None


def _me(viewer: Player | None, roster: Roster | None) -> PlayerId | None:
    """The id that the viewer has on the table."""
    if viewer is None:
        return None
    return roster.member_ids.get(viewer.id) if roster else viewer.id
