"""Each kind of heavy work, as its visitors would ask for it. They run in a process of their own."""

import asyncio
import os
import sys
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from time import perf_counter
from urllib.parse import urlencode

import uvloop

from benchmarks.history import scratch
from benchmarks.isolation.stock import PASSWORD, Stock
from benchmarks.load.moves import AcuityPlayers
from benchmarks.serving import Api, Guest
from server.magazines.file_format import MAX_BYTES
from server.web.security.identity import COOKIE, GUEST_COOKIE


@dataclass(frozen=True, slots=True)
class Target:
    url: str
    database: Path
    core: int
    """The server's, which its commands must share."""
    stock: Stock


@dataclass(slots=True)
class Visitors:
    target: Target
    api: Api
    turn: int
    until: float
    done: int = 0
    rng: Random = field(default_factory=lambda: Random(1))

    @property
    def stock(self) -> Stock:
        return self.target.stock

    async def ask(
        self, path: str, guest: Guest | None = None, body: bytes | None = None, **headers: str
    ) -> None:
        """Any answer but a success or a redirect is an error. Nothing is unzipped."""
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        headers |= guest.headers if guest else {}
        method = "GET" if body is None else "POST"
        async with self.api.http.stream(method, path, content=body, headers=headers) as response:
            if response.is_error:
                raise RuntimeError(f"{method} {path} was answered {response.status_code}.")
            async for _ in response.aiter_raw():
                pass
        self.api.http.cookies.clear()
        self.done += 1

    async def crowd(self, size: int, visit: Callable[[], Awaitable[object]]) -> None:
        """Each asks again as soon as it is answered, and leaves when the time is up."""

        async def visitor() -> None:
            while True:
                await visit()

        with suppress(TimeoutError):
            async with asyncio.timeout(self.until - perf_counter()), asyncio.TaskGroup() as all_:
                for _ in range(size):
                    all_.create_task(visitor())

    async def browse(self, size: int, paths: Sequence[str], guest: Guest | None = None) -> None:
        await self.crowd(size, lambda: self.ask(self.rng.choice(paths), guest))

    async def command(self, *words: str) -> None:
        url = scratch.url_of(self.target.database)
        command = await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", "from server.cli import app; app()", *words),
            *("--database-url", url),
            stdout=asyncio.subprocess.DEVNULL,
            preexec_fn=lambda: os.sched_setaffinity(0, {self.target.core}),
        )
        if await command.wait():
            raise RuntimeError(f"gamenight {' '.join(words)} failed.")
        self.done += 1


_FORM = "application/x-www-form-urlencoded"


async def magazines(it: Visitors) -> None:
    """Ten visitors to a magazine of 200 grids: its page, booklet, file and editor"""
    here = f"/magazines/{it.stock.magazine}"
    await it.browse(10, [here + page for page in ("", "/print", "/export", "/edit")])


async def replays(it: Visitors) -> None:
    """Thirty viewers of the longest games: 50 players, and 30 grids or 10 rounds"""
    steps = (f"/replay?bare=1&step={step}" for step in range(0, 50_000, 4999))
    pages = "", "?tile=30", *steps
    await it.browse(30, [f"/games/{game}{page}" for game in it.stock.long_games for page in pages])


async def everyday(it: Visitors) -> None:
    """Thirty visitors to the everyday pages below"""
    await it.browse(30, list(it.stock.everyday.values()), it.stock.busiest)


async def nights(it: Visitors) -> None:
    """Ten visitors to a night of 460 games and 1,000 people"""
    await it.browse(10, [f"/nights/{it.stock.long_night}", "/nights"])


async def exports(it: Visitors) -> None:
    """Five downloads of the longest career, and of an account with 1,000 magazines"""
    player = f"/players/{it.stock.busiest.id}"
    files = f"/api/v1{player}/results.csv", f"{player}/results.json"
    await asyncio.gather(
        it.browse(4, files), it.browse(1, ["/account/data.json"], it.stock.busiest)
    )


