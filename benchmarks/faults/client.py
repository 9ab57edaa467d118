"""The server as a patient person meets it: whatever gets no answer is sent again."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from random import Random
from typing import Any

import httpx

from benchmarks.faults.ledger import CHAT_MARK, Ledger
from benchmarks.faults.own_moves import own_move
from benchmarks.faults.page import Page, Way
from benchmarks.serving import Guest, Json
from server.storage.tables import players, rooms

_LONGEST_THINK_TIME_S = 0.1
_WAIT_S = 0.2


@dataclass(frozen=True, slots=True)
class Client:
    """A request has no time limit, or a frozen server could carry it out after a later one."""

    http: httpx.AsyncClient
    way: Way
    database_url: str
    ledger: Ledger
    rng: Random

    async def get(self, who: Guest, path: str) -> httpx.Response:
        return await self._send("GET", path, headers=who.headers)

    async def post(self, kind: str, who: Guest | None, path: str, **body: Any) -> Json:
        """To the API. `kind` is what it is counted as."""
        headers = who.headers if who else {}
        response = await self._send("POST", f"/api/v1{path}", headers=headers, json=body)
        self.ledger.counts[kind] += 1
        return dict(response.json())

    async def submit(self, kind: str, who: Guest, path: str, **form: object) -> None:
        await self._send("POST", path, headers=who.headers, data=form)
        self.ledger.counts[kind] += 1

    async def guests(self, *names: str) -> list[Guest]:
        made = [await self.post("guests made", None, "/players", name=name) for name in names]
        for one in made:
            self.ledger.expect(players, id=one["id"])
        return [Guest(one["id"], one["name"], one["token"]) for one in made]

    async def night(
        self, mode: str, guests: Sequence[Guest], room: Json, games: int = 1
    ) -> list[int]:
        """Opens that room and plays in it. Gives the games' ids."""
        code = (await self.post("rooms opened", guests[0], "/rooms", **room))["code"]
        self.ledger.expect(rooms, code=code, opener_id=guests[0].id, club_id=room.get("club"))
        return [one["game_id"] for one in await self.play(mode, code, guests, games)]

    async def play(
        self, mode: str, code: str, guests: Sequence[Guest], games: int = 1
    ) -> list[Json]:
        """Each plays on their own, until so many games are over. Gives the games' summaries."""
        summaries: dict[int, Json] = {}

        async def take_part(page: Page) -> None:
            socket = tasks.create_task(page.stay_connected())
            await page.catch_up()
            while True:
                view = page.view
                if view["phase"] == "finished" and view["has_begun"]:
                    self.ledger.note_finish(view, mode)
                    summaries[view["game_number"]] = dict(view["summary"])
                    if view["game_number"] >= games:
                        break
                await self._act(page, len(guests))
            socket.cancel()

        async with asyncio.TaskGroup() as tasks:
            for guest in guests:
                tasks.create_task(take_part(Page(guest, code, self.way, self.ledger)))
        return [summaries[number] for number in sorted(summaries)]

    async def _act(self, page: Page, expected: int) -> None:
        view, rng = page.view, self.rng
        here = sum(one["connected"] for one in view["players"] + view.get("waiting", []))
        is_host = view["host"] == page.guest.id
        if is_host and view["phase"] in ("lobby", "finished") and here == expected:
            number = view["game_number"]
            await self._chat(page)
            if page.view["game_number"] == number:  # A stand-in may have started it meanwhile.
                await page.do({"type": "start"})
        elif view["chat_for"] == "everyone" and rng.random() < 0.1:
            await self._chat(page)
        elif command := own_move(view, rng):
            await page.do(command)
        else:
            # Any command stores the room's time, which short uptimes would otherwise never move on.
            await page.do({"type": "still_here"})
            await asyncio.sleep(_WAIT_S)
        await asyncio.sleep(rng.uniform(0, _LONGEST_THINK_TIME_S))

    async def _chat(self, page: Page) -> None:
        line = {"type": "say", "text": CHAT_MARK + self.rng.randbytes(8).hex()}
        if await page.do(line):
            self.ledger.counts["chat: lines said"] += 1

    async def _send(self, method: str, path: str, **request: Any) -> httpx.Response:
        failures = count()
        while True:
            url = await self.way(next(failures))
            try:
                response = await self.http.request(method, url + path, **request)
            except httpx.TransportError:
                response = None
            if response and response.status_code != httpx.codes.SERVICE_UNAVAILABLE:
                break
            self.ledger.counts["unanswered requests resent"] += 1
        if response.is_error:
            raise RuntimeError(f"{method} {path} got {response.status_code}: {response.text[:300]}")
        return response
