"""What our pages choose for a host, in place of the API's defaults, and what they offer them."""

from collections.abc import Sequence

from server.errors import Refusal
from server.games.catalog import GAMES, find_game
from server.games.kit.contract import Json
from server.games.kit.game import Game
from server.games.kit.pacing import FOR_NEWCOMERS
from server.games.kit.seats import PlayerId
from server.rooms.model.commands import MAX_LINEUP
from server.storage.live.hosted_nights import Choice, HostedNight, hosted_nights
from server.web.site import Site


async def opening_settings(site: Site, host: PlayerId, game: Game) -> Json:
    """The host's last settings for that game, or else its pace for newcomers."""
    nights = await site.database.read(hosted_nights, host)
    last = await _last_settings(site, nights, game)
    if last is None:
        last = game.pacing.paces(game.settings_type()).get(FOR_NEWCOMERS, {})
    choice = game.load_settings(last).night_choice
    return last | choice.settings if choice and not choice.is_hosts else last


async def remembered(site: Site, host: PlayerId, apart_from: str) -> Json:
    """For the lobby's script: their last `settings` for each game, and last `night` of several."""
    nights = [it for it in await site.database.read(hosted_nights, host) if it.code != apart_from]
    settings = {name: await _last_settings(site, nights, game) for name, game in GAMES.items()}
    return {"settings": settings, "night": await _last_night(site, nights)}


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


async def _last_settings(site: Site, nights: Sequence[HostedNight], game: Game) -> Json | None:
    choices = (one for night in nights for one in reversed(night.reached) if one.game == game.name)
    for choice in choices:
        if not _is_solo(game, choice):
            return await _playable_again(site, choice)
    return None


async def _last_night(site: Site, nights: Sequence[HostedNight]) -> list[Json]:
    plans = ([*night.reached, *night.lined_up] for night in nights)
    plan = next((one for one in plans if len(one) > 1), [])[: 1 + MAX_LINEUP]
    games = [{"game": one.game, "settings": await _playable_again(site, one)} for one in plan]
    return [one for one in games if one["settings"] is not None]


def _is_solo(game: Game, choice: Choice) -> bool:
    settings = game.load_settings(choice.settings)
    return game.rules(settings).seats(settings)[-1] == 1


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
