"""The commands that every room has, whatever it plays.

Their names and fields are promised to programs in docs/api.md. The unions say who may send each and
when, and runtime/command_handler.py passes each union to the module that decides it. A game's own
commands must not take any of these names, since the room's are looked for first.
"""

from typing import Literal

from pydantic import Field

from server.games.kit.contract import Commands, Input, Json, Strength
from server.games.kit.seats import PlayerId
from server.rooms.model.switches import Switches

MAX_LINEUP = 20
MAX_CHAT_LENGTH = 200

Readiness = Literal["new", "learning", "ready"]


class Start(Input):
    """From the lobby; after a game, a rematch."""

    type: Literal["start"] = "start"


class Practice(Input):
    """Starts a short game that leaves no result, and keeps the settings and lineup for the next."""

    type: Literal["practice"] = "practice"


class Configure(Input):
    """Changes the settings that it names. Naming another game starts from that one's defaults."""

    type: Literal["configure"] = "configure"
    game: str | None = None
    settings: Json = Field(default_factory=dict)


class AddBot(Input):
    type: Literal["add_bot"] = "add_bot"
    strength: Strength = "medium"


class OpenLobby(Input):
    """After a game: on to the next in the lineup, or else the same one again."""

    type: Literal["open_lobby"] = "open_lobby"


class EndNight(Input):
    type: Literal["end_night"] = "end_night"


BetweenGames = Start | Practice | Configure | AddBot | OpenLobby | EndNight


class Pause(Input):
    type: Literal["pause"] = "pause"


class Resume(Input):
    type: Literal["resume"] = "resume"


class EndRound(Input):
    type: Literal["end_round"] = "end_round"


class Abandon(Input):
    type: Literal["abandon"] = "abandon"


class AddTime(Input):
    """Gives everyone longer for the grid or tile at hand."""

    type: Literal["add_time"] = "add_time"


DuringGames = Pause | Resume | EndRound | Abandon | AddTime


class PlannedGame(Input):
    game: str
    settings: Json = Field(default_factory=dict)


class LineUp(Input):
    type: Literal["line_up"] = "line_up"
    games: list[PlannedGame] = Field(max_length=MAX_LINEUP)


class SetDoor(Input):
    type: Literal["set_door"] = "set_door"
    locked: bool | None = None
    listed: bool | None = None


class SetAudience(Input):
    """Who may see the room's history. Only outside clubs, and until its first real game begins."""

    type: Literal["set_audience"] = "set_audience"
    audience: Literal["public", "players"]


class SetOptions(Switches):
    """Changes only the switches that it names."""

    type: Literal["set_options"] = "set_options"


class Admit(Input):
    """Gives a seat to someone who waits for approval. `remove` turns them away."""

    type: Literal["admit"] = "admit"
    player: PlayerId


class Rename(Input):
    type: Literal["rename"] = "rename"
    player: PlayerId
    name: str


class Mute(Input):
    """Nobody hears that player any more, in chat or in cheers."""

    type: Literal["mute"] = "mute"
    player: PlayerId
    muted: bool = True


class Remove(Input):
    type: Literal["remove"] = "remove"
    player: PlayerId


class HandOver(Input):
    type: Literal["hand_over"] = "hand_over"
    player: PlayerId


class StayHost(Input):
    """Answers someone who has asked to host. Any other command from the host does so too."""

    type: Literal["stay_host"] = "stay_host"


class CancelStart(Input):
    """Refuses a `start` that is still waiting for its deal."""

    type: Literal["cancel_start"] = "cancel_start"


Moderation = SetAudience | SetOptions | Admit | Rename | Mute
AnyTime = LineUp | SetDoor | Remove | HandOver | StayHost | CancelStart


class Leave(Input):
    type: Literal["leave"] = "leave"


class SendCheer(Input):
    type: Literal["cheer"] = "cheer"
    emoji: Literal["👏", "😂", "😮", "🔥", "🎉"]


class AskToHost(Input):
    type: Literal["ask_to_host"] = "ask_to_host"


class SetReadiness(Input):
    """It names its game, since the host may choose another while the lesson is open."""

    type: Literal["set_readiness"] = "set_readiness"
    game: str
    readiness: Readiness


class SetSeat(Input):
    """Between games. Whoever does not play stays in the room, and a host stays its host."""

    type: Literal["set_seat"] = "set_seat"
    playing: bool


class SetYounger(Input):
    """By the host, or with false by that player. It holds from the next game on, in every room."""

    type: Literal["set_younger"] = "set_younger"
    player: PlayerId
    younger: bool


class StillHere(Input):
    """Answers the warning to an idle player. Any other command from them does so too."""

    type: Literal["still_here"] = "still_here"


ByAnyMember = Leave | SendCheer | AskToHost | SetReadiness | SetSeat | SetYounger | StillHere


class Say(Input):
    type: Literal["say"] = "say"
    text: str = Field(max_length=MAX_CHAT_LENGTH)


ByHost = BetweenGames | DuringGames | AnyTime | Moderation
Command = ByHost | ByAnyMember | Say
COMMANDS = Commands[Command](Command)
