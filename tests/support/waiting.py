"""Waiting for what no frame or answer tells."""

import time

PATIENCE_S = 60
"""Only a failing test waits this long. A crowded machine can take 20 seconds to start a server."""


def patiently(within_s=PATIENCE_S):
    """Tries, for as long as there is hope."""
    give_up_at = time.monotonic() + within_s
    while time.monotonic() < give_up_at:
        yield
    raise AssertionError("It never came about")


def eventually(look, within_s=PATIENCE_S):
    """What `look` gives, once that is true."""
    tries = patiently(within_s)
    while not (seen := look()):
        next(tries)
        time.sleep(0.01)
    return seen
