"""`gamenight backup` and `gamenight restore`."""

from pathlib import Path

from server import resources
from server.cli.options import DatabaseUrl, plain_errors, read_settings, say
from server.priority import at_low_priority
from server.storage.engine import backups
from server.storage.engine.server_lock import server_lock


def backup(file: Path, database_url: DatabaseUrl = None) -> None:
    """Copy everything to a new file. The server may keep running."""
    url = read_settings(database_url=database_url).database
    with plain_errors(f"back up to {file}"):
        at_low_priority(lambda: backups.back_up(url, file, resources.MIGRATIONS))
    say(f"Backed up to {file}.")


def restore(file: Path, database_url: DatabaseUrl = None) -> None:
    """Put a backup into an empty database."""
    url = read_settings(database_url=database_url).database
    with plain_errors(f"restore {file}"), server_lock(url):
        backups.restore(file, url, resources.MIGRATIONS)
    say(f"Restored {file}.")
