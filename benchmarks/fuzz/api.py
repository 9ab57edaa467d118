"""Runs schemathesis on the API of a real server, with valid tokens and real ids mixed in.

Schemathesis is no dependency of the project. Install it by itself:

    python -m venv /tmp/schemathesis && /tmp/schemathesis/bin/pip install schemathesis
    python -m benchmarks.fuzz.api --schemathesis /tmp/schemathesis/bin/schemathesis
"""

import asyncio
import json
import time
from itertools import count
from pathlib import Path
from random import Random
from urllib.parse import urlsplit

from benchmarks.fuzz.findings import Findings, options
from benchmarks.fuzz.magazines import sample_files
from benchmarks.serving import Api, Guest, Json, Server, scratch_server
from server.games.catalog import GAMES

ROUND_S = 120
CALLERS = 40
"""New for each round, and each at any address, so that the rate limits do not answer everything."""
ADDRESSES = [f"192.0.2.{number}" for number in range(256)]
CHECKS = (
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_schema_conformance",
)


async def real_values(api: Api, caller: Guest) -> dict[str, list[str]]:
    """For each path parameter, things that exist: a lobby, a running game and a rated one."""
    rival = await api.guest("Rival")
    codes = [await api.open_room(caller, game, countdown_s=0) for game in (*GAMES, "acuity")]
    for code in codes[1:]:
        host, _ = await api.join(caller, code), await api.join(rival, code)
        await host.do("start")
    await host.do("abandon")
    listing = await api.http.get("/api/v1/magazines", headers=caller.headers)
    return {
        "code": codes,
        "player_id": [caller.id, rival.id],
        "game": list(GAMES),
        "magazine_id": [magazine["id"] for magazine in listing.json()["magazines"]],
    }


def mix_in(
    schema: Json, values: dict[str, list[str]], headers: dict[str, list[str]], files: list[str]
) -> None:
    """Widens nothing: it names valid inputs that a generator would never hit by chance."""

    def either(holder: Json, *likely: Json) -> None:
        holder["schema"] = {"anyOf": [*likely, holder["schema"]]}

    for path in schema["paths"].values():
        for operation in path.values():
            for parameter in operation.get("parameters", ()):
                if parameter["name"] in values:
                    either(parameter, {"type": "string", "enum": values[parameter["name"]]})
            operation["parameters"] = operation.get("parameters", []) + [
                {"in": "header", "name": name, "required": True, "schema": {"enum": choices}}
                for name, choices in headers.items()
            ]
    rooms = [
        {
            "type": "object",
            "required": ["game", "settings"],
            "properties": {
                "game": {"const": name},
                "settings": game.settings_type.model_json_schema(),
            },
        }
        for name, game in GAMES.items()
    ]
    room, magazine = (
        schema["paths"][f"/api/v1/{name}"]["post"]["requestBody"]["content"]
        for name in ("rooms", "magazines")
    )
    either(room["application/json"], *rooms)
    either(magazine["text/plain"], {"type": "string", "enum": files})


async def one_round(program: str, server: Server, seed: int, findings: Findings) -> None:
    folder = server.log.parent
    async with Api(server.url) as api:
        callers = [await api.guest("Caller") for _ in range(CALLERS)]
        tokens = [caller.headers["Authorization"] for caller in callers]
        headers = {"Authorization": tokens, "X-Forwarded-For": ADDRESSES}
        schema = (await api.http.get("/openapi.json")).json()
        mix_in(schema, await real_values(api, callers[0]), headers, sample_files(Random(seed)))
        (folder / "openapi.json").write_text(json.dumps(schema))
        process = await asyncio.create_subprocess_exec(
            *(program, "run", "openapi.json", "--url", server.url, "--seed", str(seed)),
            *("--generation-with-security-parameters", "false"),
            *("--checks", ",".join(CHECKS), "--continue-on-failure", "--no-shrink"),
            *("--max-time", str(ROUND_S), "--request-timeout", "30"),
            *("--suppress-health-check", "all", "--report-har-path", "round.har"),
            cwd=folder,
            stdout=asyncio.subprocess.PIPE,
        )
        report, _ = await process.communicate()
    if process.returncode:
        findings.fault(f"with seed {seed}:\n{report.decode()}")
    tally(folder / "round.har", findings)


def tally(har: Path, findings: Findings) -> None:
    for entry in json.loads(har.read_bytes())["log"]["entries"]:
        route = "/".join(urlsplit(entry["request"]["url"]).path.split("/")[:4])
        findings.outcomes[f"{route} {entry['response']['status']}"] += 1


async def fuzz(program: str, seconds: float, seed: int) -> Findings:
    findings = Findings()
    async with scratch_server("--trusted-proxies", "127.0.0.1") as server:
        until, seeds = time.monotonic() + seconds, count(seed)
        while time.monotonic() < until:
            await one_round(program, server, next(seeds), findings)
        if server.tracebacks():
            findings.fault(f"in the server's log:\n{server.log.read_text()}")
    return findings


if __name__ == "__main__":
    parser = options(__doc__)
    parser.add_argument("--schemathesis", default="schemathesis", help="the path of the program")
    given = parser.parse_args()
    asyncio.run(fuzz(given.schemathesis, given.seconds, given.seed)).report()
