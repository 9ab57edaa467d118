"""How long a game stands still when the server that owns its room is killed.

    python -m benchmarks.takeover --database-url postgresql://... --redis-url redis://...

It times from the kill until a player on another server has a new move acknowledged.
"""

import argparse
import asyncio
import random
import signal
import time
from contextlib import suppress
from statistics import median

from benchmarks.serving import Api, scratch_server


async def measure(survivor: Api, options: list[str]) -> float:
    square = {"round": 1, "row": 0, "column": 0}
    async with scratch_server(*options) as owner, Api(owner.url) as doomed:
        ada, ben = await doomed.guest("Ada"), await survivor.guest("Ben")
        code = await doomed.open_room(ada, "speed-painting", grids="3x3:1", countdown_s=0)
        host, seat = await doomed.join(ada, code), await survivor.join(ben, code)
        await host.do("start")
        await asyncio.sleep(random.random())  # Anywhere between two renewals of the lease.
        await seat.do("paint", **square, number=1)
        killed_at = time.monotonic()
        await owner.stop(signal.SIGKILL)
    with suppress(ConnectionError):
        await seat.until(lambda _: False)
    seat = await survivor.join(ben, code)
    await seat.do("paint", **square, color="red")
    if seat.view["squares"][0][0] != {"number": 1, "color": "red"}:
        raise RuntimeError("An acknowledged move was lost.")
    return time.monotonic() - killed_at


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=10)
    given, options = parser.parse_known_args()
    async with scratch_server(*options) as server, Api(server.url) as survivor:
        taken = [await measure(survivor, options) for _ in range(given.kills)]
    print(f"{len(taken)} kills: median {median(taken):.1f} s, longest {max(taken):.1f} s")


if __name__ == "__main__":
    asyncio.run(main())
