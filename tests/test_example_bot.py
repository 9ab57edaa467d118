import subprocess
import sys
from pathlib import Path

from server.rooms.runtime.clock import Clock
from tests.support.server import Server

EXAMPLE = Path(__file__).parents[1] / "docs/example_bot.py"


def test_the_example_bot_plays_a_whole_game(database_url):
    server = Server(database_url, Clock())
    try:
        printed = subprocess.check_output(
            [sys.executable, EXAMPLE, server.url], text=True, timeout=60
        )
    finally:
        server.close()
    assert printed.splitlines() == ["Example bot: 3", "Doodle bot: 0"]
