"""What the answers to a club's forms have in common."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from server.storage.people.players import Player
from server.web.pages.context import PageContext

P = ParamSpec("P")
T = TypeVar("T")


async def named_visitor(context: PageContext, typed_name: str) -> Player:
    """Only someone who has no name was asked for one."""
    return await (context.named(typed_name) if context.needs_name else context.someone())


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
