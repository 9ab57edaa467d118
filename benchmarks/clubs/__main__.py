"""Times a club's pages over HTTP, with 200 members and five years of weekly nights.

    python -m benchmarks.clubs [--weeks 260] [--weeks-a-season 13] [--requests 15]

Each page is asked for when warm, and as the first after a restart, after a game and after a
new phone has joined. Then come the exports and the repairs that change the past, with the answers
in another room meanwhile.
Exits with 1 if a target is missed. It needs Linux, for the server's CPU time.
"""

import argparse
import asyncio
import sys
import tempfile
from pathlib import Path
from statistics import median

from benchmarks.clubs.site import ClubSite, Timing
from benchmarks.services import free_port
from benchmarks.serving import Api

MOST_MS = 100
_TRIES = 3


def pages_of(site: ClubSite) -> dict[str, str]:
    page, api = site.page, site.api_path
    return {
        "The club's page": page,
        "The whole table": f"{page}/table",
        "Attendance": f"{page}/attendance",
        "A ladder": f"{page}/rankings/acuity",
        "A member's rivals": f"{page}/members/{site.members[0].id}/rivals",
        "A member's page": f"{page}/members/{site.members[0].id}",
        "Nights": f"{page}/nights",
        "The big screen": f"{page}/screen.json",
        "People": f"{page}/manage",
        "The log": f"{page}/log",
        "Standings in the API": f"{api}/standings",
        "A ladder in the API": f"{api}/rankings/acuity",
        "The season as CSV": f"{page}/export.csv?table=season",
    }


async def time_pages(site: ClubSite, requests: int) -> bool:
    print("\nMedians in ms, with the server's CPU time in brackets.\n")
    print("| Page | Warm | After a restart | After a game | After a new phone joins | Target |")
    print("|---" * 6 + "|")
    all_met = True
    for name, path in pages_of(site).items():
        await site.visit(path)
        columns = [[await site.visit(path) for _ in range(requests)]]
        for event in (site.restart, site.play, site.merge_new_phone):
            columns.append([])
            for _ in range(_TRIES):
                await site.settle()
                await event()
                columns[-1].append(await site.visit(path))
        medians = [Timing(*map(median, zip(*timings, strict=True))) for timings in columns]
        all_met &= (met := all(one.wall_ms <= MOST_MS for one in medians))
        print(f"| {name} | {' | '.join(map(str, medians))} | {'met' if met else 'MISSED'} |")
    return all_met


async def time_long_work(site: ClubSite) -> bool:
    print("\n| Work | Its visitor waits, ms | Slowest answer in another room, ms | Target |")
    print("|---" * 4 + "|")
    all_met = True
    for name, repair, path in (
        ("Every result as CSV", site.settle, f"{site.page}/export.csv"),
        ("Everything as JSON", site.settle, f"{site.page}/export.json"),
        ("The page, after the last game is voided", site.void_new_game, site.page),
        ("The page, after a phone that played is merged", site.merge_used_phone, site.page),
        ("The page, after two old members are merged", site.merge_old_members, site.page),
    ):
        await repair()
        async with site.timing_another_room() as answers:
            waited = await site.visit(path)
        all_met &= (met := max(answers) <= MOST_MS)
        slowest = f"{max(answers):.0f} of {len(answers):,}"
        print(f"| {name} | {waited} | {slowest} | {'met' if met else 'MISSED'} |")
    return all_met


async def measure(folder: Path, options: argparse.Namespace) -> bool:
    site = ClubSite(folder, free_port(), options.weeks, options.weeks_a_season)
    await site.server.start()
    try:
        await site.server.warmed_up()
        async with Api(site.server.url) as site.api:
            print(f"With no snapshot yet, the first page takes {await site.visit(site.page)} ms.")
            return all([await time_pages(site, options.requests), await time_long_work(site)])
    finally:
        await site.server.stop()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--weeks", type=int, default=260)
    parser.add_argument("--weeks-a-season", type=int, default=13)
    parser.add_argument("--requests", type=int, default=15, help="for each page when warm")
    with tempfile.TemporaryDirectory(prefix="gamenight-") as folder:
        sys.exit(0 if asyncio.run(measure(Path(folder), parser.parse_args())) else 1)


if __name__ == "__main__":
    main()
