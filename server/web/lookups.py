"""Parts of a URL that several routes share."""

import re
from typing import Annotated

from fastapi import Depends, Query

from server.games.catalog import find_game
from server.games.contract import Game
from server.games.refusal import Refusal
from server.storage.players import Player, find_player
from server.web.site import ThisSite

PageNumber = Annotated[int, Query(ge=1, le=1_000_000)]


async def _game(game: str) -> Game:
    return find_game(game)


async def _player(site: ThisSite, player_id: str) -> Player:
    is_id = re.fullmatch("[0-9a-f]+", player_id)
    player = await site.database.read(find_player, player_id) if is_id else None
    if player is None or player.bot:
        raise Refusal("unknown-player", "There is no such player.")
    return player


NamedGame = Annotated[Game, Depends(_game)]
NamedPlayer = Annotated[Player, Depends(_player)]
