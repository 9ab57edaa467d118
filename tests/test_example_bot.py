import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from server.rooms.runtime.clock import Clock
from tests.support.server import Server

ROOT = Path(__file__).parents[1]
RELEASED = ROOT / "tests/recorded/example_bot-1.0.txt"
"""As release 1.0 offered it. It must play for good, so never edit it."""

BOTS = {bot.read_text(encoding="utf-8"): bot for bot in (ROOT / "docs/example_bot.py", RELEASED)}
"""Two that read the same are played once."""


@pytest.mark.parametrize("bot", BOTS.values(), ids=lambda bot: bot.name)
def test_the_example_bot_plays_a_whole_game(database_url, bot):
    with closing(Server(database_url, Clock())) as server:
        printed = subprocess.check_output([sys.executable, bot, server.url], text=True, timeout=60)
    assert printed.splitlines() == ["Example bot: 3", "Doodle bot: 0"]
