"""Storing a change that a club's live rooms may be showing."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from server.web.site import Site

P = ParamSpec("P")
T = TypeVar("T")


async def commit(
    site: Site,
    change: Callable[Concatenate[Connection, P], T],
    *args: P.args,
    **kwargs: P.kwargs,
) -> T:
    """This server's rooms hear of the change at once, and not at their next look."""
    outcome = await site.database.write(change, *args, **kwargs)
    await site.rooms.notice_revised_rooms()
    return outcome