async def imports(it: Visitors) -> None:
    """Imports of 200 grids in 1 MB, as a file and pasted, and a save from the editor"""
    text, owner = it.stock.magazine_file, it.stock.regulars[-1]
    file = (text + f"# {'a note, ' * 125}\n" * 1100).encode()[:MAX_BYTES].rpartition(b"\n")[0]
    pasted = urlencode({"text": file[: MAX_BYTES // 3].rpartition(b"\n")[0]}).encode()
    await asyncio.gather(
        it.ask("/api/v1/magazines", owner, file),
        it.ask("/magazines/import", owner, pasted, content_type=_FORM),
        it.ask("/magazines/save", it.stock.busiest, it.stock.edit, content_type="application/json"),
    )


async def walk_throughs(it: Visitors) -> None:
    """Starting Relax and a race on the 200 grids, and five readers of a walk-through"""
    player = await it.api.guest("Reader")
    for game in ("relax-painting", "speed-painting"):
        code = await it.api.open_room(player, game, magazine=it.stock.magazine, countdown_s=0)
        seat = await it.api.join(player, code)
        if game == "speed-painting":
            await seat.do("add_bot", strength="easy")
        await seat.do("start")
    await seat.until(lambda view: view["phase"] == "painting")
    await seat.do("end_round")
    await seat.until(lambda view: view["phase"] == "review")
    await it.browse(5, [f"/rooms/{code}/reasoning"], player)


async def hints(it: Visitors) -> None:
    """Ten rooms that ask for one hint after another on an expert 5×5"""
    player = await it.api.guest("Stuck")
    codes = [
        await it.api.open_room(player, "relax-painting", magazine=it.stock.hardest_magazine)
        for _ in range(10)
    ]
    free = [await it.api.join(player, code) for code in codes]
    for seat in free:
        await seat.do("start")

    async def ask_again() -> None:
        seat = free.pop()
        for command in ("hint", "hint", "wipe"):
            await seat.do(command, round=1)
        free.append(seat)
        it.done += 2

    await it.crowd(len(free), ask_again)


async def recovery(it: Visitors) -> None:
    """Three rooms read back at once, each from the longest game's journal"""
    await asyncio.gather(
        *(it.ask(f"/rooms/{code}/screen") for code in it.stock.long_rooms[it.turn])
    )


async def endings(it: Visitors) -> None:
    """Rated games of 50 that end with 49 tied, late in that longest night"""
    regulars = it.stock.regulars
    seats = {one.id: await it.api.join(one, it.stock.long_night_code) for one in regulars}
    host, players = seats[regulars[0].id], AcuityPlayers(it.rng, all_seen=True)

    async def play() -> None:
        await host.do("start")
        while host.view["phase"] != "finished":
            # Whoever calls faster is taken for a script, and is not rated.
            await asyncio.sleep(0.2)
            if move := players.next_move(host.view):
                player, command = move
                await seats[player].ask(command.pop("type"), **command)
        it.done += 1

    while perf_counter() < it.until:
        await asyncio.gather(play(), asyncio.sleep(2))


async def passwords(it: Visitors) -> None:
    """Ten people signing in at once"""

    async def sign_in(number: int) -> None:
        form = urlencode({"name": it.stock.busiest.name, "password": PASSWORD}).encode()
        if number < 5:  # All the tries that one name may have, over both turns.
            await it.ask("/sign-in", body=form, content_type=_FORM)
        else:
            unknown = {"name": f"Nobody {number}", "password": PASSWORD}
            assert (await it.api.http.post("/sign-in", data=unknown)).status_code == 422
            it.done += 1

    await asyncio.gather(*map(sign_in, range(10)))


async def odds_and_ends(it: Visitors) -> None:
    """Ten visitors to QR codes, static files, the rules and the API's description"""
    home = (await it.api.http.get("/")).text
    static = "/static/" + home.partition("/static/")[2].partition("/")[0]
    folder = Path(__file__).parents[2] / "static"
    largest = max(folder.rglob("*.js"), key=lambda file: file.stat().st_size).relative_to(folder)
    qr_code = f"/rooms/{it.stock.long_night_code}/qr.svg"
    rules = "/rules/acuity", "/rules/acrylogic"
    await it.browse(10, [qr_code, f"{static}/{largest}", "/openapi.json", *rules])


async def deletion(it: Visitors) -> None:
    """Deleting a keen player who has 1,000 magazines of 200 grids"""
    await it.ask("/account/delete", it.stock.to_delete[it.turn], b"", content_type=_FORM)


async def backup(it: Visitors) -> None:
    """`gamenight backup`"""
    await it.command("backup", str(it.target.database.with_suffix(f".{it.turn}")))


async def merge(it: Visitors) -> None:
    """Merging two keen players, and `gamenight ratings rebuild`"""
    guest, account = it.stock.to_merge[it.turn]
    cookies = f"{COOKIE}={account.token}; {GUEST_COOKIE}={guest.token}"
    await it.ask("/account/guest", body=b"bring=1", content_type=_FORM, cookie=cookies)
    await it.command("ratings", "rebuild")


KINDS = {
    work.__name__.replace("_", "-"): work
    for work in (
        *(odds_and_ends, everyday, magazines, replays, nights, exports, imports),
        *(walk_throughs, hints, recovery, endings, passwords, deletion, backup, merge),
    )
}


def do_work(target: Target, kinds: Sequence[str], turn: int, seconds: float) -> int:
    """Crowds stay for `seconds`, and the rest until they are done. It gives how much got done."""

    async def do(kind: str) -> int:
        async with Api(target.url) as api:
            visitors = Visitors(target, api, turn, perf_counter() + seconds)
            await KINDS[kind](visitors)
        return visitors.done

    async def do_all() -> int:
        return sum(await asyncio.gather(*map(do, kinds)))

    return uvloop.run(do_all())
