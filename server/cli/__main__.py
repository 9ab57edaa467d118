"""`python -m server.cli`, by which the server runs a command of its own."""

from server.cli import app

if __name__ == "__main__":  # A worker process runs this module again as it starts.
    app()
