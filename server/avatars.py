"""A player's color and emblem, by which they are known from the lobby to the history pages.

Both are stored by name, so none may be renamed or dropped. Each color is a class in paints.css, and
each emblem is a symbol in templates/parts/emblems.html. static/room/lobby/avatar-picker.js lists
them too, and locales/*/avatars/ names them.
"""

from typing import Literal, NamedTuple, get_args

from server.errors import Refusal
from server.i18n.message import message

Color = Literal[
    "red", "blue", "yellow", "green", "purple", "orange", "teal", "pink", "brown", "lime"
]
Emblem = Literal[
    "cat", "rocket", "heart", "fish", "moon", "flower", "bolt",
    "rabbit", "boat", "sun", "mushroom", "note", "leaf",
]  # fmt: skip

COLORS: tuple[Color, ...] = get_args(Color)
EMBLEMS: tuple[Emblem, ...] = get_args(Emblem)


class Avatar(NamedTuple):
    color: str
    emblem: str


BOT_AVATAR = Avatar("gray", "robot")
BLANK_AVATAR = Avatar("gray", "nobody")
"""For a deleted player, whom their own might give away."""


def nth_avatar(number: int) -> Avatar:
    """Friends arrive one after another, and so start out with different colors and emblems.

    The two lists' lengths have no factor in common, so a pair comes again only after all others.
    """
    return Avatar(COLORS[number % len(COLORS)], EMBLEMS[number % len(EMBLEMS)])


def chosen_avatar(color: str, emblem: str) -> Avatar:
    """Nobody can choose to look like a bot or a deleted player."""
    if color not in COLORS or emblem not in EMBLEMS:
        raise Refusal("bad-avatar", message("account-bad-avatar"))
    return Avatar(color, emblem)
