"""Plays every mode badly on a real server: `python -m benchmarks.fuzz.sockets`.

The rooms are public ones, clubs' nights, attempts at the daily, matches and races against ghosts.
A club's organizer merges members, voids games and starts seasons meanwhile.

Each frame must get exactly one answer, in time, and never `server-error`. No socket may close for
no reason, nothing may leave a traceback in the log, and every room must come back after a restart.
"""

import asyncio
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import compress, count
from random import Random

from websockets.exceptions import ConnectionClosed

from benchmarks.cluster import scratch_cluster
from benchmarks.fuzz import frames
from benchmarks.fuzz.findings import Findings, server_options
from benchmarks.fuzz.scene import RACED_GAMES, found_club, play_to_the_end, post
from benchmarks.serving import PATIENCE_S, Api, Guest, Json, Seat, Server

ROOMS_AT_ONCE = 4
BATCHES_A_ROOM = 150
"""Few enough that no socket sends more than its burst."""
ROOMS_A_RESTART = 100
"""Few enough for the limits on new guests and rooms, which a restart resets."""

_HOSTED, _ALONE = ("public", "club"), ("daily", "ghosts")
KINDS = *_HOSTED, *_ALONE, "match"

_TURNED_AWAY = 4403
_BY_GUESTS = "ask_to_host", "set_seat", "say"


class RoomFuzzer:
    def __init__(self, api: Api, kind: str, seed: str, findings: Findings) -> None:
        self._api, self._kind, self._seed, self._findings = api, kind, seed, findings
        self._rng = Random(seed)
        self._seats: dict[Guest, Seat] = {}
        self._ids: list[str] = []
        self._club: str | None = None
        self._games: list[int] = []
        self.pages: dict[str, Guest] = {}
        """The paths that its play has made, and someone who may read each."""

    async def play(self) -> None:
        kind, rng = self._kind, self._rng
        guests = [await self._api.guest(rng.choice(("Ada", "Ben"))) for _ in range(4)]
        code, players = await self._open(kind, guests)
        self.pages[f"/api/v1/rooms/{code}"] = guests[0] if kind in _ALONE else guests[3]
        visitors = players if kind in _ALONE else guests[:3]
        for guest in players:
            await self._join(guest, code, watch=False)
        if kind not in _HOSTED:
            await self._seats[guests[0]].until(_is_under_way)
        for _ in range(BATCHES_A_ROOM):
            chance = rng.random()
            if not self._seats or chance < 0.03:
                await self._join(rng.choice(visitors), code, watch=rng.random() < 0.3)
            elif chance < 0.035:
                await self._seats.pop(rng.choice(list(self._seats))).close()
            elif chance < 0.08 and self._club:
                await asyncio.gather(self._repair(guests), self._send_batch())
            else:
                await self._send_batch()
        self._findings.outcomes[f"games ended in a room of kind {kind}"] += len(set(self._games))

    async def _open(self, kind: str, guests: list[Guest]) -> tuple[str, list[Guest]]:
        """The room's code, and who sits down in it."""
        api, rng, first = self._api, self._rng, guests[0]
        game, players = rng.choice(list(RACED_GAMES)), guests[: rng.randint(2, 3)]
        if kind == "daily":
            return (await post(api, first, f"/daily/{game}"))["code"], [first]
        if kind == "ghosts":
            raced = (await play_to_the_end(api, players, game, rng))["summary"]["game_id"]
            return (await post(api, first, f"/games/{raced}/ghosts"))["code"], [first]
        if kind == "match":
            asking = (post(api, one, "/matches", game=game) for one in players)
            codes = [room["code"] for room in await asyncio.gather(*asking)]
            # Those of another room's fuzzer may have asked too, and been split up with these.
            return codes[0], list(compress(players, (code == codes[0] for code in codes)))
        if kind == "club":
            self._club = (await found_club(api, first, guests[1], guests[3]))["id"]
            self.pages |= {
                f"/clubs/{self._club}{page}": first for page in ("", "/log", "/export.json")
            }
        planned = frames.planned_game([guest.id for guest in guests], rng)
        settings = _valid(planned["settings"])
        room = await post(
            api, first, "/rooms", game=planned["game"], settings=settings, club=self._club
        )
        return room["code"], [first] if "solitaire" in settings.get("variation", "") else players

    async def _repair(self, guests: list[Guest]) -> None:
        player, into = (one.id for one in self._rng.choices(guests, k=2))
        repairs: dict[str, Json] = {
            "merges": {"player": player, "into": into},
            "voids": {"game_id": self._rng.choice([1, *self._games])},
            "seasons": {"name": "Spring", "best_nights": self._rng.randrange(3)},
        }
        repair = self._rng.choice(list(repairs))
        path = f"/api/v1/clubs/{self._club}/{repair}"
        answer = await self._api.http.post(path, json=repairs[repair], headers=guests[0].headers)
        self._findings.outcomes[f"{repair}: {answer.status_code}"] += 1
        if answer.is_server_error:
            self._fault(f"{repair} gave {answer.status_code}", [])

    async def _send_batch(self) -> None:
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
        mode += f" in a room of kind {self._kind}"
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
        # Someone who only watched a private room may not read its history.
        has_played = any(one["id"] == guest.id for one in seat.view["players"])
        if has_played and (summary := seat.view.get("summary")):
            self._games.append(summary["game_id"])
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


def _is_under_way(view: Json) -> bool:
    return view["phase"] not in ("lobby", "countdown")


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
                    seed = next(seeds)
                    [kind] = Random(seed).choices(KINDS, (3, 3, 1, 1, 1))
                    fuzzer = RoomFuzzer(api, kind, seed, findings)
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


async def fuzz(seconds: float, seed: int, *, postgresql: bool) -> Findings:
    findings, seeds = Findings(), (f"{seed}/{number}" for number in count())
    async with scratch_cluster(servers=1, postgresql=postgresql) as cluster:
        [server], until = cluster.servers, time.monotonic() + seconds
        while time.monotonic() < until:
            await _fuzz_then_restart(server, seeds, until, findings)
        findings.check_log(server)
    return findings


if __name__ == "__main__":
    given = server_options(__doc__).parse_args()
    asyncio.run(fuzz(given.seconds, given.seed, postgresql=given.postgresql)).report()
