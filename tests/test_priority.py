"""Background work gives way to the rooms."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from server.priority import BackgroundThread, at_low_priority, give_way, with_rests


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


def test_a_long_job_rests_between_its_steps_and_not_after_the_last(monkeypatch):
    monkeypatch.setattr("server.priority.time", time := Time())
    for waits in with_rests([0.125, 0, 60, 60]):
        time.job(1, waits)
    assert time.rests == [0.25, 0.5]


@pytest.mark.skipif(sys.platform != "linux", reason="Only there has a thread its own scheduling.")
def test_threads_give_way_unless_the_environment_says_otherwise(monkeypatch):
    def scheduling():
        return os.sched_getscheduler(0), os.nice(0)

    def of_background_threads():
        with ThreadPoolExecutor(1, initializer=give_way, initargs=(1,)) as thread:
            return thread.submit(scheduling).result(), at_low_priority(scheduling)

    _, niceness = own = scheduling()
    monkeypatch.setenv("BACKGROUND_PRIORITY", "normal")
    assert of_background_threads() == (own, own)
    monkeypatch.delenv("BACKGROUND_PRIORITY")
    assert of_background_threads() == ((os.SCHED_BATCH, niceness + 1), (os.SCHED_IDLE, niceness))
    assert scheduling() == own
