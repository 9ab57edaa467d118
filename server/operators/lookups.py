"""What the operator's routes are handed."""

from typing import Annotated

from fastapi import Depends, Query, Request

from server.errors import Refusal
from server.i18n.message import message
from server.operators.backups import Backups
from server.storage.people.players import Player, is_operator
from server.web.pages.context import PageContext


async def require_operator(context: PageContext) -> Player:
    """To anyone else, these pages look like any address at which there is nothing."""
    player = context.player
    if player is None or not await context.site.database.read(is_operator, player.id):
        raise Refusal("not-found", message("refused-not-found"))
    return player


async def _backups(request: Request) -> Backups:
    backups: Backups = request.app.state.backups
    return backups


Operator = Annotated[Player, Depends(require_operator)]
Typed = Annotated[str, Query(max_length=500, pattern=r"^[^\x00]*$")]
"""What is searched for. PostgreSQL takes no NUL."""
TheseBackups = Annotated[Backups, Depends(_backups)]
