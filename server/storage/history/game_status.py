"""What sets a finished game apart from one that simply counts, which pages must say."""

from typing import Literal

from sqlalchemy import case

from server.storage.history.scope import IS_PUBLIC
from server.storage.tables import games, players, results, rooms

Voider = Literal["club", "operator"]

OffLadder = Literal["voided", "on-paper", "club", "players", "daily", "inhuman-speed", "banned"]
"""Why a result has no rating on the server, in a game whose own rules would rate it."""

VOIDED_BY = case((games.c.voided_by_operator, "operator"), (games.c.voided_by_club, "club")).label(
    "voided_by"
)

GAME_OFF_LADDER = case(
    (games.c.voided_by_operator, "voided"),
    (games.c.on_paper, "on-paper"),
    (~IS_PUBLIC, rooms.c.audience),
)
"""The reasons that hold for all of a game's players."""

RESULT_OFF_LADDER = case(
    (GAME_OFF_LADDER.is_not(None), GAME_OFF_LADDER),
    (~results.c.counted, "inhuman-speed"),
    (players.c.banned, "banned"),
)
