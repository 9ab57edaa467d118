"""How long ago a player really acted, when their command arrives on this socket.

Pings give the usual delay, but a phone's comes in spikes. So a client may say how long it had been
showing the tile or grid when its player acted, as `reaction_ms`. The server knows how long ago it
sent that, and the difference is the delay of this very command, there and back.

A pong may carry the same field. It then says that nothing was done up to that moment, which lets
the room rule on a rival's call without waiting out the longest delay that it would credit.
"""

from collections.abc import Hashable
from dataclasses import dataclass, field

from server.games.kit.contract import Json
from server.games.kit.timing import Ms
from server.rooms.sync.round_trip import MAX_CREDIT, Pings

TIME_TO_DRAW: Ms = 100
"""What a slow phone may need to show what it has been sent, which no ping measures."""


@dataclass(slots=True)
class Latency:
    pings: Pings = field(default_factory=Pings)
    usual: Ms = 0
    """The credit for a command with no reaction time."""
    times_reactions: bool | None = None
    """None until the client has shown whether it does."""
    reports: bool = False
    """Whether its pongs carry reaction times too."""
    on_show: Hashable = None
    """Whatever its player can race for just now."""
    sent_at: Ms = 0
    """When this socket was first sent that, by the steady clock."""
    heard_until: Ms = -1
    """Whatever its player did up to this moment of the room's time has arrived."""

    def show(self, subject: Hashable, steady: Ms) -> None:
        if subject != self.on_show:
            self.on_show, self.sent_at = subject, steady

    def claimed_in(self, fields: Json, steady: Ms) -> Ms | None:
        """The delay that a frame's reaction time implies, if it has one. It may be any length."""
        reaction = fields.get("reaction_ms")
        if self.on_show is None or not isinstance(reaction, int | float) or reaction < 0:
            return None
        return round(max(steady - self.sent_at - reaction, 0))

    def explains(self, delay: Ms) -> bool:
        return delay <= (self.pings.slowest or 0) + TIME_TO_DRAW

    def longest(self, *, rivals_time_reactions: bool) -> Ms:
        """The most credit that its next command could get."""
        may_claim = self.times_reactions
        if may_claim is None:  # Its first claim must not come too late to count.
            may_claim = rivals_time_reactions and self.pings.slowest is not None
        return MAX_CREDIT if may_claim and self.on_show is not None else self.usual
