"""A drill: a few quick questions that all turn on one skill of a game."""

from dataclasses import dataclass

from server.i18n.message import Text


@dataclass(frozen=True, slots=True, kw_only=True)
class Drill:
    name: str
    """It is stored and is in addresses, so it is for good. No two games may share one."""
    skill: str
    """What it exercises, as its game's own code calls that."""
    title: Text
