"""Waiting for what no frame or answer tells."""

import time

PATIENCE_S = 20


def eventually(look, within_s=PATIENCE_S):
    """What `look` gives, once that is true."""
    give_up_at = time.monotonic() + within_s
    while not (seen := look()):
        assert time.monotonic() < give_up_at, "It never came about"
        time.sleep(0.01)
    return seen
