"""The commands that every room has, whatever it plays."""

from dataclasses import replace
from itertools import count
from typing import Literal

from pydantic import Field

from server.games.catalog import find_game
from server.games.contract import Commands, Input, Json, Strength
from server.games.refusal import Refusal
from server.games.seats import PlayerId, require_host
from server.rooms.membership import depart
from server.rooms.state import RoomState
from server.storage.players import new_player

BOT_NAMES: dict[Strength, str] = {"easy": "Doodle", "medium": "Sketch", "hard": "Maestro"}


class Start(Input):
    type: Literal["start"] = "start"


class Configure(Input):
    """Changes the settings that it names. Naming another game starts from that one's defaults."""

    type: Literal["configure"] = "configure"
    game: str | None = None
    settings: Json = Field(default_factory=dict)


class AddBot(Input):
    type: Literal["add_bot"] = "add_bot"
    strength: Strength = "medium"


class Remove(Input):
    type: Literal["remove"] = "remove"
    player: PlayerId


class Leave(Input):
    type: Literal["leave"] = "leave"


class OpenLobby(Input):
    type: Literal["open_lobby"] = "open_lobby"


Command = Start | Configure | AddBot | Remove | Leave | OpenLobby
COMMANDS = Commands[Command](Command)


def decide(room: RoomState, player: PlayerId, command: Command) -> RoomState:
    """The room after this command. After `start` it is a lobby that lacks only its deal."""
    if isinstance(command, Leave):
        if not room.member(player):
            raise Refusal("not-seated", "You have no seat to leave.")
        return depart(room, player)
    require_host(room.host, player)
    if room.running:
        raise Refusal("wrong-phase", "A game is under way.")
    if room.play:
        room = replace(room, play=None, game_number=room.game_number + 1)
    match command:
        case Start():
            _require_players(room)
            return room
        case Configure():
            return _configure(room, command)
        case AddBot(strength=strength):
            return _add_bot(room, strength)
        case Remove(player=target):
            member = room.member(target)
            if member is None or not member.bot:
                raise Refusal("unknown-player", "There is no such bot in this room.")
            return depart(room, target)
        case OpenLobby():
            return room


def _require_players(room: RoomState) -> None:
    seats = room.rules.seats
    if len(room.members) < seats[0]:
        raise Refusal("too-few-players", f"This game needs {seats[0]} players. Add a bot?")
    if len(room.members) > seats[-1]:
        raise Refusal("too-many-players", f"This game seats at most {seats[-1]}.")
    if all(member.bot for member in room.members):
        raise Refusal("too-few-players", "At least one player must be a person.")


def _configure(room: RoomState, command: Configure) -> RoomState:
    game = room.game if command.game is None else find_game(command.game)
    kept = room.settings.model_dump() if game is room.game else {}
    return replace(room, game=game, settings=game.read_settings(kept | command.settings))


def _add_bot(room: RoomState, strength: Strength) -> RoomState:
    if room.rules.bot is None:
        raise Refusal("no-bots", "Bots do not play this game.")
    if len(room.members) >= room.rules.seats[-1]:
        raise Refusal("room-full", "Every seat is taken.")
    taken = {member.name for member in room.members}
    names = (f"{BOT_NAMES[strength]} bot" + (f" {n}" if n > 1 else "") for n in count(1))
    bot = new_player(next(name for name in names if name not in taken), bot=strength)
    return replace(room, members=(*room.members, bot))
