"""Opening a room that has no host, and runs itself by its policy."""

from dataclasses import asdict, dataclass, field
from datetime import date, datetime

from sqlalchemy import Connection

from server.games.kit.contract import Json
from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms
from server.storage.live.rooms import LONG_CODE_LENGTH, UPDATE_ROOM, Audience, add_room


@dataclass(frozen=True, slots=True)
class Policy:
    """It is stored by these names, and never changes."""

    kind: str
    """It names the `AutoHost` that sets the room's games up, and tells pages what it is for."""
    details: Json = field(default_factory=dict)
    """For that `AutoHost` and those pages. Every viewer is sent them."""
    only_for: PlayerId | None = None
    """To anyone else, even a watcher, the room looks like no room at all."""
    gather_ms: Ms = 0
    """How long it waits for more people, from the first arrival or the first wish for a rematch."""
    company_ms: Ms | None = None
    """The most that its first game waits once two people are there."""
    patience_ms: Ms | None = None
    """How long a silent player may keep others waiting, before a warning. None is for ever."""
    has_rematch: bool = False
    has_fresh_deal: bool = False
    """Whether it should have a deal made while it waits, as a lobby does."""
    follows_date: bool = False
    """Whether a game's clock also counts the time for which the server was down."""


def add_hostless_room(
    db: Connection,
    game: str,
    settings: Json,
    opener: PlayerId,
    now: datetime,
    *,
    policy: Policy,
    audience: Audience,
    daily_day: date | None = None,
) -> str:
    """It has no chat, since nobody could moderate it."""
    code = add_room(db, game, settings, opener, now, code_length=LONG_CODE_LENGTH)
    own = {"policy": asdict(policy), "audience": audience, "daily_day": daily_day}
    db.execute(UPDATE_ROOM, {"room": code, "options": {"chat": False}, **own})
    return code
