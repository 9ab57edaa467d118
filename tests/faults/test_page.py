import re

import pytest

from benchmarks.faults import page
from server import resources


@pytest.mark.parametrize(
    ("script", "name", "seconds"),
    [
        ("connection.js", "PING_OVERDUE_MS", page.PING_OVERDUE_S),
        ("connection.js", "LONGEST_RETRY_MS", page.LONGEST_RETRY_S),
        ("pending-commands.js", "RETRY_MS", page.RESEND_AFTER_S),
    ],
)
def test_the_fault_runs_players_wait_as_long_as_a_real_page_does(script, name, seconds):
    source = (resources.STATIC / "room/socket" / script).read_text()
    assert int(re.search(rf"const {name} = (\d+);", source)[1]) == seconds * 1000
