"""The limits of one server. docs/settings.md states them, and tests pass in tighter ones."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import timedelta


@dataclass(frozen=True, slots=True)
class Rate:
    name: str
    """It ends the key of the message that says that there have been too many."""
    default: str


# Fifty phones behind one address come near none of these.
GUESTS_AN_ADDRESS = Rate("guests-an-address", "1000 per 10 minutes")
ROOMS_A_PLAYER = Rate("rooms-a-player", "100 per 10 minutes")
ROOMS_AN_ADDRESS = Rate("rooms-an-address", "1000 per 10 minutes")
WRONG_CODES_AN_ADDRESS = Rate("wrong-codes-an-address", "200 per 10 minutes")
SIGN_INS_A_NAME = Rate("sign-ins-a-name", "10 per 5 minutes")
SIGN_INS_AN_ADDRESS = Rate("sign-ins-an-address", "200 per 10 minutes")
ACCOUNT_CHANGES_A_PLAYER = Rate("account-changes-a-player", "30 per 10 minutes")
MAGAZINES_A_PLAYER = Rate("magazines-a-player", "200 per 10 minutes")
MAGAZINES_AN_ADDRESS = Rate("magazines-an-address", "500 per 10 minutes")
AVATAR_CHANGES_A_PLAYER = Rate("avatar-changes-a-player", "150 per minute")
CLAIMS_A_PLAYER = Rate("claims-a-player", "20 per 10 minutes")
PICTURES_AN_ADDRESS = Rate("pictures-an-address", "1000 per 10 minutes")
BACKUPS_A_PLAYER = Rate("backups-a-player", "10 per 10 minutes")
GRID_CHECKS_AN_ADDRESS = Rate("grid-checks-an-address", "3000 per 10 minutes")
DRILLS_A_PLAYER = Rate("drills-a-player", "100 per 10 minutes")
DRILLS_AN_ADDRESS = Rate("drills-an-address", "1000 per 10 minutes")
CLUBS_A_PLAYER = Rate("clubs-a-player", "50 per 10 minutes")
CLUBS_AN_ADDRESS = Rate("clubs-an-address", "500 per 10 minutes")
CLUB_CHANGES_A_PLAYER = Rate("club-changes-a-player", "1000 per 10 minutes")
WRONG_CLUB_LINKS_AN_ADDRESS = Rate("wrong-club-links-an-address", "200 per 10 minutes")


@dataclass(frozen=True, kw_only=True)
class Limits:
    live_rooms: int = 5000
    sockets: int = 20_000
    sockets_a_player: int = 30
    sockets_an_address: int = 10_000
    frames_at_once: int = 1000
    magazines_a_player: int = 1000
    daily_days_back: int = 60
    """How long ago a day may be, and still be given the daily that nobody asked for then."""
    friends_a_dare: int = 500
    pages_waiting: int = 500
    large_pages_waiting: int = 100
    passwords_waiting: int = 200
    rates: Mapping[Rate, str] = field(default_factory=dict)
    """Those that differ from their default."""

    everyday_size: float = 1
    """Scales the sizes up to which pages are made, and ratings rebuilt, in the server's process."""

    lock_wait: timedelta = timedelta(seconds=5)
    """How long a write waits for another program's lock on the database."""
    frozen_after: timedelta = timedelta(seconds=3)
    """How long a writer may be silent in a transaction before PostgreSQL is told to drop it."""
    lease_lasts: timedelta = timedelta(seconds=7)
    find_owner_within: timedelta = timedelta(seconds=12)
    """Longer than a lease, so that whoever asks for a room waits out an owner that has died."""


DEFAULT_LIMITS = Limits()
