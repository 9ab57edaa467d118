import asyncio

from benchmarks.faults.run import MODES, run


def test_five_kills_under_play_lose_nothing_and_double_nothing():
    ledger = asyncio.run(run(kills=5, seed=3))
    assert ledger.faults == []
    assert ledger.counts["stops by SIGKILL"]
    assert ledger.counts["stops by SIGTERM"]
    assert ledger.counts["games rated: speed-painting"]
    assert ledger.counts["games rated: acuity"]
    assert ledger.counts["requests to host declined"]
    assert all(ledger.counts[f"games finished: {mode.name}"] for mode in MODES)
