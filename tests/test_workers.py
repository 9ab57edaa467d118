"""The processes that do the heavy thinking."""

import asyncio
import os

import pytest

from server.workers import Workers
from tests.support.playing import TWO


def outcomes(*jobs):
    async def run():
        workers = Workers(1)
        return await asyncio.gather(*(workers.run(*job) for job in jobs), return_exceptions=True)

    return asyncio.run(run())


def test_one_other_process_does_job_after_job_and_ends_with_the_loop():
    first, error, second = outcomes([os.getpid], [int, "nine"], [os.getpid])
    assert first == second != os.getpid()
    assert isinstance(error, ValueError)
    with pytest.raises(ProcessLookupError):
        os.kill(first, 0)


def test_a_process_that_dies_fails_its_own_job_alone():
    died, following = outcomes([os._exit, 1], [abs, -2])
    assert (isinstance(died, EOFError), following) == (True, 2)


def test_a_server_stops_even_while_a_process_is_starting_to_deal(server):
    ada, _ = server.seat_players("acuity", TWO, start=False)
    ada.do("configure", game="speed-painting")
    server.restart()
    assert ada.fetch()["game"] == "speed-painting"
