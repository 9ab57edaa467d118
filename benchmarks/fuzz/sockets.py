"""Plays every mode badly on a real server: `python -m benchmarks.fuzz.sockets`.

Each frame must get exactly one answer, in time, and never `server-error`. No socket may close for
no reason, nothing may leave a traceback in the log, and every room must come back after a restart.
"""

import asyncio
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from random import Random

from websockets.exceptions import ConnectionClosed

from benchmarks.fuzz import frames
from benchmarks.fuzz.findings import Findings, options
from benchmarks.serving import PATIENCE_S, Api, Guest, Json, Seat, Server, scratch_server

ROOMS_AT_ONCE = 4
BATCHES_A_ROOM = 150
"""Few enough that no socket sends more than its burst."""
ROOMS_A_RESTART = 100
"""Few enough for the limits on new guests and rooms, which a restart resets."""

_TURNED_AWAY = 4403
_BY_GUESTS = "ask_to_host", "set_seat", "say"


class RoomFuzzer:
    def __init__(self, api: Api, seed: str, findings: Findings) -> None:
        self._api, self._seed, self._findings = api, seed, findings
        self._rng = Random(seed)
        self._seats: dict[Guest, Seat] = {}
        self._ids: list[str] = []
        self.pages: dict[str, Guest] = {}
        """The paths that its play has made, and someone who may read each."""

    async def play(self) -> None:
        api, rng = self._api, self._rng
        guests = [await api.guest(rng.choice(("Ada", "Ben"))) for _ in range(4)]
        planned = frames.planned_game([guest.id for guest in guests], rng)
        code = await api.open_room(guests[0], planned["game"], **_valid(planned["settings"]))
        self.pages[f"/api/v1/rooms/{code}"] = await api.guest("Visitor")
        is_alone = "solitaire" in planned["settings"].get("variation", "")
        for guest in guests[: 1 if is_alone else rng.randint(2, 3)]:
            await self._join(guest, code, watch=False)
        for _ in range(BATCHES_A_ROOM):
            if not self._seats or rng.random() < 0.03:
                await self._join(rng.choice(guests), code, watch=is_alone or rng.random() < 0.3)
            elif rng.random() < 0.005:
                await self._seats.pop(rng.choice(list(self._seats))).close()
            else:
                await asyncio.gather(*(self._send(*one) for one in self._batch().items()))

    async def _join(self, guest: Guest, code: str, *, watch: bool) -> None:
        if guest in self._seats:
            await self._seats.pop(guest).close()
        with suppress(ConnectionError):  # Removed, or locked out.
            self._seats[guest] = await self._api.join(guest, code, watch=watch)

    def _batch(self) -> dict[Guest, list[Json]]:
        """Commands for several sockets, to be sent all at once."""
        rng, by_id = self._rng, {guest.id: guest for guest in self._seats}
        views = {guest.id: seat.view for guest, seat in self._seats.items()}
        batch: dict[Guest, list[Json]] = {}
        for _ in range(rng.randint(1, 4)):
            sender, chance = rng.choice(list(views)), rng.random()
            if chance < 0.55 and (move := frames.legal_move(views, rng)):
                sender, command = move
            elif chance < 0.85:
                command = frames.game_command(views[sender], rng)
            else:
                host, command = views[sender]["host"], frames.room_command(views[sender], rng)
                if host in views and command["type"] not in _BY_GUESTS and rng.random() < 0.8:
                    sender = host
            is_repeat = self._ids and rng.random() < 0.03
            self._ids.append(rng.choice(self._ids) if is_repeat else rng.randbytes(6).hex())
            batch.setdefault(by_id[sender], []).append({"id": self._ids[-1], **command})
        return batch

    async def _send(self, guest: Guest, commands: list[Json]) -> None:
        seat, sent = self._seats[guest], [frames.as_frame(one, self._rng) for one in commands]
        mode = seat.view["settings"].get("variation", seat.view["game"])
        heard: list[Json] = []
        seat.on_message = heard.append
        try:
            async with asyncio.timeout(PATIENCE_S):
                for frame in sent:
                    await seat.socket.send(frame)
                last = await seat.ask("nothing")  # One player's commands are answered in order.
        except (ConnectionError, ConnectionClosed, TimeoutError) as error:
            del self._seats[guest]
            if seat.socket.close_code != _TURNED_AWAY:
                self._fault(repr(error), sent)
            return
        answers = [one for one in heard if one["type"] in ("ok", "refused") and one is not last]
        if answers and (answers[-1]["id"], answers[-1].get("reason")) == (None, "removed"):
            answers.pop()  # It says why the socket closes, and answers no frame.
        self._check(mode, commands, sent, answers)
        if summary := seat.view.get("summary"):
            recap = f"/games/{summary['game_id']}"
            self.pages |= {recap: guest, f"{recap}/replay": guest}

    def _check(
        self, mode: str, commands: list[Json], sent: list[str | bytes], answers: list[Json]
    ) -> None:
        times_sent = Counter(one["id"] for one in commands)
        times_answered = Counter(one["id"] for one in answers if one["id"] in self._ids)
        if len(answers) != len(sent) or times_answered - times_sent:
            self._fault(f"the answers were {answers}", sent)
        for answer in answers:
            reason = answer.get("reason")
            self._findings.outcomes[f"refused: {reason}" if reason else f"ok: {mode}"] += 1
            if reason in ("server-error", "storage-unavailable"):
                self._fault(reason, sent)

    def _fault(self, what: str, sent: list[str | bytes]) -> None:
        self._findings.fault(f"in room {self._seed}: {what}, after {[one[:400] for one in sent]}")


def _valid(settings: Json) -> Json:
    """Helps can contradict each other. They are left to `configure`, which may be refused."""
    helps = settings.get("helps", {}).values()
    is_sound = not any({"natural-only", "turning-only"} <= set(one) for one in helps)
    return settings if is_sound else settings | {"helps": {}}


async def _fuzz_then_restart(
    server: Server, seeds: Iterator[str], until: float, findings: Findings
) -> None:
    pages: dict[str, Guest] = {}

    async def fuzz_rooms() -> None:
        for _ in range(ROOMS_A_RESTART // ROOMS_AT_ONCE):
            if time.monotonic() < until:
                async with Api(server.url) as api:
                    fuzzer = RoomFuzzer(api, next(seeds), findings)
                    await fuzzer.play()
                    pages.update(fuzzer.pages)

    await asyncio.gather(*(fuzz_rooms() for _ in range(ROOMS_AT_ONCE)))
    await server.stop()
    await server.start()
    async with Api(server.url) as api:
        for path, reader in pages.items():
            # A game that was called off has no replay, and sends its reader to the recap.
            response = await api.http.get(path, headers=reader.headers, follow_redirects=True)
            status = response.status_code
            findings.outcomes[f"fetched after a restart: {status}"] += 1
            if status != 200:
                findings.fault(f"after a restart, {path} gave {status}")


async def fuzz(seconds: float, seed: int) -> Findings:
    findings, seeds = Findings(), (f"{seed}/{number}" for number in count())
    async with scratch_server() as server:
        until = time.monotonic() + seconds
        while time.monotonic() < until:
            await _fuzz_then_restart(server, seeds, until, findings)
        if server.tracebacks():
            findings.fault(f"in the server's log:\n{server.log.read_text()}")
    return findings


if __name__ == "__main__":
    given = options(__doc__).parse_args()
    asyncio.run(fuzz(given.seconds, given.seed)).report()
