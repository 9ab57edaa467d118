"""What a game declares so that strangers can be matched in it, with no host to choose for them."""

from dataclasses import dataclass

from server.games.kit.contract import Json
from server.games.kit.timing import Ms


@dataclass(frozen=True, kw_only=True)
class Matching:
    settings: Json
    """They must make a short game that is rated in full, and whose rules have a bot."""
    deal_settings: tuple[str, ...]
    """Another game can supply a match's ghosts if it had the same of each of these."""
    patience: Ms
    """How long someone may be silent before they are warned that they keep the others waiting."""
