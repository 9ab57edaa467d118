"""What a game declares in order to have a daily: one puzzle a day, played alone for a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from server.games.kit.contract import Json
from server.i18n.message import Text


@dataclass(frozen=True, kw_only=True)
class Daily:
    """Its rules give a `Result` with a `time`. The functions below take their settings or state."""

    week: Sequence[Json]
    """The settings for each day, from Monday."""
    describe: Callable[[Any], Text]
    """A day's puzzle in a few words, which give nothing away."""
    terms: Text
    """What a player should know about the clock before starting it."""
    marks: Callable[[Any], str]
    """How a finished attempt went, as a line of emoji that spoils nothing."""
    ran_out: Callable[[Any], bool] = lambda _: False
    """Whether a finished attempt was ended by its time limit."""
    follows_date: bool = False
    """The whole puzzle stays on the player's screen, so the server's downtime is thinking time."""
