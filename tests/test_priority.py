"""Background work gives way to the rooms."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from server.priority import BackgroundThread, at_low_priority, give_way, wait_for_lull, with_rests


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


class BusyProcess(Time):
    """It is the event too, since that is what the waiting is done on."""

    def __init__(self, shares_of_core, stops_at):
        super().__init__()
        self.shares, self.stops_at = iter(shares_of_core), stops_at

    def process_time(self):
        return self.worked

    def wait(self, seconds):
        self.worked += seconds * next(self.shares)
        self.passed += seconds
        return self.passed >= self.stops_at


@pytest.mark.parametrize(
    ("shares_of_core", "stops_at", "waited"),
    [([1, 0.75, 0.25], 60, 0.75), ([1] * 99, 60, 2), ([1] * 99, 0.5, 0.5)],
)
def test_waiting_for_a_lull_ends_with_one_or_at_its_limit_or_with_the_server(
    monkeypatch, shares_of_core, stops_at, waited
):
    monkeypatch.setattr("server.priority.time", process := BusyProcess(shares_of_core, stops_at))
    wait_for_lull(2, stopping=process)
    assert process.passed == waited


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
