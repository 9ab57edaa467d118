"""Importing this does the work that every server's start has in common, and opens no database."""

from server.app import create_app, warm_up
from server.settings import ServerSettings

warm_up(create_app(ServerSettings.model_construct()))
