"""`gamenight serve`: migrate, say where to point a browser, and serve."""

import logging
import socket
import sys
from contextlib import ExitStack, suppress
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated

import segno
import typer

from server import resources
from server.cli.options import DatabaseUrl, fail, plain_errors, read_settings, say
from server.garbage import collect_seldom, tune_collector
from server.lan import EVERY_ADAPTER, Lan, http_url
from server.storage.engine.migrate import migrate
from server.storage.engine.server_lock import server_lock

_EVERYWHERE = {EVERY_ADAPTER: "127.0.0.1", "::": "::1"}

_SWITCH_INTERVAL_S = 0.001 if sys.platform == "win32" else 0.0005
"""How long a busy thread may keep the interpreter. A move has to win it back a dozen times.

Windows counts this wait in whole milliseconds, and with none a waiting thread would spin.
"""


def serve(
    host: Annotated[
        str | None, typer.Option(help="The address to listen on.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[
        int | None, typer.Option(help="0 picks a free one.", show_default="8000")
    ] = None,
    lan: Annotated[
        bool | None, typer.Option("--lan", help="Let in phones on the same network.")
    ] = None,
    keep_awake: Annotated[
        bool | None,
        typer.Option(
            "--keep-awake/--no-keep-awake",
            help="Keep this computer from sleeping while a room is in use.",
            show_default="when other devices are let in",
        ),
    ] = None,
    database_url: DatabaseUrl = None,
    redis_url: Annotated[
        str | None, typer.Option(help="With PostgreSQL, lets several servers share the rooms.")
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(help="The address that players use, behind a proxy.")
    ] = None,
    trusted_proxies: Annotated[
        str | None, typer.Option(help="Addresses or networks whose X-Forwarded headers count.")
    ] = None,
    metrics_token: Annotated[
        str | None, typer.Option(help="Serve /metrics to requests with this bearer token.")
    ] = None,
    backup_folder: Annotated[
        Path | None,
        typer.Option(help="Where the daily backups go.", show_default="beside a SQLite database"),
    ] = None,
    backups_kept: Annotated[
        int | None, typer.Option(help="How many daily backups. 0 makes none.", show_default="7")
    ] = None,
    invited_only: Annotated[
        bool | None, typer.Option("--invited-only", help="Let only invited people open rooms.")
    ] = None,
    time_zone: Annotated[
        str | None,
        typer.Option(
            help="Where days, months and years begin, such as Europe/Paris.",
            show_default="this computer's for the daily, and UTC for the rest",
        ),
    ] = None,
) -> None:
    """Serve the games. Each option can also be set as GAMENIGHT_<NAME>."""
    settings = read_settings(**locals())
    collect_seldom()
    # Imported here so that the other commands start quickly.
    from server.app import create_app
    from server.warm_up import warm_up_rooms, warming_up_pages
    from server.web.http_server import create_server

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("server").setLevel(logging.INFO)
    _allow_many_sockets()
    with ExitStack() as held:
        with plain_errors(f"open the database {settings.database.database}"):
            held.enter_context(server_lock(settings.database, with_peers=bool(settings.redis_url)))
            listener = held.enter_context(_listen(settings.listens_on, settings.port))
            if settings.redis_url:
                from server.cluster.joining import require_redis

                require_redis(settings.redis_url)
            migrate(settings.database, resources.MIGRATIONS)
        bound, bound_port = listener.getsockname()[:2]
        network = _lan_at(bound, bound_port)
        app = create_app(settings, lan=network)
        here = http_url(_EVERYWHERE.get(bound, bound), bound_port)
        typer.echo(f"Game Night is at {settings.public_url or here}")
        if settings.lan and network:
            _show_the_way(network)
        elif settings.lan:
            typer.echo(f"Phones cannot reach {bound}. Leave out --host to let them in.")
        warm_up_rooms(app)
        tune_collector()
        sys.setswitchinterval(_SWITCH_INTERVAL_S)
        with suppress(KeyboardInterrupt), warming_up_pages(app):
            create_server(app, settings).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        cause = (error.strerror or str(error)).partition(" (")[0]
        fail(f"Cannot listen on {host}, port {port}: {cause}. Try another --port or --host.")


def _lan_at(bound: str, port: int) -> Lan | None:
    # A socket on "::" takes IPv6 alone, and the addresses that are found for phones are IPv4.
    return None if ip_address(bound).is_loopback or bound == "::" else Lan(bound, port)


def _show_the_way(lan: Lan) -> None:
    lan.refresh()
    if not lan.addresses:
        typer.echo("This computer is on no network. Join a Wi-Fi, and the lobby will show the way.")
        return
    best, *others = lan.addresses
    typer.echo(f"Phones on the same network: {lan.url(best.ip)}")
    with suppress(UnicodeEncodeError):  # Some terminals have no block characters.
        segno.make_qr(lan.url(best.ip)).terminal(compact=True, border=2)
    if not best.is_likely:
        say(f"That is on {best.adapter}, which phones may not reach. Is the Wi-Fi on?")
    for other in others:
        say(f"If that does not open, try {lan.url(other.ip)} ({other.adapter})")
    typer.echo(
        "If no phone gets in, let Python through this computer's firewall. "
        "The lobby has more advice."
    )


def _allow_many_sockets() -> None:
    """The usual limit of 256 or 1,024 open files is less than a few full rooms."""
    if sys.platform != "win32":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = 65_536 if most == resource.RLIM_INFINITY else most
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
