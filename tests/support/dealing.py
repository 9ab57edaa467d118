"""Workers that make a grid only when the test lets them."""

import asyncio
from queue import SimpleQueue

from tests.support.waiting import PATIENCE_S


class HeldWorkers:
    """Stands in for the dealer's processes, of which it has one."""

    def __init__(self, monkeypatch):
        self._asked = SimpleQueue()
        monkeypatch.setattr("server.rooms.runtime.dealer._MOST_WORKERS", 1)
        monkeypatch.setattr("server.rooms.runtime.dealer.Workers", lambda _: self)

    async def run(self, _job, order, rng):
        outcome = asyncio.get_running_loop().create_future()
        self._asked.put((order, outcome))
        succeeds, made = await outcome, None
        while succeeds and made is None:
            made = order.attempt(rng)
        return made, rng

    async def aclose(self):
        pass

    def fail(self):
        """Ends the attempt under way with nothing made, and gives its order."""
        return self._end(lambda outcome: outcome.set_result(False))

    def succeed(self):
        return self._end(lambda outcome: outcome.set_result(True))

    def crash(self):
        return self._end(lambda outcome: outcome.set_exception(OSError("The process died.")))

    def _end(self, settle):
        order, outcome = self._asked.get(timeout=PATIENCE_S)
        outcome.get_loop().call_soon_threadsafe(settle, outcome)
        return order
