"""What a fuzzer would never make by chance, for it to name: a club, games and rooms."""

import asyncio
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from random import Random
from typing import Any

from benchmarks.faults.moves import next_move
from benchmarks.serving import Api, Guest, Json
from server.games.catalog import GAMES

RACED_GAMES: dict[str, Json] = {
    "speed-painting": {"grids": "3x3:1"},
    "acuity": {"variation": "sprint", "pile": 3, "pause_s": 0},
}
"""Short settings for the games that have a daily, matches and ghosts."""


@dataclass(frozen=True, slots=True)
class Scene:
    people: list[Guest]
    """The club's organizer, two members, a visitor and a stranger."""
    values: dict[str, list[str]]
    """By the name of a parameter or field, things that exist."""


async def post(api: Api, caller: Guest, path: str, **body: Any) -> Json:
    response = await api.http.post(f"/api/v1{path}", json=body or None, headers=caller.headers)
    return dict(response.raise_for_status().json())


async def found_club(api: Api, organizer: Guest, *members: Guest) -> Json:
    club = await post(api, organizer, "/clubs", name="Thursdays")
    for member in members:
        await post(api, member, f"/clubs/{club['id']}/members", invitation=club["invitation"])
    return club


async def play_to_the_end(
    api: Api, players: list[Guest], game: str, rng: Random, **room: Any
) -> Json:
    """One of `RACED_GAMES`, hosted by the first player, whose last view it returns."""
    settings = RACED_GAMES[game] | {"countdown_s": 0, "fair_calls": False}
    opened = await post(api, players[0], "/rooms", game=game, settings=settings, **room)
    seats = {one.id: await api.join(one, opened["code"]) for one in players}
    host = seats[players[0].id]
    await host.do("start")
    while host.view["phase"] != "finished":
        move = next_move({player: seat.view for player, seat in seats.items()}, rng)
        await seats[move.player].send({"id": rng.randbytes(8).hex(), **move.command})
        # A socket's answer comes after its patches, so every view is then up to date.
        await asyncio.gather(*(seat.ask("nothing") for seat in seats.values()))
    return host.view


async def set_scene(api: Api, rng: Random) -> Scene:
    # Users' text must stay text wherever a page shows it.
    people = [await api.guest(f"<fuzz>{name}") for name in ("Ada", "Ben", "Ben", "Cy", "Di")]
    organizer, member, *_ = people
    club = await found_club(api, *people[:3])
    views = [
        await play_to_the_end(api, people[:4], game, rng, club=whose)
        for game in RACED_GAMES
        for whose in (club["id"], None)
    ]
    games = [str(view["summary"]["game_id"]) for view in views]
    hostless = [await post(api, organizer, f"/games/{games[0]}/ghosts")]
    for game in RACED_GAMES:
        hostless += [await post(api, organizer, f"/daily/{game}")]
    hostless += [await post(api, member, "/matches", game="acuity")]
    running = await api.open_room(organizer, "relax-painting")
    await (await api.join(organizer, running)).do("start")
    listing = await api.http.get("/api/v1/magazines", headers=organizer.headers)
    today = datetime.now(UTC).date()
    values = {
        "code": [*(one["code"] for one in (*views, *hostless)), running],
        "game": list(GAMES),
        "game_id": games,
        "night_id": [view["night"]["id"] for view in views],
        "day": [str(today - timedelta(days=ago)) for ago in (0, 1, 99)],
        "club": [club["id"]],
        "club_id": [club["id"]],
        "invitation": [club["invitation"]],
        "magazine_id": [magazine["id"] for magazine in listing.json()["magazines"]],
    }
    for name in ("player", "player_id", "member_id", "into"):
        values[name] = [one.id for one in people]
    return Scene(people, values)
