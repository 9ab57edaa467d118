"""How a server is set up. Each setting is an option of `serve`, or GAMENIGHT_<NAME>."""

from platformdirs import user_data_path
from pydantic import Field, HttpUrl, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError


def _default_database() -> str:
    return f"sqlite:///{user_data_path('gamenight', appauthor=False) / 'gamenight.sqlite3'}"


class ServerSettings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="GAMENIGHT_", env_ignore_empty=True)

    host: str = "127.0.0.1"
    port: int = Field(8000, ge=0, le=65535)
    lan: bool = False
    database_url: str = Field(default_factory=_default_database)
    public_url: HttpUrl | None = None
    trusted_proxies: str = ""
    metrics_token: str | None = None

    @property
    def listens_on(self) -> str:
        return "0.0.0.0" if self.lan and "host" not in self.model_fields_set else self.host

    @property
    def database(self) -> URL:
        return make_url(self.database_url)

    @field_validator("database_url")
    @classmethod
    def _names_a_database(cls, text: str) -> str:
        try:
            url = make_url(text)
        except (ArgumentError, ValueError):
            url = None
        if url is None or url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
            raise ValueError("The database URL should look like sqlite:///path/to/file.sqlite3.")
        return text
