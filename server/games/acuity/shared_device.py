"""Calls and Challenges from players who share one device, and so one clock and one board.

Such a device sends a press only once the one before it has been answered, so no socket can overtake
another. The later press is late by then, and the device's own clock says by how much. The first
press is timed as any phone's is (see rooms/runtime/fair_calls.py), and the others follow from it.
A device could lie, so none of them counts from longer before it arrived than a phone's could.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from pydantic import Field

from server.games.kit.contract import Input
from server.games.kit.timing import Ms

HANDOVER: Ms = 1500
"""For one player to take their hand off the board, and the next to see that it is their turn."""


@dataclass(frozen=True, slots=True)
class Press:
    device: str
    """A secret of those who share it. No view has it, or a rival could claim their time too."""
    at_ms: Ms
    """By the device's clock."""


class PressInput(Input):
    device: str = Field(pattern=r"^[\w-]{1,32}$")
    at_ms: int = Field(ge=0, lt=2**53)

    @property
    def stored(self) -> Press:
        return Press(self.device, self.at_ms)


def on_same_device(one: Press | None, other: Press | None) -> bool:
    return one is not None and other is not None and one.device == other.device


def held_back(press: Press | None, earlier: Iterable[tuple[Press | None, Ms]], now: Ms) -> Ms:
    """How long before now this press was made, given earlier ones and when they counted."""
    moments = [
        counted_at + max(press.at_ms - other.at_ms, 0)
        for other, counted_at in earlier
        if press and other and on_same_device(press, other)
    ]
    return max(now - max(moments, default=now), 0)
