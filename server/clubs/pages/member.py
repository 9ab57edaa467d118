"""One member's page: their seasons, ladders, rivals, records and attendance."""

from fastapi import Response

from server.clubs.pages.context import ClubContext
from server.clubs.pages.shortlist import shortlist
from server.clubs.tables.reading import ClubHistory
from server.errors import Refusal
from server.games.catalog import GAMES
from server.games.kit.seats import PlayerId
from server.i18n.message import message
from server.storage.clubs.roster import Member

_RIVALS_SHOWN = 6


def member_page(context: ClubContext, member_id: str) -> Response:
    history, me = context.history, context.me
    member = admitted_member(history, member_id)
    return context.page(
        "clubs/member.html",
        member=member,
        current=history.seasons[-1],
        nights=history.all_nights,
        attendance=next(row for row in history.attendance() if row.member == member.id),
        career=history.totals.careers.get(member.id),
        rivals=shortlist(history.rivals(member.id), _RIVALS_SHOWN, lambda it: it.rival == me),
        **_own_rows(history, member.id),
    )


def _own_rows(history: ClubHistory, member: PlayerId) -> dict[str, object]:
    return {
        "seasons": [
            (season, row)
            for season in reversed(history.seasons)
            for row in history.table(season)
            if row.member == member
        ],
        "ladders": [
            (game, row)
            for game in GAMES.values()
            for row in history.ladder(game.name)
            if row.player.id == member
        ],
        "bests": [
            best
            for board in history.contests().values()
            if (best := next((it for it in board if member in it.team), None))
        ],
    }


def admitted_member(history: ClubHistory, member_id: str) -> Member:
    """By any id that they have had, so that a link outlives a merge."""
    member = history.roster.member(member_id)
    if member is None or not member.is_admitted:
        raise Refusal("not-found", message("club-no-such-member"))
    return member
