"""What the repair pages share: who may open them, and how each tells what has just been done."""

from typing import Annotated

from fastapi import Depends, Query

from server.clubs.changing import not_organizer
from server.web.lookups import Membership, OwnClub

Done = Annotated[int, Query(ge=0, lt=2**31)]
"""The number of the entry in the log that a page opens by telling, with its Undo. 0 for none."""


async def _organizer(viewer: OwnClub) -> Membership:
    if not viewer.is_organizer:
        raise not_organizer()
    return viewer


Organizer = Annotated[Membership, Depends(_organizer)]


def after_repair(viewer: Membership, page: str, done: int | None) -> str:
    return f"/clubs/{viewer.club.id}/{page}?done={done or 0}"
