"""The lists of which other pages show only the top."""

from fastapi import Response

from server.clubs.pages.member import admitted_member
from server.clubs.pages.shortlist import whole
from server.clubs.pages.visit import Visit


def table_page(visit: Visit, season_id: str | None) -> Response:
    history = visit.history
    season = history.season(season_id)
    return visit.page(
        "clubs/whole/table.html",
        season=season,
        is_over=season != history.seasons[-1],
        nights=history.nights(season),
        table=whole(history.movement(season)),
    )


def attendance_page(visit: Visit, season_id: str | None) -> Response:
    history = visit.history
    season = history.season(season_id)
    return visit.page(
        "clubs/whole/attendance.html",
        season=season,
        nights=history.nights(season),
        attendance=whole([row for row in history.attendance(season) if row.nights]),
    )


def ladder_page(visit: Visit, game: str) -> Response:
    ladder = whole(visit.history.ladder(game))
    return visit.page("clubs/whole/ladder.html", game=game, ladder=ladder)


def rivals_page(visit: Visit, member_id: str) -> Response:
    member = admitted_member(visit.history, member_id)
    rivals = whole(visit.history.rivals(member.id))
    return visit.page("clubs/whole/rivals.html", member=member, rivals=rivals)


def champions_page(visit: Visit) -> Response:
    return visit.page("clubs/whole/champions.html", titles=list(visit.history.titles()))
