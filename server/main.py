"""Where a process begins. The commands take a second to load, so nothing here does that early.

Every worker process runs the server's first module again, at the server's own priority.
"""

from importlib import import_module

from server.priority import at_low_priority


def main() -> None:
    """The `gamenight` command."""
    from server.cli import app

    app()


if __name__ == "__main__":
    # This is how the server runs a command of its own, whose loading must not hold up the rooms.
    at_low_priority(lambda: import_module("server.cli"))
    main()
