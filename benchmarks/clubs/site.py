"""A real server with a filled club, and the things that happen to such a club."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from typing import NamedTuple

from sqlalchemy import Connection, make_url

from benchmarks.clubs.filling import PLAYERS_A_NIGHT, add_game, add_night, fill_club, random_scores
from benchmarks.history.scratch import url_of
from benchmarks.serving import Api, Guest, Server
from server import resources
from server.storage.clubs.roster import add_visitors
from server.storage.engine.connections import lock_for_writing, open_engine
from server.storage.engine.migrate import migrate
from server.storage.history.nights import retally

_SETTLES_S = 0.3
_BETWEEN_COMMANDS_S = 0.05


class Timing(NamedTuple):
    wall_ms: float
    cpu_ms: float

    def __str__(self) -> str:
        return f"{self.wall_ms:,.0f} ({self.cpu_ms:,.0f})"


class ClubSite:
    api: Api

    def __init__(self, folder: Path, port: int, weeks: int, weeks_a_season: int) -> None:
        self.server, self._rng = Server(folder, "--port", str(port)), Random(1)
        self._url = make_url(url_of(self.server.database))
        migrate(self._url, resources.MIGRATIONS)
        with self._writing() as db:
            self._club, self.members = fill_club(db, weeks, weeks_a_season, self._rng)
            self._tonight = add_night(db, self._club, self.members[0].id, datetime.now(UTC))
        self._here = [one.id for one in self.members[: max(PLAYERS_A_NIGHT)]]
        self.page, self.api_path = f"/clubs/{self._club.id}", f"/api/v1/clubs/{self._club.id}"

    async def visit(self, path: str) -> Timing:
        cpu_before, before = self.server.cpu_ns(), time.perf_counter()
        (await self.api.http.get(path, headers=self.members[0].headers)).raise_for_status()
        wall_ms = (time.perf_counter() - before) * 1000
        return Timing(wall_ms, (self.server.cpu_ns() - cpu_before) / 1e6)

    async def settle(self) -> None:
        """Leaves the server with a snapshot of the present, as someone's visit would."""
        await self.visit(f"{self.api_path}/standings")
        await asyncio.sleep(_SETTLES_S)

    async def restart(self) -> None:
        await self.server.stop()
        await self.server.start()
        await self.server.warmed_up()

    async def play(self, *guests: Guest) -> int:
        """A game of the largest size. It is stored from outside, as another server would."""
        scores = random_scores([*self._here, *(one.id for one in guests)], self._rng)
        with self._writing() as db:
            game_id = add_game(db, self._tonight, scores, datetime.now(UTC))
            retally(db, self._tonight)
        return game_id

    async def void_new_game(self) -> None:
        game_id = await self.play()
        await self.settle()
        await self._post("voids", game_id=game_id)

    async def merge_new_phone(self) -> None:
        await self._post("merges", player=(await self._visitor()).id, into=self.members[-1].id)

    async def merge_used_phone(self) -> None:
        phone = await self._visitor()
        for _ in range(3):
            await self.play(phone)
            await self.settle()
        await self._post("merges", player=phone.id, into=self.members[-1].id)

    async def merge_old_members(self) -> None:
        await self._post("merges", player=self.members[-2].id, into=self.members[-1].id)

    @asynccontextmanager
    async def timing_another_room(self) -> AsyncIterator[list[float]]:
        """Gives a list that fills with the times, in ms, of commands that must be stored."""
        host = await self.api.guest("Neighbor")
        seat = await self.api.join(host, await self.api.open_room(host, "acuity"))
        answers: list[float] = []

        async def keep_asking() -> None:
            while True:
                before = time.perf_counter()
                await seat.do("configure", game="acuity", settings={"pile": 1 + len(answers) % 2})
                answers.append((time.perf_counter() - before) * 1000)
                await asyncio.sleep(_BETWEEN_COMMANDS_S)

        async with asyncio.TaskGroup() as tasks:
            asking = tasks.create_task(keep_asking())
            yield answers
            asking.cancel()

    async def _visitor(self) -> Guest:
        guest = await self.api.guest("New phone")
        with self._writing() as db:
            add_visitors(db, self._club.id, [guest.id], datetime.now(UTC))
        return guest

    async def _post(self, what: str, **body: object) -> None:
        path, headers = f"{self.api_path}/{what}", self.members[0].headers
        (await self.api.http.post(path, json=body, headers=headers)).raise_for_status()

    @contextmanager
    def _writing(self) -> Iterator[Connection]:
        engine = open_engine(self._url, writing=True)
        with engine.begin() as db:
            lock_for_writing(db)
            yield db
        engine.dispose()
