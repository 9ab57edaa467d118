"""Importing this does the work that every server's start has in common, and opens no database."""

from server.app import create_app
from server.settings import ServerSettings
from server.warm_up import page_steps, warm_up_rooms

_app = create_app(ServerSettings.model_construct())
warm_up_rooms(_app)
for _step in page_steps(_app):
    _step()
