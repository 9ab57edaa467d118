"""How a server is set up. Each setting is an option of `serve`, or GAMENIGHT_<NAME>."""

from contextlib import suppress
from datetime import UTC, tzinfo
from functools import cache
from pathlib import Path
from typing import Self
from zoneinfo import ZoneInfo, available_timezones

from platformdirs import user_data_path
from pydantic import Field, HttpUrl, field_validator, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

_DATABASES = "sqlite", "postgresql", "postgres", "postgresql+psycopg"


@cache
def _zone_names() -> set[str]:
    """Listing them opens hundreds of files."""
    return available_timezones() - {"localtime"}


def _default_database() -> str:
    file = user_data_path("gamenight", appauthor=False) / "gamenight.sqlite3"
    return URL.create("sqlite", database=str(file)).render_as_string()


class ServerSettings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="GAMENIGHT_", env_ignore_empty=True)

    host: str = "127.0.0.1"
    port: int = Field(8000, ge=0, le=65535)
    lan: bool = False
    keep_awake: bool | None = None
    database_url: str = Field(default_factory=_default_database)
    redis_url: str | None = None
    public_url: HttpUrl | None = None
    trusted_proxies: str = ""
    metrics_token: str | None = None
    backup_folder: Path | None = None
    backups_kept: int = Field(7, ge=0, le=1000)
    invited_only: bool = False
    time_zone: ZoneInfo | None = None

    @property
    def listens_on(self) -> str:
        return "0.0.0.0" if self.lan and "host" not in self.model_fields_set else self.host

    @property
    def keeps_awake(self) -> bool:
        """A computer that only serves itself has its player at the keyboard."""
        is_shared = self.listens_on not in ("127.0.0.1", "::1", "localhost")
        return is_shared if self.keep_awake is None else self.keep_awake

    @property
    def history_zone(self) -> tzinfo:
        """Unlike the daily's, it does not follow a laptop that travels."""
        return self.time_zone or UTC

    @property
    def database(self) -> URL:
        url = make_url(self.database_url)
        return url if url.drivername == "sqlite" else url.set(drivername="postgresql+psycopg")

    @property
    def daily_backups_in(self) -> Path | None:
        """PostgreSQL has no folder to put them beside, and most often has backups of its own."""
        if not self.backups_kept:
            return None
        if self.backup_folder or self.database.drivername != "sqlite":
            return self.backup_folder
        return Path(f"{self.database.database}.backups")

    @field_validator("database_url")
    @classmethod
    def _names_a_database(cls, text: str) -> str:
        with suppress(ArgumentError, ValueError):
            url = make_url(text)
            if url.drivername in _DATABASES and url.database not in (None, "", ":memory:"):
                return text
        raise ValueError(
            "The database URL should look like sqlite:///path/to/file.sqlite3 "
            "or postgresql://user:password@host/name."
        )

    @field_validator("time_zone", mode="before")
    @classmethod
    def _names_a_zone(cls, name: object) -> object:
        """A zone is a file, so `ZoneInfo` would take other spellings on some systems only."""
        if isinstance(name, str) and name not in _zone_names():
            raise ValueError(
                f"There is no time zone {name!a}: give one such as Europe/Paris or UTC."
            )
        return name

    @model_validator(mode="after")
    def _redis_needs_postgresql(self) -> Self:
        if self.redis_url and self.database.drivername == "sqlite":
            raise ValueError("Servers cannot share SQLite, so --redis-url needs PostgreSQL.")
        return self
