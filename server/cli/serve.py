"""`gamenight serve`: migrate, say where to point a browser, and serve."""

import logging
import socket
from contextlib import suppress
from typing import Annotated, Any, NoReturn

import typer
from pydantic import ValidationError
from sqlalchemy.exc import DBAPIError

from server import resources
from server.games.refusal import describe
from server.settings import ServerSettings


def serve(
    host: Annotated[
        str | None, typer.Option(help="The address to listen on.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[
        int | None, typer.Option(help="0 picks a free one.", show_default="8000")
    ] = None,
    database_url: Annotated[
        str | None, typer.Option(show_default="a SQLite file in your data folder")
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(help="The address that players use, behind a proxy.")
    ] = None,
) -> None:
    """Serve the games. Each option can also be set as GAMENIGHT_<NAME>."""
    # Imported here so that the other commands, and the process that deals, start quickly.
    from server.app import create_app, create_server
    from server.storage.migrate import migrate

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("server").setLevel(logging.INFO)
    settings = read_settings(host=host, port=port, database_url=database_url, public_url=public_url)
    listener = _listen(settings.host, settings.port)
    try:
        migrate(settings.database, resources.MIGRATIONS)
    except (OSError, DBAPIError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error.strerror
        fail(f"Cannot open the database {settings.database.database}: {cause}.")
    server = create_server(create_app(settings))
    typer.echo(f"Game Night is at {settings.public_url or _local_url(listener)}")
    with suppress(KeyboardInterrupt):
        server.run([listener])


def read_settings(**options: Any) -> ServerSettings:
    given = {name: value for name, value in options.items() if value is not None}
    try:
        return ServerSettings(**given)
    except ValidationError as error:
        fail(describe(error.errors()[0]))


def fail(sentence: str) -> NoReturn:
    typer.echo(sentence, err=True)
    raise typer.Exit(1)


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        cause = (error.strerror or str(error)).partition(" (")[0]
        fail(f"Cannot listen on {host}, port {port}: {cause}. Try another --port or --host.")


def _local_url(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
