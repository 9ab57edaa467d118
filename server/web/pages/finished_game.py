"""A finished game's page, and its replay. Both fold the journal, just as recovery does."""

from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Response

from server.errors import Refusal
from server.games.catalog import GAMES
from server.games.kit.contract import Json
from server.rooms.model.events import HostSteppedIn
from server.rooms.model.play import replay
from server.rooms.sync.patches import as_sent
from server.storage.history.past_games import FinishedGame, find_finished
from server.web.pages.context import PageContext
from server.web.site import ThisSite

router = APIRouter(prefix="/games/{game_id}")

_MINOR_EVENTS = {"presence-changed", "host-changed", HostSteppedIn.type}


async def _finished(site: ThisSite, game_id: Annotated[int, Path(ge=0, lt=2**31)]) -> FinishedGame:
    game = await site.database.read(find_finished, game_id)
    if game is None:
        raise Refusal("not-found", "There is no such finished game.")
    return game


Finished = Annotated[FinishedGame, Depends(_finished)]
Number = Annotated[int, Query(ge=0)]


@router.get("")
def game_page(context: PageContext, game: Finished, tile: Number = 0) -> Response:
    if not game.placings:
        return context.page("called-off.html", game=game)
    play = replay(game.setup, game.entries)
    recap = as_sent(play.rules.recap(play.state))
    return context.page("game.html", recap=recap, chosen=tile, **_about(game))


@router.get("/replay")
def replay_page(
    context: PageContext, game: Finished, step: Number = 0, bare: bool = False
) -> Response:
    """`bare` leaves out the page around the frame, for the script that plays it."""
    if not game.placings:
        return context.redirect(f"/games/{game.id}")
    events = [entry for entry in game.entries if entry.event]
    stops = [n for n, one in enumerate(events) if one.event and _is_worth_a_step(one.event, game)]
    step = min(step, len(stops) - 1)
    play, entry = replay(game.setup, events[: stops[step] + 1]), events[stops[step]]
    following = events[stops[min(step + 1, len(stops) - 1)]]
    shared = as_sent(play.rules.shared_view(play.state))
    shared["players"] = [one for one in shared["players"] if one["id"] in game.placings]
    return context.page(
        "parts/frame.html" if bare else "replay.html",
        step=step,
        last_step=len(stops) - 1,
        event=entry.event,
        at_ms=play.time(entry.at_ms) - game.setup.started_ms,
        wait_ms=following.at_ms - entry.at_ms,
        shared=shared,
        own=as_sent({one.id: play.rules.own_view(play.state, one.id) for one in play.players}),
        **_about(game),
    )


def _is_worth_a_step(event: Json, game: FinishedGame) -> bool:
    if event["type"] == "presence-changed" and event["presence"] == "left":
        placing = game.placings.get(event["player"])
        return placing is not None and placing.departure in ("left", "removed")
    return event["type"] not in _MINOR_EVENTS | GAMES[game.setup.game].minor_events


def _about(game: FinishedGame) -> Json:
    return {"game": game, "players": game.players}
