"""What all the rooms of a server share."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from server.limits import Limits
from server.rooms.runtime.auto_host import AutoHost
from server.rooms.runtime.clock import Clock
from server.rooms.runtime.dealer import Dealer
from server.storage.engine.database import Database


@dataclass(frozen=True, slots=True)
class RoomServices:
    database: Database
    dealer: Dealer
    clock: Clock
    rng: Random
    limits: Limits
    auto_hosts: Mapping[str, AutoHost]
    """By the kind of policy."""
