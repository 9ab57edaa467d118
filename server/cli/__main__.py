"""`python -m server.cli`, by which the server runs a command of its own."""

from server.cli import app

app()
