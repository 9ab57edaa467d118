"""What the commands share."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any, NoReturn

import typer
from pydantic import ValidationError
from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from server import resources
from server.errors import Refusal, describe
from server.settings import ServerSettings
from server.storage.engine.connections import lock_for_writing, open_engine
from server.storage.engine.migrate import OperatorError, require_database, require_migrated

DatabaseUrl = Annotated[str | None, typer.Option(show_default="a SQLite file in your data folder")]


def read_settings(**options: Any) -> ServerSettings:
    """The options that were given, over the environment."""
    given = {name: value for name, value in options.items() if value is not None}
    try:
        return ServerSettings(**given)
    except ValidationError as error:
        fail(describe(error.errors()[0]))


@contextmanager
def opened_database(database_url: str | None, *, writing: bool = True) -> Iterator[Connection]:
    """One transaction, beside any server that is running."""
    url = read_settings(database_url=database_url).database
    with plain_errors("open the database"):
        require_database(url)
        engine = open_engine(url, writing=writing)
        try:
            with engine.begin() as db:
                if writing:
                    lock_for_writing(db)
                require_migrated(db, resources.MIGRATIONS)  # An older server may still be on it.
                yield db
        finally:
            engine.dispose()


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
        fail(refusal.message)
    except ModuleNotFoundError as error:
        fail(f"Cannot {doing} without {error.name}. Install Game Night's `cluster` extra.")
    except OSError as error:
        fail(f"Cannot {doing}: {error.strerror}.")
    except (DBAPIError, sqlite3.Error) as error:
        cause = str(error.orig if isinstance(error, DBAPIError) else error)
        fail(f"Cannot {doing}: {cause.splitlines()[0].rstrip('.')}.")
