"""Games of Acuity in which players race to call. The host is on the first server, and the rest on
the last, which relays them if there are two."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from random import Random
from typing import Any

from benchmarks.fair_calls.caller import Call, Caller, Racer, seated
from benchmarks.serving import PATIENCE_S, Api, Guest
from server.games.acuity.board import board_from_view, claims, match_view, matches

RATED_TILES = 20
NO_HURRY = {"point_s": PATIENCE_S, "show_s": PATIENCE_S}
"""So that a stall shows as a long wait, and not as a Woops."""

_HUMAN_REACTION_MS = 850, 1000
"""Even with the most credit, nobody this slow is taken for a script for their speed alone."""


@dataclass(frozen=True, slots=True)
class Race:
    first: Call
    second: Call

    @property
    def true_lead_ms(self) -> float:
        """The first racer's, and negative when that racer was the slower."""
        return self.second.reaction_ms - self.first.reaction_ms

    @property
    def faster_won(self) -> bool:
        return self.first.has_floor == (self.true_lead_ms > 0)

    @property
    def gain_ms(self) -> float:
        """How much better the first racer was judged to have done than they did."""
        return self.second.behind_ms - self.first.behind_ms - self.true_lead_ms

    @property
    def winner(self) -> Call:
        return self.first if self.first.has_floor else self.second


async def play_calls(
    apis: Sequence[Api],
    racers: Sequence[Racer],
    reactions_ms: Sequence[Sequence[float]],
    rng: Random,
    **settings: Any,
) -> list[list[Call]]:
    """Each round is one tile, with a reaction for each racer who calls it. Any others only look."""
    calls, go = [], "start"
    async with _room(apis, racers, rng, rounds=len(reactions_ms), **settings) as (_, callers):
        for number, reactions in enumerate(reactions_ms, start=1):
            calling = (one.call(number, ms) for one, ms in zip(callers, reactions, strict=False))
            made, _ = await asyncio.gather(asyncio.gather(*calling), callers[0].do(go))
            calls.append(made)
            go = "end_round"
        await callers[0].do(go)
    return calls


async def play_rated_game(apis: Sequence[Api], racers: Sequence[Racer], rng: Random) -> list[bool]:
    """Everyone calls every tile. Gives, for each racer, whether the game rated them."""
    async with _room(apis, racers, rng, pile=RATED_TILES) as (guests, callers):
        await callers[0].do("start")
        for number in range(1, RATED_TILES + 1):
            await _play_tile(callers, number, rng)
        await callers[0].until(lambda view: view["phase"] == "finished")
    pages = [await apis[0].http.get(f"/api/v1/players/{guest.id}/results") for guest in guests]
    return [page.json()["results"][0]["rating_after"] is not None for page in pages]


async def _play_tile(callers: Sequence[Caller], number: int, rng: Random) -> None:
    view = await callers[0].until(lambda view: view.get("tile_number") == number and view["tile"])
    board = board_from_view(view["board"])
    if found := matches(board, view["tile"]):
        calling = (one.call(number, rng.uniform(*_HUMAN_REACTION_MS)) for one in callers)
        calls = await asyncio.gather(*calling)
        (winner,) = (one for one, call in zip(callers, calls, strict=True) if call.has_floor)
        await winner.do("show", tile_number=number, **match_view(found[0]))
        return
    # A Challenge ends as soon as everyone else has been wrong.
    await callers[0].do("challenge", tile_number=number)
    for rival in callers[1:]:
        await rival.do("call", tile_number=number)
        await rival.do("show", tile_number=number, **match_view(claims(board)[0]))


@asynccontextmanager
async def _room(
    apis: Sequence[Api], racers: Sequence[Racer], rng: Random, **settings: Any
) -> AsyncIterator[tuple[list[Guest], list[Caller]]]:
    """With everyone seated a moment ago, so that few pings have been answered when play begins."""
    guests = [await apis[0].guest(f"Racer {number}") for number in range(len(racers))]
    settings = {"countdown_s": 0, "pause_s": 0, **NO_HURRY, **settings}
    code = await apis[0].open_room(guests[0], "acuity", **settings)
    async with asyncio.timeout(PATIENCE_S), AsyncExitStack() as sitting:
        callers: list[Caller] = []
        for guest, racer in zip(guests, racers, strict=True):
            seat = seated(apis[-1 if callers else 0], guest, code, racer, rng)
            callers.append(await sitting.enter_async_context(seat))
        await callers[0].until(lambda view: len(view["players"]) == len(guests))
        yield guests, callers
