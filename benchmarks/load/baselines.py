"""Drives a relay with the same clients and the same schedule as the games."""

import asyncio
import secrets
import sys
from random import Random
from time import perf_counter

import orjson

from benchmarks.load.meter import Meter, Run, Shape
from benchmarks.load.schedule import Schedule, Trip
from benchmarks.load.wire import Wire

_MESSAGE_BYTES = 200
_WARM_UP_S = 3


class Circle:
    """One room of a relay. A message is answered once all of it has heard."""

    def __init__(self, relay: str, name: str, schedule: Schedule) -> None:
        self.wires: list[Wire] = []
        self._is_socketio = "socketio" in relay
        self._name = name
        self._schedule = schedule
        self._trip = Trip(0)
        self._unheard = 0

    async def join(self, url: str) -> None:
        seated = asyncio.Event()

        def hear(frame: bytes) -> None:
            # The digits are Socket.IO's: 0 opens, 40 joins, 2 and 3 are ping and pong.
            if frame.startswith(b"0"):
                wire.send(b"40" + orjson.dumps({"room": self._name}))
            elif frame == b"2":
                wire.send(b"3")
            elif seated.is_set():
                self._heard()
            else:
                seated.set()

        path = "socket.io/?EIO=4&transport=websocket" if self._is_socketio else self._name
        wire = Wire(f"ws{url.removeprefix('http')}/{path}", hear)
        self.wires.append(wire)
        await wire.open({})
        await seated.wait()

    def send(self, trip: Trip) -> bool:
        message = {"room": self._name, "text": secrets.token_hex(_MESSAGE_BYTES // 2 - 12)}
        frame = (
            b"42" + orjson.dumps(["say", message]) if self._is_socketio else orjson.dumps(message)
        )
        self._trip, self._unheard = trip, len(self.wires)
        self.wires.append(self.wires.pop(0))
        self.wires[0].send(frame)
        return True

    def _heard(self) -> None:
        self._unheard -= 1
        if not self._unheard:
            self._trip.heard = perf_counter()
            self._schedule.answered(self)


async def measure_relay(relay: str, shape: Shape, rng: Random) -> Run:
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "benchmarks.load.relays", relay, stdout=asyncio.subprocess.PIPE
    )
    schedule = Schedule(rng)
    circles = [Circle(relay, f"{n:04}", schedule) for n in range(shape.rooms)]
    try:
        assert process.stdout
        url = (await process.stdout.readline()).decode().strip()
        meter = Meter(process.pid)
        for circle in circles:
            await asyncio.gather(*(circle.join(url) for _ in range(shape.seats)))
            schedule.add(circle)
        await schedule.run(shape.rate, _WARM_UP_S)
        return await meter.measure(schedule, shape)
    finally:
        process.kill()
        await process.wait()
