"""Uses every page and form badly on a real server: `python -m benchmarks.fuzz.pages`.

Five people and a newcomer follow the links and send the forms that they have been shown, and ask
for routes that nobody showed them, with real ids and odd values. No answer may be a 5xx or hold a
user's text as markup, and nothing may leave a traceback in the log.
"""

import asyncio
import json
import re
import time
from collections import defaultdict
from functools import cache, partial
from itertools import count
from random import Random
from urllib.parse import quote, urlencode

import httpx
from fastapi.dependencies.utils import get_flat_params
from fastapi.routing import iter_route_contexts

from benchmarks.cluster import scratch_cluster
from benchmarks.faults.database import transact
from benchmarks.fuzz.findings import Findings, server_options
from benchmarks.fuzz.links import Fields, Link, link_to, links_in
from benchmarks.fuzz.scene import Scene, set_scene
from benchmarks.serving import Api, Guest, Server
from server.app import create_app
from server.i18n.catalog import language_codes
from server.settings import ServerSettings
from server.storage.people.players import make_operator
from server.web.security.identity import COOKIE

REQUESTS_A_SCENE = 1500
"""Its people end up merged, banned or deleted, so a new one is then set."""

ODD_TEXTS = (
    *(
        "",
        " ",
        "\0",
        "a\0b",
        "\r\nX: y",
        "\u202e",
        "🎨",
        "<fuzz>",
        '"><fuzz>',
        "=1+1",
        "%",
        "%s{0}",
    ),
    *("-1", "0", "1.5", "1e9", "nan", "٣", "²", str(2**31), str(2**63), "9" * 5000, "x" * 5000),
    *("0001-01-01", "9999-12-31", "2030-02-30", "true", "null", "[]", "a/b"),
)
TYPED_TEXTS = "1", "2", "7", "Eve", "<fuzz>Eve", "a long password"
_ENDS_A_VISIT = re.compile("/sign-out|/account/delete|/device/forget|.*/leave")


@cache
def page_routes() -> list[Link]:
    """With their parameters' names and no values. `fuzz.api` has the routes under /api."""
    found = []
    for route in iter_route_contexts(create_app(ServerSettings()).routes):
        dependant, path = getattr(route, "dependant", None), route.path_format or ""
        if dependant and route.methods and not path.startswith(("/api", "/static")):
            query = [
                one.alias for one in get_flat_params(dependant) if f"{{{one.alias}}}" not in path
            ]
            form = [one.alias for one in dependant.body_params]
            if is_json := form == ["body"]:
                form = list(dependant.body_params[0].field_info.annotation.model_fields)
            found += [
                Link(
                    method, path, [(one, []) for one in query], [(one, []) for one in form], is_json
                )
                for method in route.methods - {"HEAD"}
            ]
    return found


def route_of(link: Link) -> tuple[Link, dict[str, str]] | None:
    """The first that matches, as on the server, and the values in the path."""
    for route in page_routes():
        pattern = re.sub("{(.*?)}", r"(?P<\1>[^/]+)", route.path)
        if route.method == link.method and (found := re.fullmatch(pattern, link.path)):
            return route, found.groupdict()
    return None


def _name(route: Link) -> str:
    return f"{route.method} {route.path}"


