"""Background work gives way to the rooms."""

import pytest

from server.priority import BackgroundThread


class Time:
    def __init__(self):
        self.passed, self.worked, self.rests = 0, 0, []

    def monotonic(self):
        return self.passed

    def thread_time(self):
        return self.worked

    def sleep(self, seconds):
        self.rests.append(seconds)
        self.passed += seconds

    def job(self, works, waits):
        self.worked += works
        self.passed += works + waits


@pytest.mark.parametrize(("waits", "rest"), [(0, 0), (0.125, 0.25), (60, 0.5)])
def test_a_thread_rests_by_how_long_its_last_job_was_kept_waiting(monkeypatch, waits, rest):
    monkeypatch.setattr("server.priority.time", time := Time())
    with BackgroundThread("test") as thread:
        for _ in range(2):
            thread.submit(time.job, 1, waits=waits).result()
    assert time.rests == [0, rest]
