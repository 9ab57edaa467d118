@rem Sets up .venv if need be, then runs `gamenight serve` with the given options.
@"%~dp0launch.cmd" serve %*
