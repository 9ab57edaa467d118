"""What our pages choose for a host, in place of the API's defaults, and what they offer them."""

from collections.abc import Sequence

from sqlalchemy import Connection

from server.errors import Refusal
from server.games.catalog import GAMES, find_game
from server.games.kit.contract import Json
from server.games.kit.game import Game
from server.games.kit.pacing import FOR_NEWCOMERS
from server.games.kit.seats import PlayerId
from server.rooms.model.commands import MAX_LINEUP
from server.rooms.model.state import Planned
from server.storage.clubs.roster import ADMITTED, role_in
from server.storage.live.hosted_nights import Choice, HostedNight, club_nights, hosted_nights
from server.storage.live.revisions import last_revised
from server.web.site import Site


async def opening_settings(site: Site, host: PlayerId, game: Game) -> Json:
    """The host's last settings for that game, or else its pace for newcomers."""
    nights = await site.database.read(hosted_nights, host)
    return _for_a_night(game, await _last_settings(site, nights, game))


async def club_games(site: Site, club_id: str) -> list[Json]:
    """Each `game` of the club's last night with its `settings`, or else one for newcomers."""
    nights = await site.database.read(club_nights, club_id)
    first, *later = await _games_of(site, nights[:1]) or [{"game": next(iter(GAMES))}]
    settings = _for_a_night(find_game(first["game"]), first.get("settings"))
    return [first | {"settings": settings}, *later]


async def remembered(site: Site, host: PlayerId, apart_from: str) -> Json:
    """For the lobby's script: the last `settings` for each game, and last `night` of several.

    They are the host's own, or in a club's room the club's.
    """
    nights = await site.database.read(_nights_before, host, apart_from)
    settings = {name: await _last_settings(site, nights, game) for name, game in GAMES.items()}
    of_several = [night for night in nights if len(night.reached) + len(night.lined_up) > 1]
    return {"settings": settings, "night": await _games_of(site, of_several[:1])}


def variations(game: Game) -> list[Json]:
    """For the lobby's script: the `settings` that choose each variation, and those of its `paces`.

    The former undo whatever pace another variation had.
    """
    each = game.settings_type.of_each_variation()
    paced = {name for one in each for pace in game.pacing.paces(one).values() for name in pace}
    return [
        {
            "settings": one.model_dump(include=paced | one.model_fields_set),
            "paces": game.pacing.paces(one),
            "isForGroups": game.rules(one).seats(one)[-1] > 1,
        }
        for one in each
    ]


def _nights_before(db: Connection, host: PlayerId, code: str) -> list[HostedNight]:
    club_id = last_revised(db, code).club_id
    if club_id and role_in(db, club_id, host) in ADMITTED:
        nights = club_nights(db, club_id)
    else:
        nights = hosted_nights(db, host)
    return [night for night in nights if night.code != code]


def _for_a_night(game: Game, last: Json | None) -> Json:
    if last is None:
        last = game.pacing.paces(game.settings_type()).get(FOR_NEWCOMERS, {})
    choice = game.load_settings(last).night_choice
    return last | choice.settings if choice and not choice.is_hosts else last


async def _last_settings(site: Site, nights: Sequence[HostedNight], game: Game) -> Json | None:
    choices = (one for night in nights for one in reversed(night.reached) if one.game == game.name)
    for choice in choices:
        if not Planned(game, game.load_settings(choice.settings)).is_solo:
            return await _playable_again(site, choice)
    return None


async def _games_of(site: Site, nights: Sequence[HostedNight]) -> list[Json]:
    plan = [one for night in nights for one in (*night.reached, *night.lined_up)][: 1 + MAX_LINEUP]
    games = [{"game": one.game, "settings": await _playable_again(site, one)} for one in plan]
    return [one for one in games if one["settings"] is not None]


async def _playable_again(site: Site, choice: Choice) -> Json | None:
    """Its settings that name no player. None if a limit bars it, or its content is gone."""
    try:
        game = find_game(choice.game)
        names = game.settings_type.model_fields.keys() - game.personal_settings
        # Every setting is named, or one that is newer than the choice might be taken as implied.
        settings = game.read_settings(game.load_settings(choice.settings).model_dump(include=names))
        if settings.content_id:
            await site.content.find(settings.content_id)
    except Refusal:
        return None
    return settings.model_dump(include=names)
