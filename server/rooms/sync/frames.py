"""The envelope of a socket message. What a command means is for the room to say."""

from typing import Any, Literal, NotRequired

import orjson
from typing_extensions import TypedDict

from server import metrics
from server.errors import Refusal
from server.games.kit.contract import Json
from server.i18n.catalog import language
from server.i18n.message import message

MAX_ID_LENGTH = 64
_MAX_TYPE_LENGTH = 40
_OK = metrics.ANSWERS.labels("ok")


class ViewFrame(TypedDict):
    type: Literal["view"]
    seq: int
    view: Json


class PatchOperation(TypedDict):
    op: Literal["replace"]
    path: str
    value: Any


class PatchFrame(TypedDict):
    type: Literal["patch"]
    seq: int
    patch: list[PatchOperation]


class PingFrame(TypedDict):
    type: Literal["ping"]
    n: int


class SaidFrame(TypedDict):
    type: Literal["said"]
    player: str
    text: str


class OkFrame(TypedDict):
    type: Literal["ok"]
    id: str | None


class RefusedFrame(TypedDict):
    """With no id it answers an unreadable frame, or says why the socket is being closed."""

    type: Literal["refused"]
    id: str | None
    reason: str
    message: str


ServerFrame = ViewFrame | PatchFrame | PingFrame | SaidFrame | OkFrame | RefusedFrame


class PongFrame(TypedDict):
    type: Literal["pong"]
    n: int
    reaction_ms: NotRequired[float | None]


class CommandEnvelope(TypedDict):
    """What a command carries beside its own fields."""

    id: str
    game_number: NotRequired[int | None]


def read_frame(text: bytes | None) -> Json:
    if text is None:
        raise Refusal("bad-frame", message("refused-binary-frame"))
    try:
        fields = orjson.loads(text)
    except orjson.JSONDecodeError:
        raise Refusal("bad-frame", message("refused-not-json")) from None
    if not isinstance(fields, dict):
        raise Refusal("bad-frame", message("refused-not-an-object"))
    return fields


def take_id(fields: Json) -> str:
    command_id = fields.pop("id", None)
    if not (isinstance(command_id, str) and 0 < len(command_id) <= MAX_ID_LENGTH):
        raise Refusal("bad-command", message("refused-no-id", most=MAX_ID_LENGTH))
    if "\0" in command_id:
        raise Refusal("bad-command", message("refused-nul-in-id"))
    return command_id


def take_game_number(fields: Json) -> int | None:
    number = fields.pop("game_number", None)
    if number is not None and type(number) is not int:
        raise Refusal("bad-command", message("refused-game-number"))
    return number


def require_type(fields: Json) -> None:
    name = fields.get("type")
    if not isinstance(name, str) or len(name) > _MAX_TYPE_LENGTH:
        raise Refusal("bad-command", message("refused-no-type"))


def _dump(frame: ServerFrame) -> bytes:
    return orjson.dumps(frame)


def ping(number: int) -> bytes:
    return _dump({"type": "ping", "n": number})


def said(player: str, text: str) -> bytes:
    return _dump({"type": "said", "player": player, "text": text})


def answer(command_id: str | None, refusal: Refusal | None, code: str) -> bytes:
    """The `ok` or `refused` frame for a command. `code` is that of its reader's language."""
    (metrics.ANSWERS.labels(refusal.reason) if refusal else _OK).inc()
    if refusal is None:
        return _dump({"type": "ok", "id": command_id})
    why = language(code).text(refusal.message)
    return _dump({"type": "refused", "id": command_id, "reason": refusal.reason, "message": why})