class PageFuzzer:
    def __init__(self, api: Api, scene: Scene, seed: str, findings: Findings) -> None:
        self._api, self._seed, self._findings = api, seed, findings
        self._rng = Random(seed)
        self._people: list[Guest | None] = [*scene.people, None]
        self._values = defaultdict(list, {name: [*some] for name, some in scene.values.items()})
        self._offered: dict[str, list[tuple[Guest | None, Link]]] = defaultdict(list)
        """By route, the links that pages have shown, and to whom."""

    async def browse(self, requests: int) -> None:
        rng = self._rng
        for _ in range(requests):
            route = rng.choice(page_routes())
            if _ENDS_A_VISIT.match(route.path) and rng.random() < 0.95:
                continue
            # The organizer, who is the operator too, can do the most.
            person = rng.choice([self._people[0], rng.choice(self._people)])
            if (offered := self._offered[_name(route)]) and rng.random() < 0.7:
                shown_to, link = rng.choice(offered)
                await self._ask(shown_to if rng.random() < 0.9 else person, route, link)
            else:
                await self._ask(person, route, route)

    async def _ask(self, person: Guest | None, route: Link, link: Link) -> None:
        path = re.sub("{(.*?)}", lambda name: quote(self._value(name[1], []), safe=""), link.path)
        address = f"{path}?{urlencode(self._filled(link.query))}"
        headers = {
            "Accept-Language": self._rng.choice(language_codes()),
            "Cookie": f"{COOKIE}={person.token if person else ''}",
            "Content-Type": f"application/{'json' if link.is_json else 'x-www-form-urlencoded'}",
        }
        form = self._filled(link.form)
        body = json.dumps(dict(form)) if link.is_json else urlencode(form)
        asked = f"{link.method} {address:.300} with {body:.300}"
        try:
            answer = await self._api.http.request(
                link.method, address, content=body, headers=headers
            )
        except httpx.TransportError as error:
            self._findings.fault(f"in scene {self._seed}: {asked} ended in {error!r}")
            return
        self._findings.outcomes[f"{_name(route)} {answer.status_code}"] += 1
        is_page = answer.headers.get("content-type", "").startswith("text/html")
        if answer.is_server_error or (is_page and "<fuzz>" in answer.text):
            self._findings.fault(f"in scene {self._seed}: {asked} gave {answer.status_code}")
        if answer.has_redirect_location:
            self._note(person, link_to(answer.headers["location"]))
        elif is_page:
            for shown in links_in(answer.text, path):
                self._note(person, shown)

    def _note(self, person: Guest | None, link: Link) -> None:
        if found := route_of(link):
            route, in_path = found
            if (person, link) not in self._offered[_name(route)]:
                self._offered[_name(route)].append((person, link))
                for name, value in in_path.items():
                    self._values[name].append(value)

    def _filled(self, fields: Fields) -> list[tuple[str, str]]:
        """Two times in three all is in order, or a long form would never get through."""
        rng = self._rng
        filled = [
            (name, self._value(name, some)) for name, some in fields if some or rng.random() < 0.7
        ]
        if filled and rng.random() < 0.33:
            name, _ = filled.pop(rng.randrange(len(filled)))
            filled += [(name, rng.choice(ODD_TEXTS))] * rng.choice((0, 1, 1, 1, 2))
        return filled

    def _value(self, name: str, offered: list[str]) -> str:
        if self._rng.random() < 0.03:
            return self._rng.choice(ODD_TEXTS)
        return self._rng.choice(offered or self._values[name] or TYPED_TEXTS)


async def _one_scene(server: Server, database_url: str, seed: str, findings: Findings) -> None:
    async with Api(server.url) as api:
        scene = await set_scene(api, Random(seed))
        appoint = partial(make_operator, player=scene.people[0].id, is_operator=True)
        await asyncio.to_thread(transact, database_url, appoint, writing=True)
        await PageFuzzer(api, scene, seed, findings).browse(REQUESTS_A_SCENE)


async def fuzz(seconds: float, seed: int, *, postgresql: bool) -> Findings:
    findings, seeds = Findings(), (f"{seed}/{number}" for number in count())
    async with scratch_cluster(servers=1, postgresql=postgresql) as cluster:
        [server], until = cluster.servers, time.monotonic() + seconds
        url = cluster.postgres.url() if cluster.postgres else f"sqlite:///{server.database}"
        while time.monotonic() < until:
            await _one_scene(server, url, next(seeds), findings)
            await server.stop()  # That resets the rate limits, which would soon answer everything.
            await server.start()
        findings.check_log(server)
    answered = {one.rpartition(" ")[0] for one in findings.outcomes if one[-3] in "23"}
    print("Only ever refused:", *sorted({*map(_name, page_routes())} - answered), sep="\n  ")
    return findings


if __name__ == "__main__":
    given = server_options(__doc__).parse_args()
    asyncio.run(fuzz(given.seconds, given.seed, postgresql=given.postgresql)).report()
