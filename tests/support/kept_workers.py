"""Worker processes that serve one test's server after another."""

import asyncio
from functools import partial
from subprocess import CompletedProcess

from anyio import to_process
from typer.testing import CliRunner

from server.cli import app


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

    async def run_process(self, command, *, env, **_):
        """Stands in for anyio's, where the server runs a `gamenight` command of its own."""
        arguments = command[command.index("server.main") + 1 :]
        running = asyncio.create_task(self.run_sync(_run_command, arguments, env))
        try:
            return await asyncio.shield(running)
        finally:
            await asyncio.wait([running])  # Its database may go to the next test.


def _run_command(arguments, environment):
    done = CliRunner().invoke(app, arguments, env=environment, catch_exceptions=False)
    return CompletedProcess(arguments, done.exit_code, done.stdout_bytes, done.stderr_bytes)
