"""Drives a relay with the same clients and the same schedule as the games."""

import asyncio
import secrets
import sys
from random import Random
from time import perf_counter

import orjson

from benchmarks.load.light_socket import LightSocket
from benchmarks.load.meter import Meter, Run, Workload
from benchmarks.load.schedule import Schedule, TimedCommand

_MESSAGE_BYTES = 200
_WARM_UP_S = 3


class RelayRoom:
    """One room of a relay. A message is answered once all of it has heard."""

    def __init__(self, relay: str, name: str, schedule: Schedule) -> None:
        self.sockets: list[LightSocket] = []
        self._is_socketio = "socketio" in relay
        self._name = name
        self._schedule = schedule
        self._command = TimedCommand(0)
        self._unheard = 0

    async def join(self, url: str) -> None:
        seated = asyncio.Event()

        def hear(frame: bytes) -> None:
            # The digits are Socket.IO's: 0 opens, 40 joins, 2 and 3 are ping and pong.
            if frame.startswith(b"0"):
                socket.send(b"40" + orjson.dumps({"room": self._name}))
            elif frame == b"2":
                socket.send(b"3")
            elif seated.is_set():
                self._heard()
            else:
                seated.set()

        path = "socket.io/?EIO=4&transport=websocket" if self._is_socketio else self._name
        socket = LightSocket(f"ws{url.removeprefix('http')}/{path}", hear)
        self.sockets.append(socket)
        await socket.open({})
        await seated.wait()

    def send(self, command: TimedCommand) -> bool:
        message = {"room": self._name, "text": secrets.token_hex(_MESSAGE_BYTES // 2 - 12)}
        frame = (
            b"42" + orjson.dumps(["say", message]) if self._is_socketio else orjson.dumps(message)
        )
        self._command, self._unheard = command, len(self.sockets)
        self.sockets.append(self.sockets.pop(0))
        self.sockets[0].send(frame)
        return True

    def _heard(self) -> None:
        self._unheard -= 1
        if not self._unheard:
            self._command.heard = perf_counter()
            self._schedule.answered(self)


async def measure_relay(relay: str, workload: Workload, rng: Random) -> Run:
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "benchmarks.load.relays", relay, stdout=asyncio.subprocess.PIPE
    )
    schedule = Schedule(rng)
    rooms = [RelayRoom(relay, f"{n:04}", schedule) for n in range(workload.rooms)]
    try:
        assert process.stdout
        url = (await process.stdout.readline()).decode().strip()
        meter = Meter(process.pid)
        for room in rooms:
            await asyncio.gather(*(room.join(url) for _ in range(workload.seats)))
            schedule.add(room)
        await schedule.run(workload.rate, _WARM_UP_S)
        return await meter.measure(schedule, workload)
    finally:
        process.kill()
        await process.wait()
