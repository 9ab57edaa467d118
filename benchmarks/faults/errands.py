"""All that goes on beside the rooms of each mode. An errand is run again and again.

Whatever an errand undoes, it does twice and undoes once, so that the loss of either step shows.
"""

import asyncio
import re
import traceback
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from itertools import count
from random import Random

import httpx
from sqlalchemy import Connection

from benchmarks.faults.audit_derived import totals
from benchmarks.faults.client import Client
from benchmarks.faults.database import read_through_outages, transact
from benchmarks.faults.ledger import ClubTables, Ledger
from benchmarks.faults.page import Way
from benchmarks.serving import Guest, Json
from server.clubs.tables.snapshots import read_past, results_to_fold
from server.storage import tables
from server.storage.clubs.roster import read_roster
from server.storage.history.rebuild import is_rebuild_due
from server.storage.people.players import make_operator

_PAINTING = {
    "game": "speed-painting",
    "settings": {"countdown_s": 0, "grids": "3x3:1", "level": "beginner", "round_limit_s": 0},
}
_DAILIES = "speed-painting", "acuity"
_MATCHES = ("speed-painting", 2), ("acuity", 2), ("speed-painting", 1)
_LOOK_AGAIN_AFTER_S = 0.5


def _sprint(**settings: int) -> Json:
    quick = {"variation": "sprint", "countdown_s": 0, "pause_s": 0}
    return {"game": "acuity", "settings": quick | settings}


async def _club(client: Client, _regulars: list[Guest], number: int) -> None:
    ledger = client.ledger
    ada, ben, cy, di = guests = await client.guests("Ada", "Ben", "Cy", "Di")
    ledger.rated_otherwise.update(one.id for one in guests)
    is_public = number % 2 == 1
    club = await client.post("clubs: founded", ada, "/clubs", name="Club", public=is_public)
    path, in_club = f"/clubs/{club['id']}", partial(ledger.expect, club_id=club["id"])
    ledger.expect(tables.clubs, id=club["id"], is_public=is_public)
    for one in (ben, cy, di):
        await client.post("clubs: joined", one, f"{path}/members", invitation=club["invitation"])
        in_club(tables.roster, player_id=one.id, role="member")

    room = _sprint(pile=2) | {"club": club["id"]}
    await client.night("a club's night", [ada, ben, cy], room)
    await _read_tables(client, ada, club["id"])
    season = await client.post("clubs: seasons begun", ada, f"{path}/seasons")
    played = await client.night("a club's night", [ada, ben, di], room, games=3)
    ledger.expect(tables.games, len(played), season_id=season["id"])
    await _read_tables(client, ada, club["id"])

    for game_id in played[:2]:
        await client.post("clubs: voids", ada, f"{path}/voids", game_id=game_id)
    await client.submit("clubs: voids undone", ada, f"{path}/games/{played[1]}/restore")
    ledger.expect(tables.games, id=played[0], voided_by_club=True)
    ledger.expect(tables.games, id=played[1], voided_by_club=False)

    for player, into in ((di, cy), (ben, ada)):
        await client.post("clubs: merges", ada, f"{path}/merges", player=player.id, into=into.id)
    latest, *_ = re.findall(
        r'name="undo" value="(\d+)"', (await client.get(ada, f"{path}/log")).text
    )
    await client.submit("clubs: merges undone", ada, f"{path}/log", undo=latest)
    in_club(tables.roster, player_id=di.id, merged_into=cy.id)
    in_club(tables.roster, player_id=ben.id, merged_into=None)
    for kind, times in {"joined": 3, "voided": 2, "merged": 2, "undone": 2}.items():
        in_club(tables.club_log, times, kind=kind)
    ledger.club_tables[club["id"]] = await _read_tables(client, ada, club["id"])


async def _read_tables(client: Client, member: Guest, club_id: str) -> ClubTables:
    """Reading has a snapshot made afterwards. These are read from that snapshot."""

    def is_behind(db: Connection) -> int:
        return results_to_fold(db, read_past(db, club_id, read_roster(db, club_id).member_ids))

    path = f"/api/v1/clubs/{club_id}"
    while await read_through_outages(client.database_url, is_behind):
        await client.get(member, f"{path}/standings")
        await asyncio.sleep(_LOOK_AGAIN_AFTER_S)
    return ClubTables(
        (await client.get(member, f"{path}/standings")).json()["standings"],
        (await client.get(member, f"{path}/rankings/acuity")).json()["rankings"],
    )


