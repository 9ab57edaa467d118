"""A member as a screen draws them."""

from server.games.kit.contract import Json
from server.i18n.language import Language
from server.names import shown_name
from server.storage.people.players import Player


def face(player: Player, words: Language) -> Json:
    name = words.text(shown_name(player.name))
    return {"id": player.id, "name": name, "color": player.color, "emblem": player.emblem}
