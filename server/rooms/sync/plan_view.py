"""What a lobby says of the games to come: their pace, their minutes, and the other choices."""

from collections.abc import Sequence
from typing import NamedTuple

from typing_extensions import TypedDict

from server.games.kit.contract import Json, NightChoice
from server.games.kit.lazy import Lazy
from server.games.kit.pacing import Pace, total
from server.games.kit.results import Unrated
from server.rooms.model.play import unrated_for
from server.rooms.model.ready_made import NIGHTS, Night, ready_made
from server.rooms.model.state import Planned, RoomState
from server.storage.people.players import Player


class MinutesView(TypedDict):
    least: int
    most: int


class ForecastView(TypedDict):
    """`length` is the share of a full game, by which a rated one counts."""

    pace: Pace | None
    minutes: MinutesView | None
    unrated: Unrated | None
    length: float


class PaceView(ForecastView):
    """`settings` are those to configure for it."""

    settings: Json


class NightGameView(TypedDict):
    game: str
    pace: Pace | None


class ReadyMadeView(TypedDict):
    name: Night
    games: list[NightGameView]
    minutes: MinutesView | None


class NightChoiceView(TypedDict):
    """Unless they are the host's own choice, our pages configure these `settings` for a host."""

    settings: Json
    is_hosts: bool


class PlanView(TypedDict):
    """`lineup` follows the room's own. `night_minutes` is for the next game and all of those."""

    next: ForecastView
    paces: list[PaceView]
    lineup: list[ForecastView]
    night_minutes: MinutesView | None
    nights: list[ReadyMadeView]
    night_choice: NightChoiceView | None


class _Lobby(NamedTuple):
    """All that a plan depends on, so that it is worked out again only when some of this changes."""

    next: Planned
    lineup: tuple[Planned, ...]
    seated: int
    present: tuple[Player, ...]
    can_be_rated: bool


def plan_view(room: RoomState) -> Lazy[PlanView]:
    present = tuple(member for member in room.members if member.id not in room.away)
    upcoming = Planned(room.game, room.settings)
    lobby = _Lobby(upcoming, room.lineup, len(room.members), present, room.can_be_rated)
    return Lazy(_plan, lobby)


def _plan(lobby: _Lobby) -> PlanView:
    game, settings = lobby.next.game, lobby.next.settings
    return {
        "next": _forecast(lobby, lobby.next),
        "paces": [
            {**_forecast(lobby, Planned(game, game.pacing.at(pace, settings))), "settings": changes}
            for pace, changes in game.pacing.paces(settings).items()
        ],
        "lineup": [_forecast(lobby, planned) for planned in lobby.lineup],
        "night_minutes": _minutes(lobby, [lobby.next, *lobby.lineup]),
        "nights": [_ready_made(lobby, night) for night in NIGHTS],
        "night_choice": _night_choice(settings.night_choice),
    }


def _night_choice(choice: NightChoice | None) -> NightChoiceView | None:
    return {"settings": choice.settings, "is_hosts": choice.is_hosts} if choice else None


def _forecast(lobby: _Lobby, planned: Planned) -> ForecastView:
    game, settings = planned.game, planned.settings
    return {
        "pace": game.pacing.pace_of(settings),
        "minutes": _minutes(lobby, [planned]),
        "unrated": _unrated(lobby, planned),
        "length": min(game.pacing.length(settings, _players(lobby, planned)), 1),
    }


def _unrated(lobby: _Lobby, planned: Planned) -> Unrated | None:
    """A host who still waits for the first guest is told how it will be once one has come."""
    if not lobby.can_be_rated:
        return "players-only"
    rules, settings = planned.game.rules(planned.settings), planned.settings
    if lobby.seated < rules.seats(settings)[0]:
        return rules.unrated(settings, [player.id for player in lobby.present])
    return unrated_for(rules, settings, lobby.present)


def _ready_made(lobby: _Lobby, night: Night) -> ReadyMadeView:
    games = ready_made(night, opening_with=lobby.next.game)
    return {
        "name": night,
        "games": [
            {"game": it.game.name, "pace": it.game.pacing.pace_of(it.settings)} for it in games
        ],
        "minutes": _minutes(lobby, games),
    }


def _minutes(lobby: _Lobby, games: Sequence[Planned]) -> MinutesView | None:
    duration = total(it.game.pacing.duration(it.settings, _players(lobby, it)) for it in games)
    if duration is None:
        return None
    least, most = duration.minutes
    return {"least": least, "most": most}


def _players(lobby: _Lobby, planned: Planned) -> int:
    """The nearest number with which that game can start."""
    seats = planned.game.rules(planned.settings).seats(planned.settings)
    return min(max(lobby.seated, seats[0]), seats[-1])
