"""What the host can do between games."""

from itertools import count

from server.errors import Refusal
from server.games.catalog import find_game
from server.games.kit.contract import Settings, Strength
from server.i18n.message import message
from server.names import BOT_NAMES
from server.rooms.model import learning
from server.rooms.model.commands import (
    AddBot,
    BetweenGames,
    Configure,
    EndNight,
    OpenLobby,
    Practice,
    Start,
)
from server.rooms.model.play import Play
from server.rooms.model.state import RoomState
from server.rooms.model.tailoring import keep_chosen_helps
from server.storage.people.players import new_bot

MAX_GAMES_A_NIGHT = 500


def decide(room: RoomState, command: BetweenGames) -> RoomState:
    """The room after this command. After `start` it is a lobby that lacks only its deal."""
    if room.running:
        raise Refusal("wrong-phase", message("refused-game-under-way"))
    # After a practice round, the game that it was practice for is still to be played.
    after_a_game = room.play is not None and not room.play.is_practice
    if room.play:
        room = put_away(room, room.play)
    match command:
        case Start() | Practice():
            _require_startable(room)
            has_played = room.has_played or isinstance(command, Start)
            return learning.end_lessons(room._replace(has_played=has_played))
        case Configure():
            game = room.game if command.game is None else find_game(command.game)
            kept = room.settings if game is room.game else None
            changed = room._replace(game=game, settings=game.read_settings(command.settings, kept))
            return keep_chosen_helps(room, changed) if "helps" in command.settings else changed
        case AddBot(strength=strength):
            return add_bot(room, strength)
        case OpenLobby():
            if not (after_a_game and room.lineup):
                return room
            following, *rest = room.lineup
            return room._replace(game=following.game, settings=following.settings, lineup=(*rest,))
        case EndNight():
            return room._replace(ended=True, lineup=(), applicants=())


def practice_settings(room: RoomState) -> Settings:
    settings = room.settings.for_practice()
    if settings is None:
        raise Refusal("no-practice", message("refused-no-practice"))
    return settings


def put_away(room: RoomState, play: Play) -> RoomState:
    if play.is_practice and not play.seats.abandoned:
        practiced = play.seats.remaining - play.seats.bots - play.participation.absent
        room = learning.note(room, room.game, practiced, "ready")
    return room._replace(play=None, game_number=room.game_number + 1)


def require_short_night(room: RoomState) -> None:
    if is_night_full(room):
        raise night_too_long()


def is_night_full(room: RoomState) -> bool:
    """Whether it has had its last game. Those that were called off count, since they are stored."""
    has_just_ended = room.play is not None and room.running is None
    return room.game_number + has_just_ended > MAX_GAMES_A_NIGHT


def night_too_long() -> Refusal:
    return Refusal("night-too-long", message("refused-night-too-long", most=MAX_GAMES_A_NIGHT))


def _require_startable(room: RoomState) -> None:
    seats, bots = room.seats, sum(member.bot is not None for member in room.members)
    require_short_night(room)
    if bots and room.rules.bot is None:
        raise Refusal("no-bots", message("refused-bots-seated"))
    if len(room.members) < seats[0] or bots == len(room.members):
        raise Refusal("too-few-players", message("refused-too-few-players", least=seats[0]))
    if len(room.members) > seats[-1]:
        raise Refusal("too-many-players", message("refused-too-many-players", most=seats[-1]))


def add_bot(room: RoomState, strength: Strength) -> RoomState:
    if room.rules.bot is None:
        raise Refusal("no-bots", message("refused-no-bots"))
    if len(room.members) >= room.seats[-1] or not room.can_seat(None):
        raise Refusal("too-many-players", message("refused-seats-taken"))
    # A bot that comes back is the same bot, with its name and its points for the night.
    for earlier in room.arrivals:
        if earlier.bot == strength and earlier not in room.members:
            return room.seating(earlier)
    taken = {one.name for one in room.arrivals}
    names = (BOT_NAMES[strength] + (f" {n}" if n > 1 else "") for n in count(1))
    return room.seating(new_bot(next(name for name in names if name not in taken), strength))
