"""The lists of which other pages show only the top."""

from fastapi import Response

from server.clubs.pages.context import ClubContext
from server.clubs.pages.member import admitted_member
from server.clubs.pages.shortlist import whole


def table_page(context: ClubContext, season_id: str | None) -> Response:
    history = context.history
    season = history.season(season_id)
    return context.page(
        "clubs/whole/table.html",
        season=season,
        is_over=season != history.seasons[-1],
        nights=history.nights(season),
        table=whole(history.movement(season)),
    )


def attendance_page(context: ClubContext, season_id: str | None) -> Response:
    history = context.history
    season = history.season(season_id)
    return context.page(
        "clubs/whole/attendance.html",
        season=season,
        nights=history.nights(season),
        attendance=whole([row for row in history.attendance(season) if row.nights]),
    )


def ladder_page(context: ClubContext, game: str) -> Response:
    ladder = whole(context.history.ladder(game))
    return context.page("clubs/whole/ladder.html", game=game, ladder=ladder)


def rivals_page(context: ClubContext, member_id: str) -> Response:
    member = admitted_member(context.history, member_id)
    rivals = whole(context.history.rivals(member.id))
    return context.page("clubs/whole/rivals.html", member=member, rivals=rivals)


def champions_page(context: ClubContext) -> Response:
    return context.page("clubs/whole/champions.html", titles=list(context.history.titles()))
