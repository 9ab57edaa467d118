"""What the answers to a club's forms have in common."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from server.web.pages.context import PageContext

P = ParamSpec("P")
T = TypeVar("T")


async def commit(
    context: PageContext,
    change: Callable[Concatenate[Connection, P], T],
    *args: P.args,
    **kwargs: P.kwargs,
) -> T:
    """This server's rooms hear of the change at once, and not at their next look."""
    outcome = await context.site.database.write(change, *args, **kwargs)
    await context.site.rooms.notice_revised_rooms()
    return outcome
