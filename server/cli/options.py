"""What the commands share."""

import sqlite3
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any, NoReturn, TypeVar

import typer
from pydantic import ValidationError
from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from server import resources
from server.errors import Refusal
from server.i18n.catalog import language
from server.settings import ServerSettings
from server.storage.engine.connections import lock_for_writing, open_engine
from server.storage.engine.migrate import OperatorError, require_database, require_migrated
from server.validation import describe

T = TypeVar("T")

_REST_FOR = 2
"""How many times as long as a write held the lock."""

DatabaseUrl = Annotated[str | None, typer.Option(show_default="a SQLite file in your data folder")]
Undo = Annotated[bool, typer.Option("--undo", help="Take it back.")]


def read_settings(**options: Any) -> ServerSettings:
    """The options that were given, over the environment."""
    given = {name: value for name, value in options.items() if value is not None}
    try:
        return ServerSettings(**given)
    except ValidationError as error:
        fail(language().text(describe(error.errors()[0])))


class BesideServer:
    """Transactions on a database that a server may be using."""

    def __init__(self, reading: Engine, writing: Engine) -> None:
        self._reading = reading
        self._writing = writing
        self._rested_at = 0.0

    def read(self, query: Callable[..., T], *args: object) -> T:
        with self._reading.begin() as db:
            return query(db, *args)

    def write(self, change: Callable[..., T], *args: object) -> T:
        """SQLite has no queue for its lock, so each write leaves the server time to take it."""
        time.sleep(max(0, self._rested_at - time.perf_counter()))
        with self._writing.begin() as db:
            lock_for_writing(db)
            began = time.perf_counter()
            outcome = change(db, *args)
        self._rested_at = time.perf_counter() + _REST_FOR * (time.perf_counter() - began)
        return outcome


@contextmanager
def beside_server(database_url: str | None) -> Iterator[BesideServer]:
    url = read_settings(database_url=database_url).database
    with plain_errors("open the database"):
        require_database(url)
        engines = open_engine(url, writing=False), open_engine(url, writing=True)
        try:
            database = BesideServer(*engines)
            database.read(require_migrated, resources.MIGRATIONS)  # An older server may be on it.
            yield database
        finally:
            for engine in engines:
                engine.dispose()


def say(text: str) -> None:
    """For names and paths. Into a pipe or a file, Windows writes in a set of only 256 letters."""
    encoding = sys.stdout.encoding
    typer.echo(text.encode(encoding, "backslashreplace").decode(encoding))


def fail(sentence: str, code: int = 1) -> NoReturn:
    typer.echo(sentence, err=True)
    raise typer.Exit(code)


@contextmanager
def plain_errors(doing: str) -> Iterator[None]:
    """Whatever the operator can put right is one sentence, and never a traceback."""
    try:
        yield
    except OperatorError as error:
        fail(str(error))
    except Refusal as refusal:
        fail(language().text(refusal.message))
    except ModuleNotFoundError as error:
        fail(f"Cannot {doing} without {error.name}. Install Game Night's `cluster` extra.")
    except OSError as error:
        fail(f"Cannot {doing}: {error.strerror}.")
    except (DBAPIError, sqlite3.Error) as error:
        cause = str(error.orig if isinstance(error, DBAPIError) else error)
        fail(f"Cannot {doing}: {cause.splitlines()[0].rstrip('.')}.")
