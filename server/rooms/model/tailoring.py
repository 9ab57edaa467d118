"""Fitting the next game's settings to the people who will play it.

A room's settings are always those in force. So views, forecasts and the game itself need know
nothing of who is younger, of the helps that a club keeps, or of what suits a crowd.
"""

from collections.abc import Sequence

from server.errors import Refusal
from server.games.kit.helps import SettingsWithHelps
from server.games.kit.seats import PlayerId, require_host
from server.i18n.message import message
from server.rooms.model import succession
from server.rooms.model.club import RoomClub
from server.rooms.model.commands import SetYounger
from server.rooms.model.state import RoomState
from server.storage.clubs.helps import KeptHelps


def tailored(room: RoomState) -> RoomState:
    if room.policy:  # Its games are measured against strangers', so all play the same.
        return room
    seated, club, younger = [member.id for member in room.members], room.club, room.younger
    if club:
        younger = frozenset(one for one, kept in club.helps.items() if kept.is_younger)
    settings = room.settings.tailored(seated, younger)
    if club and isinstance(settings, SettingsWithHelps):
        settings = settings.giving(_chosen_helps(club, room.game.name, seated))
    return room if settings is room.settings else room._replace(settings=settings)


def keep_chosen_helps(before: RoomState, room: RoomState) -> RoomState:
    """Has the club keep whichever helps the host has just changed by hand."""
    club, game, settings = room.club, room.game.name, room.settings
    if club is None or not isinstance(settings, SettingsWithHelps):
        return room
    had = getattr(before.settings, "helps", {}) if before.game is room.game else {}
    for player, kept in club.helps.items():
        if (helps := settings.helps.get(player, [])) != had.get(player, []):
            club = club.keeping(player, kept._replace(by_game={**kept.by_game, game: helps}))
    return room._replace(club=club)


def set_younger(room: RoomState, sender: PlayerId, command: SetYounger) -> RoomState:
    """The mark outlasts the room, and its host may be a stranger, so anyone can drop their own."""
    if command.younger or command.player != sender:
        require_host(room.host, sender)
        succession.require_full_authority(room)
    member = room.member(command.player)
    if member is None:
        raise Refusal("unknown-player", message("refused-younger-unseated"))
    if member.bot:
        raise Refusal("bad-player", message("refused-younger-bot"))
    if room.club:
        if room.club.helps[member.id].is_younger == command.younger:
            return room
        return room._replace(club=room.club.keeping(member.id, KeptHelps(command.younger, {})))
    marked = room.younger | {member.id} if command.younger else room.younger - {member.id}
    return room._replace(younger=marked)


def _chosen_helps(
    club: RoomClub, game: str, seated: Sequence[PlayerId]
) -> dict[PlayerId, Sequence[str]]:
    by_game = {one: club.helps[one].by_game for one in seated if one in club.helps}
    return {one: chosen[game] for one, chosen in by_game.items() if game in chosen}
