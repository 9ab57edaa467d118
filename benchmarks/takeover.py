"""How long a game stands still when the server that owns its room is killed.

    python -m benchmarks.takeover [--kills 10]

It times from the kill until a player on another server has a new move acknowledged.
"""

import argparse
import asyncio
import random
import signal
import time
from contextlib import suppress
from statistics import median

from benchmarks.cluster import scratch_cluster
from benchmarks.serving import Api, Server


async def measure(owner: Server, survivor: Api) -> float:
    square = {"round": 1, "row": 0, "column": 0}
    async with Api(owner.url) as doomed:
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
    taken, kills = [], parser.parse_args().kills
    async with scratch_cluster() as cluster, Api(cluster.servers[1].url) as survivor:
        owner = cluster.servers[0]
        for _ in range(kills):
            taken.append(await measure(owner, survivor))
            await owner.start()
    print("| Kills | Median, s | Longest, s |\n" + "|---" * 3 + "|")
    print(f"| {kills} | {median(taken):.1f} | {max(taken):.1f} |")


if __name__ == "__main__":
    asyncio.run(main())
