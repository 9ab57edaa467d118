"""Plays three tiles of Acuity against a built-in bot. It finds only matches that need no turn."""

import json
import sys
import uuid
from collections.abc import Iterator
from itertools import product
from typing import Any

import httpx
import jsonpatch
from websockets.sync.client import connect

CLOCKWISE = [(0, 0), (0, 1), (1, 1), (1, 0)]


def natural_matches(view: dict[str, Any]) -> Iterator[dict[str, int]]:
    symbols = {
        (2 * laid["row"] + down, 2 * laid["column"] + right): letter
        for laid in view["board"]
        for (down, right), letter in zip(CLOCKWISE, laid["tile"], strict=True)
    }
    for row, column in product(range(11), repeat=2):
        place = "".join(symbols[row + down, column + right] for down, right in CLOCKWISE)
        if (row % 2 or column % 2) and place in view["tile"] * 2:  # Doubled, it holds every turn.
            yield {"row": row, "column": column}


def play(url: str) -> None:
    http = httpx.Client(base_url=f"{url}/api/v1", trust_env=False)
    token = http.post("/players", json={"name": "Example bot"}).json()["token"]
    headers = {"Authorization": f"Bearer {token}"}
    settings = {"pile": 3, "countdown_s": 0, "pause_s": 0, "challenge_s": 1}
    room = http.post("/rooms", json={"game": "acuity", "settings": settings}, headers=headers)
    address = f"ws{url.removeprefix('http')}/api/v1/rooms/{room.json()['code']}/socket"

    with connect(address, additional_headers=headers, proxy=None) as socket:

        def send(kind: str, **fields: object) -> None:
            socket.send(json.dumps({"id": uuid.uuid4().hex, "type": kind, **fields}))

        view, tried = json.loads(socket.recv())["view"], 0
        send("add_bot", strength="easy")
        send("start")
        while view["phase"] != "finished":
            message = json.loads(socket.recv())
            if message["type"] == "ping":
                send("pong", n=message["n"])
            view = jsonpatch.apply_patch(message.get("view", view), message.get("patch", []))
            if view["phase"] == "looking" and view["tile_number"] > tried:
                tried, match = view["tile_number"], next(natural_matches(view), None)
                send("call" if match else "challenge", tile_number=tried)
                if match:
                    send("show", tile_number=tried, **match)
    for player in view["players"]:
        print(f"{player['name']}: {player['score']}")


if __name__ == "__main__":
    play(sys.argv[1])
