"""The processes that run long computations."""

import asyncio
import os
import signal
import subprocess
import sys
import time
from contextlib import AsyncExitStack
from types import SimpleNamespace

import psutil
import pytest
from anyio import BrokenWorkerProcess, to_process

from server.errors import Refusal
from server.workers import Launches, Workers
from tests.support.playing import TWO
from tests.support.waiting import eventually

AN_HOUR = 3600
SERVER_WITH_A_WORKER = """
import asyncio, os
from server.workers import Workers

async def main():
    print(await Workers(1).run(os.getpid), flush=True)
    await asyncio.Event().wait()

asyncio.run(main())
"""


@pytest.fixture(autouse=True)
def own_processes(monkeypatch):
    """Other tests share theirs."""
    monkeypatch.setattr("server.workers.to_process", to_process)


def outcomes(*jobs, **limits):
    async def run():
        workers = Workers(1, **limits)
        return await asyncio.gather(*(workers.run(*job) for job in jobs), return_exceptions=True)

    return asyncio.run(run())


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_one_other_process_does_job_after_job_and_ends_with_the_loop():
    first, error, second = outcomes([os.getpid], [int, "nine"], [os.getpid])
    assert first == second != os.getpid()
    assert isinstance(error, ValueError)
    with pytest.raises(ProcessLookupError):
        os.kill(first, 0)


def test_a_process_that_dies_fails_its_own_job_alone():
    died, following = outcomes([os._exit, 1], [abs, -2])
    assert (isinstance(died, BrokenWorkerProcess), following) == (True, 2)


def test_jobs_run_at_the_lowest_priority_and_ignore_ctrl_c(monkeypatch):
    monkeypatch.delenv("BACKGROUND_PRIORITY")
    # On a busy machine the process all but stops, so the jobs are ones that import nothing.
    assert outcomes([os.nice, 0], [signal.raise_signal, signal.SIGINT]) == [19, None]


def test_jobs_keep_the_servers_priority_when_the_environment_says_so(monkeypatch):
    monkeypatch.setenv("BACKGROUND_PRIORITY", "normal")
    assert outcomes([os.nice, 0]) == [os.nice(0)]


def test_a_job_is_refused_when_too_many_are_waiting():
    *done, refused = outcomes([abs, -1], [abs, -2], [abs, -3], [abs, -4], max_waiting=2)
    assert done == [1, 2, 3]
    assert (type(refused), refused.reason) == (Refusal, "busy")


def test_a_cancelled_job_is_stopped_and_one_that_was_waiting_never_starts(tmp_path):
    async def run():
        workers = Workers(1)
        first = await workers.run(os.getpid)
        running = asyncio.create_task(workers.run(time.sleep, AN_HOUR))
        waiting = asyncio.create_task(workers.run(os.mkdir, tmp_path / "made"))
        await asyncio.sleep(0)
        running.cancel()
        waiting.cancel()
        assert await workers.run(os.getpid) != first
        assert not psutil.pid_exists(first)

    asyncio.run(run())
    assert not (tmp_path / "made").exists()


def test_a_module_in_the_working_directory_is_not_imported(tmp_path, monkeypatch):
    (tmp_path / "pickle.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    assert outcomes([abs, -2]) == [2]


def test_no_process_outlives_a_server_that_is_killed():
    command = [sys.executable, "-c", SERVER_WITH_A_WORKER]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            worker = psutil.Process(int(server.stdout.readline()))
        finally:
            server.kill()
    assert eventually(lambda: has_ended(worker))


@pytest.mark.parametrize("turns", range(1, 9))
def test_no_process_is_left_whichever_step_of_its_start_the_loop_ends_at(turns):
    async def run():
        workers = Workers(1)
        job = asyncio.create_task(workers.run(os.getpid))
        for _ in range(turns):
            await asyncio.sleep(0)
        job.cancel()
        await workers.aclose()

    before = set(psutil.Process().children())
    asyncio.run(run())
    assert all(map(has_ended, set(psutil.Process().children()) - before))


def test_a_server_stops_even_while_a_process_is_starting_to_deal(server):
    ada, _ = server.seat_players("acuity", TWO, start=False)
    ada.do("configure", game="speed-painting")
    server.restart()
    assert ada.fetch()["game"] == "speed-painting"


def test_only_jobs_that_may_need_a_new_process_are_spaced_out(monkeypatch):
    waits, launches = [], Launches()

    async def note(seconds):
        waits.append(round(seconds, 1))

    async def run_together(count):
        async with AsyncExitStack() as running:
            for _ in range(count):
                await running.enter_async_context(launches.job())

    monkeypatch.setattr("server.workers.asyncio", SimpleNamespace(sleep=note))
    monkeypatch.setattr("server.workers.time", clock := SimpleNamespace(monotonic=lambda: 1000))
    for count in (3, 3):
        asyncio.run(run_together(count))
    assert waits == [0, 0.3, 0.6]
    clock.monotonic = lambda: 2000
    asyncio.run(run_together(2))
    assert waits[3:] == [0, 0.3]
