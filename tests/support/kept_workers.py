"""Worker processes that serve one test's server after another."""

import asyncio
from functools import partial

from anyio import to_process


class KeptWorkers:
    """Stands in for anyio's `to_process`, whose processes end with the event loop that used them.

    A new one spends half a second on imports, which is more than most tests take. So these are
    anyio's too, but belong to the loop of a portal that lasts for the whole run.
    """

    def __init__(self, portal):
        self._portal = portal

    async def run_sync(self, *call, **options):
        job = partial(to_process.run_sync, *call, **options)
        return await asyncio.wrap_future(self._portal.start_task_soon(job))
