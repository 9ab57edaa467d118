"""What one server can say to another. The relay acts on these, and the peer bus carries them.

The server that a socket ends at gives it a number, and the server that asks a question gives that
one. Every later message about either carries the number.
"""

from dataclasses import dataclass
from typing import Literal

from server.games.kit.seats import PlayerId
from server.i18n.catalog import DEFAULT_LANGUAGE
from server.i18n.message import Text
from server.rooms.runtime.access import RoomAccess
from server.storage.people.players import Player


@dataclass(frozen=True)
class Refused:
    reason: str
    message: Text


@dataclass(frozen=True)
class Connect:
    socket: int
    access: RoomAccess
    player: Player | None
    seat: PlayerId | None
    language: str
    type: Literal["connect"] = "connect"


@dataclass(frozen=True)
class Hear:
    socket: int
    base64: str | None
    """What the client sent, which may not even be UTF-8. None is a binary frame."""
    type: Literal["hear"] = "hear"


@dataclass(frozen=True)
class Leave:
    socket: int
    type: Literal["leave"] = "leave"


@dataclass(frozen=True)
class Send:
    socket: int
    frame: str
    type: Literal["send"] = "send"


@dataclass(frozen=True)
class Listen:
    socket: int
    type: Literal["listen"] = "listen"


@dataclass(frozen=True)
class Dismiss:
    socket: int
    refused: Refused | None
    type: Literal["dismiss"] = "dismiss"


@dataclass(frozen=True)
class Ask:
    question: int
    about: Literal["access", "view"]
    code: str
    asker: PlayerId | None
    language: str = DEFAULT_LANGUAGE
    type: Literal["ask"] = "ask"


@dataclass(frozen=True)
class Answer:
    question: int
    content: RoomAccess | str | Refused | None
    """A view comes as its JSON text. None says that the room is not this server's."""
    type: Literal["answer"] = "answer"


@dataclass(frozen=True)
class Missed:
    """The sender has missed something that it was sent. The bus acts on this one itself."""

    type: Literal["missed"] = "missed"


Message = Connect | Hear | Leave | Send | Listen | Dismiss | Ask | Answer
