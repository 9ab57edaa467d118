"""What the repair pages share: each opens by telling what has just been done."""

from typing import Annotated

from fastapi import Query

from server.web.lookups import Membership

Done = Annotated[int, Query(ge=0, lt=2**31)]
"""The number of the entry in the log that a page opens by telling, with its Undo. 0 for none."""


def after_repair(viewer: Membership, page: str, done: int | None) -> str:
    return f"/clubs/{viewer.club.id}/{page}?done={done or 0}"
