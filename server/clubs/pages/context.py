"""One member's look at their club, from which each of its pages is made."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime
from typing import Concatenate, ParamSpec

from fastapi import Response
from sqlalchemy import Connection

from server.clubs.tables.reading import ClubHistory, read_history
from server.games.kit.seats import PlayerId
from server.storage.history.nights import night_in_room
from server.storage.live.club_rooms import tonight_room
from server.web.lookups import Membership
from server.web.offloading import SMALL
from server.web.pages.context import PageContext
from server.web.pages.rendering import Render

P = ParamSpec("P")


@dataclass(frozen=True, slots=True)
class ClubContext:
    db: Connection
    render: Render
    viewer: Membership
    history: ClubHistory
    now: datetime
    today: date

    @property
    def me(self) -> PlayerId:
        """The member that the viewer is, on whichever device."""
        return self.history.roster.member_ids[self.viewer.player.id]

    def tonight(self) -> str | None:
        """The id of the night in the club's open room."""
        code = tonight_room(self.db, self.viewer.club.id, self.now)
        return night_in_room(self.db, code).id if code else None

    def page(self, template: str, /, **values: object) -> Response:
        members = self.history.roster.members
        return self.render(template, viewer=self.viewer, me=self.me, members=members, **values)


async def show(
    context: PageContext,
    viewer: Membership,
    page: Callable[Concatenate[ClubContext, P], Response],
    *args: P.args,
    **kwargs: P.kwargs,
) -> Response:
    now, today = context.site.clock.date(), context.site.days.today()

    def job(db: Connection, render: Render) -> Response:
        club = ClubContext(db, render, viewer, read_history(db, viewer), now, today)
        return page(club, *args, **kwargs)

    return await context.offload(SMALL, job)
