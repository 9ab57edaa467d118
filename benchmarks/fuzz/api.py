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

from benchmarks.cluster import scratch_cluster
from benchmarks.fuzz.findings import Findings, server_options
from benchmarks.fuzz.magazines import sample_files
from benchmarks.fuzz.scene import set_scene
from benchmarks.serving import Api, Json, Server
from server.games.catalog import GAMES

ROUND_S = 120
ADDRESSES = [f"192.0.2.{number}" for number in range(256)]
"""Each round has new people, at any of these, so that the rate limits do not answer everything."""
CHECKS = (
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_schema_conformance",
)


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
    for model in schema["components"]["schemas"].values():
        for name in values.keys() & model.get("properties", {}).keys():
            known = [int(one) if name == "game_id" else one for one in values[name]]
            model["properties"][name] = {"anyOf": [{"enum": known}, model["properties"][name]]}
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
        scene = await set_scene(api, Random(seed))
        tokens = [caller.headers["Authorization"] for caller in scene.people]
        headers = {"Authorization": tokens, "X-Forwarded-For": ADDRESSES}
        schema = (await api.http.get("/openapi.json")).json()
        mix_in(schema, scene.values, headers, sample_files(Random(seed)))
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
        steps = urlsplit(entry["request"]["url"]).path.split("/")
        route = "/".join(steps[:4] + steps[5:6])  # Without the id between them.
        findings.outcomes[f"{route} {entry['response']['status']}"] += 1


async def fuzz(program: str, seconds: float, seed: int, *, postgresql: bool) -> Findings:
    findings, options = Findings(), ("--trusted-proxies", "127.0.0.1")
    async with scratch_cluster(*options, servers=1, postgresql=postgresql) as cluster:
        [server], until, seeds = cluster.servers, time.monotonic() + seconds, count(seed)
        while time.monotonic() < until:
            await one_round(program, server, next(seeds), findings)
        findings.check_log(server)
    return findings


if __name__ == "__main__":
    parser = server_options(__doc__)
    parser.add_argument("--schemathesis", default="schemathesis", help="the path of the program")
    given = parser.parse_args()
    run = fuzz(given.schemathesis, given.seconds, given.seed, postgresql=given.postgresql)
    asyncio.run(run).report()
