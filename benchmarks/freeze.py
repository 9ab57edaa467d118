"""Whether time in which the server is stopped counts against the players.

    python -m benchmarks.freeze [--challenge-s 10] [--frozen-s 12]

It stops the process during a Challenge, and reads what is left of that once the process goes on.
"""

import argparse
import asyncio
import signal
import sys
from dataclasses import dataclass

from benchmarks.serving import Api, scratch_server
from server.rooms.runtime.clock import LONGEST_COUNTED_GAP


@dataclass(frozen=True, slots=True)
class Woken:
    left_before_ms: int
    left_after_ms: int
    """By the view that the player was sent on waking, without asking for it."""
    answer_to_call: str


async def freeze_a_challenge(challenge_s: float, frozen_s: float) -> Woken:
    async with scratch_server() as server, Api(server.url) as api:
        ada, ben = await api.guest("Ada"), await api.guest("Ben")
        code = await api.open_room(ada, "acuity", countdown_s=0, pause_s=0, challenge_s=challenge_s)
        challenger, looker = await api.join(ada, code), await api.join(ben, code)
        await challenger.do("start")
        await challenger.do("challenge", tile_number=1)
        before = await looker.until(lambda view: view.get("challenge"))
        server.process.send_signal(signal.SIGSTOP)
        try:
            await asyncio.sleep(frozen_s)
        finally:
            server.process.send_signal(signal.SIGCONT)
        after = await looker.until(lambda view: view is not before or not view["challenge"])
        left = [(view["challenge"] or {}).get("ends_in_ms", 0) for view in (before, after)]
        answer = await looker.ask("call", tile_number=1)
    return Woken(left[0], left[1], answer.get("reason", "ok"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--challenge-s", type=float, default=10)
    parser.add_argument("--frozen-s", type=float, default=12)
    given = parser.parse_args()
    woken = asyncio.run(freeze_a_challenge(given.challenge_s, given.frozen_s))
    print("| Left before, ms | Left after, ms | A call is then |\n" + "|---" * 3 + "|")
    print(f"| {woken.left_before_ms:,} | {woken.left_after_ms:,} | {woken.answer_to_call} |")
    lost = woken.left_before_ms - woken.left_after_ms
    sys.exit(woken.answer_to_call != "ok" or lost > 2 * LONGEST_COUNTED_GAP)


if __name__ == "__main__":
    main()
