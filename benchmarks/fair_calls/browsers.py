"""Races two real pages in Chromium, each behind a slow proxy.

    python -m benchmarks.fair_calls.browsers [--servers 2] [--races 100] [--seed 1]

One pair of pages plays each scenario. A script in each page clicks "I see it!" a set time after the
frame that showed the tile, and races are judged by when the clicks really came. Exits with 1 if the
target is missed.
"""

import argparse
import asyncio
import os
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from random import Random

from playwright.async_api import Browser, Page, async_playwright

from benchmarks.cluster import scratch_cluster
from benchmarks.fair_calls.caller import Call
from benchmarks.fair_calls.races import NO_HURRY, Race
from benchmarks.fair_calls.scenarios import RACES_A_GAME, SCENARIOS, SPIKY, STEADY, TARGET, Scenario
from benchmarks.fair_calls.slow_proxy import Latency, slow_proxy
from benchmarks.fair_calls.tables import median_and_p99, print_table, share
from benchmarks.services import find_program
from benchmarks.serving import PATIENCE_S, Api, Guest
from server.web.security.identity import COOKIE

_ROUND_TRIPS_MS = {SPIKY: (5, 30), STEADY: (10, 200)}
"""The 300 ms that the server credits at most must cover a page's time to draw as well."""

_STUTTER_MS = 400
"""For so long after a tile appears, its flipper's page takes a press as meant for "Flip"."""

_GET_READY = """(afterMs) => {
  const until = (holds) => new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!holds()) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  window.raced = (async () => {
    await until(() => document.querySelector(".main.red:enabled"));
    await new Promise(requestAnimationFrame);
    const shownAt = performance.now();
    await new Promise((resolve) => setTimeout(resolve, afterMs));
    const clickedAt = performance.now();
    document.querySelector(".main.red").click();
    await until(() => !document.querySelector(".unanswered"));
    return [clickedAt - shownAt, performance.now() - clickedAt];
  })();
}"""


@asynccontextmanager
async def _page(
    browser: Browser, api: Api, guest: Guest, code: str, latency: Latency, rng: Random
) -> AsyncIterator[Page]:
    async with (
        slow_proxy(api.url, latency, rng) as url,
        await browser.new_context(
            viewport={"width": 360, "height": 640}, reduced_motion="reduce"
        ) as context,
    ):
        await context.add_cookies([{"name": COOKIE, "value": guest.token, "url": url}])
        page = await context.new_page()
        await page.goto(f"{url}/rooms/{code}")
        await page.get_by_text("Lobby").first.wait_for()
        yield page


async def _call_made(api: Api, guest: Guest, code: str, page: Page) -> Call:
    reaction_ms, waited_ms = await page.evaluate("window.raced")
    view = (await api.http.get(f"/api/v1/rooms/{code}", headers=guest.headers)).json()
    return Call(reaction_ms, view["floor"] == guest.id, view["call"]["behind_ms"], waited_ms)


async def race_pages(
    browser: Browser, apis: Sequence[Api], scenario: Scenario, count: int, rng: Random
) -> list[Race]:
    api, races = apis[0], list[Race]()
    owner, *guests = [await api.guest(name) for name in ("Host", "Ada", "Ben")]
    # As in real play, the board is drawn before its tile is turned over.
    settings = {"rounds": RACES_A_GAME, "countdown_s": 0, "pause_s": 0.2, **NO_HURRY}
    code = await api.open_room(owner, "acuity", **settings)
    async with AsyncExitStack() as opened:
        host = await api.join(owner, code, watch=True)  # A watcher is nobody's rival.
        pages = []
        for guest, via, ms in zip(guests, (api, apis[-1]), _ROUND_TRIPS_MS[scenario], strict=True):
            page = _page(browser, via, guest, code, scenario.latency(ms), rng)
            pages.append(await opened.enter_async_context(page))
        while len(races) < count:
            async with asyncio.timeout(PATIENCE_S):
                for go in ("start", *["end_round"] * (RACES_A_GAME - 1)):
                    for one, after_ms in zip(pages, scenario.draw_reactions(rng), strict=True):
                        await one.evaluate(_GET_READY, _STUTTER_MS + after_ms)
                    await host.do(go)
                    seats = zip(guests, pages, strict=True)
                    race = Race(*[await _call_made(api, who, code, page) for who, page in seats])
                    if scenario.allows(race.true_lead_ms):
                        races.append(race)
                await host.do("end_round")
    return races


async def measure(servers: int, races: int, seed: int) -> list[list[Race]]:
    how = "This needs Chromium (on Debian: apt-get install chromium-headless-shell), or CHROMIUM."
    named = os.environ.get("CHROMIUM", "chromium-headless-shell")
    chromium = find_program(named, "chromium", "google-chrome", how=how)
    async with (
        scratch_cluster(servers=servers) as cluster,
        async_playwright() as playwright,
        AsyncExitStack() as opened,
    ):
        apis = [await opened.enter_async_context(Api(one.url)) for one in cluster.servers]
        options = ["--no-proxy-server", "--disable-gpu", "--disable-software-rasterizer"]
        browser = await playwright.chromium.launch(executable_path=chromium, args=options)
        pairs = (race_pages(browser, apis, one, races, Random(seed)) for one in SCENARIOS)
        return await asyncio.gather(*pairs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--servers", type=int, choices=(1, 2), default=1)
    parser.add_argument("--races", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    outcomes = asyncio.run(measure(**vars(parser.parse_args())))
    print("Times are in ms, as the median and the 99th percentile.\n")
    heads = "Connections", "The faster had the floor", "Real gap", "Error of the margin"
    rows = [
        (
            scenario.name,
            share([race.faster_won for race in races]),
            median_and_p99([abs(race.true_lead_ms) for race in races]),
            median_and_p99([abs(race.gain_ms) for race in races]),
            median_and_p99([race.winner.waited_ms for race in races]),
        )
        for scenario, races in zip(SCENARIOS, outcomes, strict=True)
    ]
    print_table((*heads, "The winner's wait"), rows)
    is_met = all(sum(one.faster_won for one in races) >= TARGET * len(races) for races in outcomes)
    sys.exit(0 if is_met else 1)


if __name__ == "__main__":
    main()
