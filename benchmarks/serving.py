"""A real `gamenight serve` process on loopback, and a client for its public API.

async with scratch_server() as server, Api(server.url) as api:
    ada = await api.guest("Ada")
    seat = await api.join(ada, await api.open_room(ada, "acuity", variation="solitaire"))
    await seat.do("start")
    await seat.until(lambda view: view["phase"] == "looking")
"""

import asyncio
import os
import signal
import sys
import tempfile
import time
import uuid
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self, TypeVar

import httpx
import orjson
import psutil
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

Json = dict[str, Any]
T = TypeVar("T")
U = TypeVar("U")

PATIENCE_S = 180
_IDLE_FOR_S, _IDLE_PERCENT = 1.2, 3
"""The thread that warms a server up waits for a lull and then rests, for under a second."""
_SERVE = "from server.cli import app; app()"
_THIS_CLONE = Path(__file__).parent.parent


class Server:
    """Can be stopped and started again on the same database. Options override those set here."""

    url: str
    process: asyncio.subprocess.Process

    def __init__(self, folder: Path, *options: str) -> None:
        self.database = folder / "gamenight.sqlite3"
        self.log = folder / "server.log"
        self._options = ("--port", "0", "--database-url", f"sqlite:///{self.database}", *options)

    @property
    def pid(self) -> int:
        return self.process.pid

    def cpu_ns(self) -> int:
        """Its own, without that of its workers. This needs Linux."""
        # What clock_getcpuclockid(3) gives, which Python lacks. /proc counts only in 10 ms ticks.
        return time.clock_gettime_ns(~self.pid << 3 | 2)

    async def start(self) -> None:
        async with asyncio.timeout(PATIENCE_S):
            greeting = await self._launch()
        if not greeting:
            raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")
        self.url = greeting.decode().split()[-1]
        async with Api(self.url) as api:
            (await api.http.get("/healthz")).raise_for_status()

    async def warmed_up(self) -> None:
        """For a few seconds after it starts, a server is busy loading languages and templates."""
        process = psutil.Process(self.pid)
        async with asyncio.timeout(PATIENCE_S):
            while await asyncio.to_thread(process.cpu_percent, _IDLE_FOR_S) > _IDLE_PERCENT:
                pass

    async def _launch(self) -> bytes:
        """The first line that it prints."""
        own = {name: value for name, value in os.environ.items() if "GAMENIGHT_" not in name}
        own.pop("PYTHONDONTWRITEBYTECODE", None)  # Or every start would compile every library.
        with self.log.open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-c", _SERVE, "serve", *self._options),
                cwd=_THIS_CLONE,
                env=own,
                stdout=asyncio.subprocess.PIPE,
                stderr=log,
            )
        assert self.process.stdout
        return await self.process.stdout.readline()

    async def stop(self, how: signal.Signals = signal.SIGTERM) -> None:
        with suppress(ProcessLookupError):
            self.process.send_signal(how)
        try:
            async with asyncio.timeout(PATIENCE_S):
                await self.process.wait()
        except TimeoutError:
            self.process.kill()
            raise

    def tracebacks(self) -> int:
        return self.log.read_text().count("Traceback (most recent call last)")


@asynccontextmanager
async def scratch_server(*options: str, kind: type[Server] = Server) -> AsyncIterator[Server]:
    """Running, with these options of `serve`, on a database that is deleted afterwards."""
    # A rebuild outlives a server that is killed, and may still be writing there.
    with tempfile.TemporaryDirectory(prefix="gamenight-", ignore_cleanup_errors=True) as folder:
        server = kind(Path(folder), *options)
        try:
            await server.start()
            await server.warmed_up()
            yield server
        finally:
            await server.stop()


@dataclass(frozen=True, slots=True)
class Guest:
    id: str
    name: str
    token: str

    @property
    def headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token}"}


