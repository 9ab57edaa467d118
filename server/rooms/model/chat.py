"""Who may say something in a room, and when. What they say is passed on, and never stored.

Nobody can talk while something is being raced for. Keeping watchers' words from the racers alone
would not do, since a racer could open a second tab and read them as a watcher.
"""

from typing import Literal

from server.characters import is_hidden, is_visible
from server.errors import Refusal
from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms
from server.i18n.message import message
from server.rooms.model.membership import require_in_room
from server.rooms.model.state import RoomState

LINES_AT_ONCE = 5
LINES_WINDOW: Ms = 10_000

ChatFor = Literal["everyone", "players", "nobody"]


def open_to(room: RoomState, phase: str | None) -> ChatFor:
    """The phase is that of the running game, as it would be without a pause."""
    if not room.options.chat:
        return "nobody"
    if room.running is None or phase in room.running.rules.breaks:
        return "everyone"
    return "players" if room.running.rules.is_teamwork else "nobody"


def say(room: RoomState, player: PlayerId, typed: str, now: Ms) -> tuple[RoomState, str]:
    """The room with this line counted against its sender, and the text for the others."""
    _require_voice(room, player)
    text = _cleaned(typed)
    lately = tuple(at for at in room.spoke_at.get(player, ()) if now - at < LINES_WINDOW)
    if len(lately) >= LINES_AT_ONCE:
        raise Refusal("too-fast", message("refused-chat-too-fast"))
    return room._replace(spoke_at={**room.spoke_at, player: (*lately, now)}), text


def _require_voice(room: RoomState, player: PlayerId) -> None:
    require_in_room(room, player)
    if not room.options.chat:
        raise Refusal("switched-off", message("refused-chat-off"))
    if player in room.muted:
        raise Refusal("muted", message("refused-muted"))
    if play := room.running:
        who = open_to(room, play.rules.shared_view(play.state)["phase"])
        if who == "nobody" or (who == "players" and player not in play.seats.remaining):
            raise Refusal("wrong-phase", message("refused-chat-in-play"))


def _cleaned(typed: str) -> str:
    """Pasted text often holds marks that its sender cannot see, so those are dropped."""
    one_line = " ".join(typed.replace("\t", " ").splitlines())
    text = "".join(character for character in one_line if not is_hidden(character)).strip()
    if not any(map(is_visible, text)):
        raise Refusal("bad-command", message("refused-chat-blank"))
    return text
