"""Drives the players of one room through every restart, and checks what they see.

The room has one command under way at a time, and its clocks are too long to run out. So after a
restart its views must be exactly those last acknowledged, or those after the one unanswered move.
"""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any

from benchmarks.faults.ledger import Ledger
from benchmarks.faults.modes import Mode
from benchmarks.faults.moves import Move, ask_to_host, next_move
from benchmarks.serving import Api, Guest, Json, Seat

GAMES_A_ROOM = 20
LONGEST_THINK_TIME_S = 0.1
_TRANSIENT = {"connected", "ping_ms", "running_ms", "dealing"}
"""These change with no command. A review, for one, shows whether its next grid is made yet."""


def facts(view: Any) -> Any:
    """A copy of a view, without what a restart may change."""
    if isinstance(view, dict):
        return {
            key: facts(value)
            for key, value in view.items()
            if key not in _TRANSIENT and not key.endswith("_in_ms")
        }
    return [facts(value) for value in view] if isinstance(view, list) else view


class RoomDriver:
    def __init__(self, mode: Mode, guests: list[Guest], ledger: Ledger, rng: Random) -> None:
        self.has_played_again = False
        """Whether a rematch has begun, which is when a sitting's work is kept."""
        self._mode, self._guests, self._ledger, self._rng = mode, guests, ledger, rng
        self._code: str | None = None
        self._asked_to_host_in: str | None = None
        self._seats: dict[str, Seat] = {}
        self._known: dict[str, Json] = {}
        """Each player's facts, for those whose view is known to follow the last answer."""
        self._unanswered: Move | None = None
        self._answered: list[tuple[int, Move]] = []
        """With the number of the game that each belongs to."""

    async def play(self, api: Api, until: Callable[["RoomDriver"], object]) -> None:
        """Raises what the connection raises if the server goes first."""
        await self._join(api)
        await self._check_recovery()
        while not until(self):
            view = self._known[self._guests[0].id]
            if view["phase"] == "finished" and view["game_number"] >= GAMES_A_ROOM:
                self._code, self._known, self._answered = None, {}, []
                await self._join(api)
                self._known = await self._current_views()
            await asyncio.sleep(self._rng.uniform(0, LONGEST_THINK_TIME_S))
            move = self._next_move(view)
            envelope = {
                "id": self._rng.randbytes(12).hex(),
                "game_number": self._known[move.player]["game_number"],
            }
            await self._make(replace(move, command=move.command | envelope))

    def _next_move(self, view: Json) -> Move:
        """Each room has one request to host, as no view tells when another would be allowed."""
        may_ask = len(self._guests) > 1 and self._asked_to_host_in != self._code
        if may_ask and view["phase"] in ("lobby", "finished") and self._rng.random() < 0.5:
            self._asked_to_host_in = self._code
            return ask_to_host(self._guests[-1].id)
        return next_move(self._known, self._rng)

    async def _join(self, api: Api) -> None:
        mode, host = self._mode, self._guests[0]
        self._code = self._code or await api.open_room(host, mode.game, **mode.settings)
        self._seats = {guest.id: await api.join(guest, self._code) for guest in self._guests}

    async def _current_views(self) -> dict[str, Json]:
        # An answer comes after every view before it, even the answer to nonsense.
        await asyncio.gather(*(seat.ask("nothing") for seat in self._seats.values()))
        return {player: facts(seat.view) for player, seat in self._seats.items()}

    async def _make(self, move: Move) -> None:
        self._unanswered, seat = move, self._seats[move.player]
        answer = await seat.send(move.command)
        self._unanswered, view = None, facts(seat.view)
        self._known = {move.player: view}
        if answer["type"] != "ok":
            self._fault(f"{move.command} was refused: {answer['message']}")
        else:
            self._acknowledged(move, view)
        self._known = await self._current_views()

    def _acknowledged(self, move: Move, view: Json) -> None:
        code, number = view["code"], view["game_number"]
        self._ledger.counts["commands acknowledged"] += 1
        self._ledger.counts["requests to host declined"] += move.command["type"] == "stay_host"
        self._ledger.acknowledged.add((code, move.player, move.command["id"]))
        self._answered.append((number, move))
        if not move.shows(view):
            self._fault(f"{move.command} was acknowledged, but the view does not show it once")
        if view["phase"] == "finished":
            self._ledger.note_finish(view, self._mode.name)
        self.has_played_again |= number > 1

    async def _check_recovery(self) -> None:
        found, move, counts = await self._current_views(), self._unanswered, self._ledger.counts
        changed = _changed(self._known, found)
        counts["views compared after a restart"] += len(self._known)
        if changed and not (move and move.shows(found[move.player])):
            self._fault(f"after a restart, {changed} differ from what was acknowledged")
        self._known = found
        if move:
            counts[f"unanswered commands resent: {'stored' if changed else 'not stored'}"] += 1
            await self._make(move)
            if changed and (again := _changed(found, self._known)):
                self._fault(f"{move.command} was stored, and changed {again} when resent")
        await self._repeat_answered()

    async def _repeat_answered(self) -> None:
        number = self._known[self._guests[0].id]["game_number"]
        moves = [move for game, move in self._answered if game == number]
        for move in moves[-1:] + self._rng.sample(moves, min(2, len(moves))):
            answer = await self._seats[move.player].send(move.command)
            self._ledger.counts["answered commands resent"] += 1
            if answer["type"] != "ok":
                self._fault(f"{move.command} was refused when resent: {answer['message']}")
        found = await self._current_views()
        if changed := _changed(self._known, found):
            self._fault(f"resending answered commands changed {changed}")
        self._known = found

    def _fault(self, description: str) -> None:
        self._ledger.faults.append(f"{self._mode.name} in {self._code}: {description}")


def _changed(known: dict[str, Json], found: dict[str, Json]) -> list[str]:
    pairs = [(view, found[player]) for player, view in known.items()]
    return sorted({key for old, new in pairs for key in old | new if old.get(key) != new.get(key)})
