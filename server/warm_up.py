"""Doing ahead of time what the first move, or the first visit to a page, would otherwise hold up.

After a restart, players are waiting to get back into their rooms, and their pages are open already.
So only what rooms need is done before the server listens, and the rest once they are back.
All of it only fills caches. Whoever needs a part early does that part themselves.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from fastapi import FastAPI
from fastapi.routing import iter_route_contexts

from server import word_filter
from server.i18n.catalog import (
    DEFAULT_LANGUAGE,
    folders_for_browser,
    language,
    language_codes,
    source_for_browser,
)
from server.magazines.library import ready_made
from server.priority import BackgroundThread, wait_for_lull
from server.rooms.sync.schema import all_rules

_LONGEST_WAIT_S = 30


def warm_up_rooms(app: FastAPI) -> None:
    language()
    for _, played in all_rules():
        _ = played.events, played.deals  # Pydantic builds their readers when they are first used.
    word_filter.load()
    list(iter_route_contexts(app.routes))  # FastAPI prepares each route when it is first looked at.


@contextmanager
def warming_up_pages(app: FastAPI) -> Iterator[None]:
    """In small steps, between which the thread rests if the rooms need the processor."""
    thread, stopping = BackgroundThread("warm-up"), threading.Event()
    thread.submit(wait_for_lull, _LONGEST_WAIT_S, stopping)
    for step in page_steps(app):
        thread.submit(step)
    try:
        yield
    finally:
        stopping.set()
        thread.shutdown(cancel_futures=True)


def page_steps(app: FastAPI) -> Iterator[Callable[[], object]]:
    """Languages go first, since the event loop needs them too."""
    for code in language_codes():
        yield partial(language, code)
    yield ready_made
    names = app.state.templates(DEFAULT_LANGUAGE).list_templates(["html"])
    for name in names:
        yield partial(_load_template, app, name)
    for code in language_codes():
        for folder in folders_for_browser():
            yield partial(source_for_browser, code, folder)


def _load_template(app: FastAPI, name: str) -> None:
    for code in language_codes():
        app.state.templates(code).get_template(name)