class Seat:
    """One socket, read by a task of its own that answers pings and keeps `view` up to date.

    Whatever waits on it raises ConnectionError once it has closed.
    """

    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.view: Json = {}
        self.on_message: Callable[[Json], object] | None = None
        self._answers: dict[str, Json | None] = {}
        self._heard = asyncio.Event()
        self._reader = asyncio.create_task(self._read())

    async def send(self, command: Json) -> Json:
        """The answer to a command that already has its id."""
        self._answers[command["id"]] = None
        try:
            with suppress(ConnectionClosed):
                await self.socket.send(orjson.dumps(command), text=True)
            while (answer := self._answers[command["id"]]) is None:
                await self.next_message()
            return answer
        finally:
            del self._answers[command["id"]]

    async def ask(self, kind: str, **fields: Any) -> Json:
        return await self.send({"id": uuid.uuid4().hex, "type": kind, **fields})

    async def do(self, kind: str, **fields: Any) -> None:
        answer = await self.ask(kind, **fields)
        if answer["type"] != "ok":
            raise RuntimeError(f"{kind} was refused: {answer['message']}")

    async def until(self, holds: Callable[[Json], object]) -> Json:
        while not holds(self.view):
            await self.next_message()
        return self.view

    async def next_message(self) -> None:
        if self._reader.done():
            self._reader.result()
            raise ConnectionError(f"The socket closed with {self.socket.close_code}.")
        self._heard.clear()
        await self._heard.wait()

    async def close(self) -> None:
        await self.socket.close()
        await self._reader

    async def _read(self) -> None:
        try:
            with suppress(ConnectionClosed):
                async for frame in self.socket:
                    await self._hear(orjson.loads(frame))
                    self._heard.set()
        finally:
            self._heard.set()

    async def _hear(self, message: Json) -> None:
        match message["type"]:
            case "view":
                self.view = message["view"]
            case "patch":
                apply_patch(self.view, message["patch"])
            case "ping":
                with suppress(ConnectionClosed):  # There may still be answers to read.
                    pong = orjson.dumps({"type": "pong", "n": message["n"]})
                    await self.socket.send(pong, text=True)
            case _:
                if message.get("id") in self._answers:
                    self._answers[message["id"]] = message
        if self.on_message:
            self.on_message(message)


def apply_patch(view: Json, patch: list[Json]) -> None:
    """The jsonpatch library is too slow for a generator of load."""
    for change in patch:
        node: Any = view
        *way, last = change["path"].split("/")[1:]
        for step in way:
            node = node[int(step) if isinstance(node, list) else step]
        node[int(last) if isinstance(node, list) else last] = change["value"]


class Api:
    """Closes the sockets that it opened. `headers` go with every request and every socket."""

    def __init__(self, url: str, headers: Mapping[str, str] | None = None) -> None:
        self.url = url
        self._headers = dict(headers or {})
        self._seats: list[Seat] = []
        self.http = httpx.AsyncClient(
            base_url=url,
            headers=self._headers,
            timeout=PATIENCE_S,
            trust_env=False,
            verify=False,  # Loopback has no TLS, and loading the certificates is slow.
        )

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await asyncio.gather(self.http.aclose(), *(seat.close() for seat in self._seats))

    async def guest(self, name: str) -> Guest:
        response = await self.http.post("/api/v1/players", json={"name": name})
        made = response.raise_for_status().json()
        return Guest(made["id"], made["name"], made["token"])

    async def open_room(self, host: Guest, game: str, **settings: Any) -> str:
        body = {"game": game, "settings": settings}
        response = await self.http.post("/api/v1/rooms", json=body, headers=host.headers)
        return str(response.raise_for_status().json()["code"])

    async def join(self, guest: Guest, code: str, *, watch: bool = False) -> Seat:
        """Returns once the first view has come."""
        url = f"ws{self.url.removeprefix('http')}/api/v1/rooms/{code}/socket"
        socket = await connect(
            url + "?watch=1" * watch,
            additional_headers=self._headers | guest.headers,
            compression=None,
            open_timeout=PATIENCE_S,
            ping_interval=None,
            proxy=None,
        )
        self._seats.append(seat := Seat(socket))
        await seat.until(bool)
        return seat


async def map_concurrently(
    work: Callable[[T], Awaitable[U]], items: Iterable[T], at_once: int = 20
) -> list[U]:
    free = asyncio.Semaphore(at_once)

    async def when_free(item: T) -> U:
        async with free:
            return await work(item)

    return await asyncio.gather(*map(when_free, items))