async def _corrections(client: Client, regulars: list[Guest], _number: int) -> None:
    """Someone plays as two guests, whom the operator then merges."""
    ledger, operator = client.ledger, regulars[0]
    old, new = await client.guests("Eve", "Eve")
    ledger.rated_otherwise.update(one.id for one in (operator, old, new))
    played, _, _, daily, _ = await asyncio.gather(
        client.night("before a correction", [old, operator], _sprint(pile=2), games=3),
        client.night("before a correction", [new, operator], _sprint(pile=2)),
        client.night("for a record", [old], _sprint()),
        _attempt(client, old, "speed-painting"),
        _attempt(client, new, "speed-painting"),
    )

    def void(kind: str, game_id: int, *, voided: bool = True) -> Awaitable[None]:
        return client.submit(kind, operator, f"/operator/games/{game_id}/void", voided=voided)

    # A rebuild would put right whatever has gone wrong until now.
    ledger.faults += await read_through_outages(client.database_url, lambda db: list(totals(db)))
    voided = [played[0], *[daily] * client.rng.randrange(2)]
    await asyncio.gather(
        *(void("operator: voids", game_id) for game_id in (*voided, played[1])),
        client.submit(
            "operator: merges", operator, f"/operator/players/{old.id}/merge", into=new.id
        ),
    )
    await void("operator: voids undone", played[1], voided=False)
    for game_id in (*voided, played[1]):
        ledger.expect(tables.games, id=game_id, voided_by_operator=game_id in voided)
    ledger.expect(tables.players, id=old.id, merged_into=new.id)
    ledger.expect(tables.results, 0, player_id=old.id)
    while await read_through_outages(client.database_url, is_rebuild_due):  # noqa: ASYNC110
        await asyncio.sleep(_LOOK_AGAIN_AFTER_S)


async def _daily(client: Client, _regulars: list[Guest], number: int) -> None:
    (guest,) = await client.guests("Flo")
    await _attempt(client, guest, _DAILIES[number % len(_DAILIES)])


async def _attempt(client: Client, guest: Guest, game: str) -> int:
    """It is asked for in two tabs at once, and again when it is over. Gives its game's id."""
    day = (await client.get(guest, f"/api/v1/daily/{game}")).json()["date"]  # Midnight may come.
    ask = partial(client.post, "daily: asked for", guest, f"/daily/{game}?day={day}")
    answers = [*await asyncio.gather(ask(), ask())]
    (summary,) = await client.play(f"the daily {game}", answers[0]["code"], [guest])
    outcome = {"player_id": guest.id, "game_id": summary["game_id"], "took_ms": summary["time_ms"]}
    for answer in (*answers, await ask()):
        client.ledger.expect(tables.daily_attempts, room_code=answer["code"], **outcome)
    return int(summary["game_id"])


async def _match(client: Client, regulars: list[Guest], number: int) -> None:
    """An outage may part the two, and then each meets bots or ghosts, as one who is alone does."""
    game, people = _MATCHES[number % len(_MATCHES)]

    async def play_now(guest: Guest) -> None:
        code = (await client.post("matches: asked for", guest, "/matches", game=game))["code"]
        client.ledger.expect(tables.rooms, code=code, game=game)
        await client.play("a match", code, [guest])

    await asyncio.gather(*map(play_now, regulars[1 : 1 + people]))


async def _ghosts(client: Client, regulars: list[Guest], number: int) -> None:
    racer, *raced = regulars[3:]
    (source,) = await client.night(
        "to be raced", raced, _PAINTING if number % 2 else _sprint(pile=3)
    )
    code = (await client.post("ghosts: asked for", racer, f"/games/{source}/ghosts"))["code"]
    (summary,) = await client.play("against ghosts", code, [racer])
    client.ledger.expect(tables.games, id=summary["game_id"], source_id=source)


Errand = Callable[[Client, list[Guest], int], Awaitable[None]]

_RESTS_S: dict[Errand, float] = {_club: 5, _corrections: 20, _daily: 0, _match: 0, _ghosts: 3}
"""Between two runs. Each rebuild after a correction costs as much as several stops."""


class Errands:
    def __init__(
        self, http: httpx.AsyncClient, way: Way, database_url: str, ledger: Ledger, rng: Random
    ) -> None:
        self._client = Client(http, way, database_url, ledger, rng)
        self._regulars: list[Guest] = []
        self._are_over = asyncio.Event()
        self._running: list[asyncio.Task[None]] = []

    async def begin(self) -> None:
        self._regulars = await self._client.guests("Gus", "Hal", "Ivy", "Jo", "Kit", "Lu")
        appoint = partial(make_operator, player=self._regulars[0].id, is_operator=True)
        transact(self._client.database_url, appoint, writing=True)
        self._running = [
            asyncio.create_task(self._repeat(errand), name=errand.__name__) for errand in _RESTS_S
        ]

    async def finish(self, patience_s: float) -> None:
        """After the last stop, each runs to its end."""
        ledger = self._client.ledger
        self._are_over.set()
        _, stuck = await asyncio.wait(self._running, timeout=patience_s)
        for task in stuck:
            ledger.faults.append(f"the errand {task.get_name()} did not end")
            task.cancel()

    async def _repeat(self, errand: Errand) -> None:
        for number in count():
            try:
                await errand(self._client, self._regulars, number)
            except Exception:
                self._client.ledger.faults.append(traceback.format_exc())
                return
            if await comes_within(self._are_over, _RESTS_S[errand]):
                return


async def comes_within(event: asyncio.Event, seconds: float) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
    return event.is_set()
