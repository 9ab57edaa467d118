"""How dares have turned out since a player's last visit to the home page, which tells it once."""

from collections.abc import Sequence
from typing import NamedTuple

from fastapi import Request
from sqlalchemy import Connection

from server.errors import Refusal
from server.games.kit.seats import PlayerId
from server.ghosts.dares.duel import Duel
from server.ghosts.dares.links import Dare, find_dare
from server.ghosts.dares.sides import duel_of, granted_game, side_in, size_of
from server.ghosts.dares.tries import DareTry, note_told
from server.storage.history.scope import Scope
from server.web.head_requests import will_be_read
from server.web.site import Site

MOST_SHOWN = 3


class NewsItem(NamedTuple):
    duel: Duel
    game: str
    is_sender: bool


class News(NamedTuple):
    items: Sequence[NewsItem] = ()
    more: int = 0


async def tell(site: Site, request: Request, player: PlayerId, untold: Sequence[DareTry]) -> News:
    """If the server is too busy, the news waits for the next visit and the page does not."""
    scope = Scope(player)
    try:
        shown = await site.database.read(_with_dares, scope, untold[:MOST_SHOWN])
        size = size_of(one for pair in shown for one in pair)
        items = await site.offloader.run(request, size, _items, scope, shown)
        if will_be_read(request):
            await site.database.write(note_told, player, untold)
    except Refusal:
        return News()
    return News(items, len(untold[MOST_SHOWN:]))


def _with_dares(
    db: Connection, scope: Scope, tries: Sequence[DareTry]
) -> list[tuple[Dare, DareTry]]:
    found = ((find_dare(db, scope, one.token), one) for one in tries)
    return [(dare, one) for dare, one in found if dare]


def _items(db: Connection, scope: Scope, shown: Sequence[tuple[Dare, DareTry]]) -> list[NewsItem]:
    items = []
    for dare, finished in shown:
        sender = side_in(db, granted_game(db, scope, dare.game_id), dare.seat)
        duel = duel_of(db, scope, sender, finished)
        items.append(NewsItem(duel, dare.game, dare.sender == scope.viewer))
    return items
