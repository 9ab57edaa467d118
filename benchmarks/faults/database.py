"""A run's own way into the servers' database."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import OperationalError

from server.settings import ServerSettings
from server.storage.engine.connections import open_engine

T = TypeVar("T")

_AGAIN_AFTER_S = 0.5


def transact(url: str, work: Callable[[Connection], T], *, writing: bool = False) -> T:
    """No connection stays open, since that would spare SQLite its recovery after a kill."""
    engine = open_engine(ServerSettings(database_url=url).database, writing=writing)
    try:
        with engine.begin() as db:
            return work(db)
    finally:
        engine.dispose()


async def read_through_outages(url: str, query: Callable[[Connection], T]) -> T:
    while True:
        with suppress(OperationalError):
            return await asyncio.to_thread(transact, url, query)
        await asyncio.sleep(_AGAIN_AFTER_S)
